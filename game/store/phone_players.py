"""Lists the people who have played at this computer's tables from a phone."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.store import Store
from game.store.player_ids import new_player_id
from net.player_names import as_read

KIND = "phone player"
MOST_BROWSERS = 8
"""A phone counts as another browser at each address that this computer has had."""


class PhonePlayer(Struct, frozen=True):
    """Describes one of them. It is stored, so new fields need defaults."""

    id: Annotated[str, Meta(pattern=r"^[0-9a-f]+\Z")]
    name: str
    browsers: tuple[str, ...] = ()
    """A digest of each secret by which a browser proves that it is theirs, the latest last."""


class PhonePlayers:
    """Finds a phone's player by browser or by name. No two of them have the same name."""

    def __init__(self, store: Store) -> None:
        self._documents = store.documents
        self._folder = store.database.path.parent / "phones"

    def folder_of(self, player: PhonePlayer) -> Path:
        """Return the data folder that holds a player's settings, games and ratings."""
        return self._folder / player.id

    def of_browser(self, browser: str) -> PhonePlayer | None:
        return next((each for each in self._all() if _digest(browser) in each.browsers), None)

    def called(self, name: str) -> PhonePlayer | None:
        return next((each for each in self._all() if as_read(each.name) == as_read(name)), None)

    def keep(self, player: PhonePlayer | None, name: str, browser: str) -> PhonePlayer:
        """Store a player, or a new one, under this name and as the owner of this browser."""
        player, digest = player or PhonePlayer(new_player_id(), name), _digest(browser)
        if (former := self.of_browser(browser)) and former.id != player.id:
            self._write(replace(former, browsers=_without(digest, former.browsers)))
        browsers = (*_without(digest, player.browsers), digest)[-MOST_BROWSERS:]
        return self._write(replace(player, name=name, browsers=browsers))

    def _write(self, player: PhonePlayer) -> PhonePlayer:
        self._documents.keep("", KIND, player.id, msgspec.json.encode(player).decode())
        return player

    def _all(self) -> list[PhonePlayer]:
        players = []
        for text in self._documents.of("", KIND).values():
            with suppress(msgspec.DecodeError):
                players.append(msgspec.json.decode(text, type=PhonePlayer))
        return players


def _digest(browser: str) -> str:
    return sha256(browser.encode()).hexdigest()


def _without(digest: str, digests: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(each for each in digests if each != digest)
