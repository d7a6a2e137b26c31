"""Unfinished games: tables that this computer ran, and seats that it holds at other tables."""

import time
from typing import Literal, NamedTuple, get_args

from game.store.database import Database

Kind = Literal["table", "ticket"]


class Save(NamedTuple):
    table: str
    kind: Kind
    game: str
    company: str
    """Who else is playing, ready to show."""
    moves: int
    saved: float


class Saves:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._last_worked = True

    @property
    def are_kept(self) -> bool:
        """Whether a player may be told that their game is saved."""
        return self._last_worked and self._database.is_on_disk

    def keep(
        self, table: str, kind: Kind, game: str, company: str, moves: int, data: bytes
    ) -> None:
        self._last_worked = self._database.write(
            "This game",
            "INSERT OR REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?, ?)",
            *Save(table, kind, game, company, moves, time.time()),
            data,
        )

    def listed(self) -> list[Save]:
        """The latest first."""
        rows = self._database.read(
            "SELECT table_id, kind, game, company, moves, saved FROM saves ORDER BY saved DESC"
        )
        return [save for save in map(Save._make, rows) if save.kind in get_args(Kind)]

    def load(self, table: str, kind: Kind) -> bytes | None:
        rows = self._database.read(
            "SELECT data FROM saves WHERE table_id = ? AND kind = ?", table, kind
        )
        return rows[0][0] if rows else None

    def forget(self, table: str, kind: Kind) -> None:
        self._database.write(
            "The list of games", "DELETE FROM saves WHERE table_id = ? AND kind = ?", table, kind
        )
