"""Asks the LAN for its tables, again and again.

zeroconf's own browser trusts its cache, where a killed host stays for over an hour.

Each query goes out twice: from port 5353, and from an ordinary port, to which a table answers
directly. Windows' firewall lets that answer in even if the player has allowed Facedown nothing.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from zeroconf import (  # type: ignore[attr-defined]  # the DNS classes are not in __all__
    DNSOutgoing,
    DNSQuestion,
    DNSText,
    RecordUpdate,
    RecordUpdateListener,
    Zeroconf,
)
from zeroconf.asyncio import AsyncZeroconf

from net.errors import NetError
from net.lan.advert import SERVICE
from net.lan.interfaces import Interface, confinement, usable_interfaces
from net.lan.multicast import (
    MULTICAST_FAILURES,
    discovery_is_on,
    multicast_interfaces,
    open_multicast,
)
from net.lan.seen_tables import SeenTables
from net.table_info import FoundTable
from net.timing import TIMING

# From RFC 1035.
QUERY_FLAGS = 0
TYPE_PTR = 12
CLASS_IN = 1
DIRECT_QUERY_ID = 1  # with the other query's 0, a table would drop it as a duplicate

SWITCHED_OFF = "FACEDOWN_DISCOVERY is off, so no tables are listed. Type the host's address."


class Browser(RecordUpdateListener):
    """Lists the tables on the LAN.

    It starts at once, or raises NetError. `on_tables` gets the whole list, changed or not.
    """

    def __init__(self, on_tables: Callable[[list[FoundTable]], None]) -> None:
        if not discovery_is_on():
            raise NetError(SWITCHED_OFF)
        interfaces = usable_interfaces()
        self._on_tables = on_tables
        self._seen = SeenTables(only=interfaces[0] if confinement() else None)
        self._interfaces = multicast_interfaces(interfaces)
        self._zeroconfs = self._open(self._interfaces)
        self._is_closed = False
        self._task = asyncio.create_task(self._run())

    async def close(self) -> None:
        self._is_closed = True
        self._task.cancel()
        await asyncio.wait([self._task])
        await _close(self._zeroconfs)

    def async_update_records(self, zc: Zeroconf, now: float, records: list[RecordUpdate]) -> None:
        """Take in the records that zeroconf has heard, or that have expired."""
        texts = [update.new for update in records if isinstance(update.new, DNSText)]
        adverts = [record for record in texts if record.key.endswith(f".{SERVICE}")]
        for record in adverts:
            if record.is_expired(now):
                self._seen.hear_goodbye(record.key, record.text)
            else:
                self._seen.hear(record.key, record.text, time.monotonic())
        if adverts and not self._is_closed:
            self._on_tables(self._seen.tables)

    def _open(self, interfaces: frozenset[Interface]) -> list[AsyncZeroconf]:
        zeroconfs = [open_multicast(interfaces)]
        with suppress(NetError):  # most computers find every table without it
            zeroconfs.append(open_multicast(interfaces, unicast=True))
        for each in zeroconfs:
            each.zeroconf.async_add_listener(self, None)
        return zeroconfs

    async def _run(self) -> None:
        while True:
            with suppress(*MULTICAST_FAILURES):
                await self._query()
            await asyncio.sleep(TIMING.browse_interval)
            self._seen.drop_absent(time.monotonic())
            self._on_tables(self._seen.tables)
            with suppress(NetError):  # between networks: the next look will tell
                await self._follow_interfaces()

    async def _query(self) -> None:
        """Send a query that lists no known answer, so that every table replies in full."""
        for zeroconf in (each.zeroconf for each in self._zeroconfs):
            query = DNSOutgoing(QUERY_FLAGS, multicast=not zeroconf.unicast, id_=DIRECT_QUERY_ID)
            query.add_question(DNSQuestion(SERVICE, TYPE_PTR, CLASS_IN))
            await zeroconf.async_wait_for_start()
            zeroconf.async_send(query)

    async def _follow_interfaces(self) -> None:
        interfaces = multicast_interfaces(await asyncio.to_thread(usable_interfaces))
        if interfaces != self._interfaces:
            stale, self._zeroconfs = self._zeroconfs, self._open(interfaces)
            self._interfaces = interfaces
            await asyncio.shield(_close(stale))


async def _close(zeroconfs: list[AsyncZeroconf]) -> None:
    await asyncio.gather(*(zeroconf.async_close() for zeroconf in zeroconfs))
