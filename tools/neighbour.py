"""Another computer's table, on loopback, for the window to join."""

import os
from collections.abc import Mapping
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.core.options import Value
from game.games import GAMES
from game.store import Store
from game.table import messages as m
from game.table.hosting import Hosting, new_table
from game.table.notices import Doorway
from game.table.people import owner

PATIENCE = 60


class Neighbour:
    code = "4711"

    def __init__(self, name: str, game: str = "rainet") -> None:
        self._name = name
        self._home = TemporaryDirectory(ignore_cleanup_errors=True)
        with patch.dict(os.environ, FACEDOWN_HOME=self._home.name):
            self._store = Store()
        self.open(game, {})

    def open(self, game: str, values: Mapping[str, Value], seated: bool = True) -> None:
        """With one free seat. Unless its host is `seated`, bots have all the others."""
        options = GAMES[game].options.of(values)
        state = new_table(
            GAMES[game], options, ["easy"] * (GAMES[game].seats(options) - 1 - seated)
        )
        state.public, state.port, state.code = True, 0, self.code
        people = [owner(self._store, self._name)] * seated
        self._hosting = Hosting(self._store, state, self._name, people)
        while not isinstance(notice := self._hosting.poll(PATIENCE), Doorway):
            assert notice, "the table did not open"
        self.place = notice.places[0]

    def send(self, message: m.ToTable) -> None:
        self._hosting.send(message)
        while self._hosting.poll():  # Unread notices would hold the table up.
            pass

    def close(self) -> None:
        self._hosting.close().result(PATIENCE)
