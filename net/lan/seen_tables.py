"""Tracks the tables that have answered lately on the LAN, with no I/O."""

from typing import NamedTuple

from net.errors import BadPeer
from net.lan.advert import Advert, decode_advert
from net.lan.interfaces import Interface
from net.table_info import FoundTable
from net.timing import TIMING

TABLE_LIMIT = 64


class SeenTable(NamedTuple):
    """Records a table, and when it was last heard from."""

    text: bytes
    found: FoundTable
    time: float


class SeenTables:
    """Lists the tables that have answered lately.

    With `only`, it lists just the addresses on that interface's network.

    The system hands every socket the multicasts of each interface that any program listens on.
    """

    def __init__(self, only: Interface | None) -> None:
        self._only = only
        self._sightings: dict[str, SeenTable] = {}

    @property
    def tables(self) -> list[FoundTable]:
        return [sighting.found for sighting in self._sightings.values()]

    def hear(self, name: str, text: bytes, now: float) -> None:
        if name not in self._sightings and len(self._sightings) >= TABLE_LIMIT:
            return
        try:
            advert = self._confined(decode_advert(text))
        except BadPeer:
            return
        if advert.addresses:
            self._sightings[name] = SeenTable(text, advert.found(), now)

    def hear_goodbye(self, name: str, text: bytes) -> None:
        # The record of a table's previous info expires too, and that is no goodbye.
        if name in self._sightings and self._sightings[name].text == text:
            del self._sightings[name]

    def drop_absent(self, now: float) -> None:
        for name, sighting in list(self._sightings.items()):
            if now - sighting.time > TIMING.absence:
                del self._sightings[name]

    def _confined(self, advert: Advert) -> Advert:
        if self._only is None:
            return advert
        nearby = filter(self._only.is_on_network_of, advert.addresses)
        return advert._replace(addresses=tuple(nearby))
