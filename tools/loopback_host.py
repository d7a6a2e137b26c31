"""Other computers on loopback: a table for the window to join, and guests for its own."""

import os
from collections.abc import Mapping, Sequence
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.core.options import Value
from game.games import GAMES
from game.store import Store
from game.table.client.local import LocalClient, new_table
from game.table.client.local_players import companion, owner
from game.table.client.remote import RemoteClient
from game.table.client_notices import JoinInfo
from game.table.protocol import messages as m
from net.passwords import Code

PATIENCE = 60


class LoopbackHost:
    code = "4711"

    def __init__(self, name: str, game: str = "rainet") -> None:
        self._name = name
        self._home = TemporaryDirectory(ignore_cleanup_errors=True)
        self._store = _store_in(self._home.name)
        self.open(game, {})

    def open(self, game: str, values: Mapping[str, Value], seated: bool = True) -> None:
        """With one free seat. Unless its host is `seated`, bots have all the others."""
        options = GAMES[game].options.of(values)
        state = new_table(
            GAMES[game], options, ["easy"] * (GAMES[game].seats(options) - 1 - seated)
        )
        state.public, state.port, state.code = True, 0, self.code
        people = [owner(self._store, self._name)] * seated
        self._hosting = LocalClient(self._store, state, self._name, people)
        while not isinstance(notice := self._hosting.poll(PATIENCE), JoinInfo):
            assert notice, "the table did not open"
        self.place = notice.addresses[0]

    def open_bluetooth(self) -> None:
        self._hosting.open_bluetooth()

    def send(self, message: m.ToTable) -> None:
        self._hosting.send(message)
        while self._hosting.poll():  # Unread notices would hold the table up.
            pass

    def close(self) -> None:
        self._hosting.close().result(PATIENCE)


class LoopbackGuest:
    """A guest with a data folder of its own, who does only what `send` tells it to."""

    def __init__(self, name: str, join_info: JoinInfo, others: Sequence[str] = ()) -> None:
        self._home = TemporaryDirectory(ignore_cleanup_errors=True)
        store = _store_in(self._home.name)
        people = [owner(store, name), *(companion(store, other) for other in others)]
        self._visiting = RemoteClient(
            store, join_info.addresses, Code(join_info.code), name, people
        )
        self.send, self.poll = self._visiting.send, self._visiting.poll

    def close(self) -> None:
        self._visiting.close().result(PATIENCE)


def _store_in(folder: str) -> Store:
    with patch.dict(os.environ, FACEDOWN_HOME=folder):
        return Store()
