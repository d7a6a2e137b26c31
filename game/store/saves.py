"""Stores unfinished games: tables that this computer ran, and seats that it holds at others."""

import sqlite3
import time
from typing import Literal, NamedTuple, get_args

from game.store.database import Database
from game.store.locks import SaveLock

Kind = Literal["table", "ticket"]


class Save(NamedTuple):
    table: str
    kind: Kind
    game: str
    company: str
    """Who else is playing, ready to show."""
    moves: int
    saved: float


class Part(NamedTuple):
    """Represents a stretch of a table's record.

    It replaces the part with its number, and all later ones.
    """

    number: int
    data: bytes


class Saves:
    """Reads, writes and locks the saves of unfinished games."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._last_worked = True

    @property
    def are_kept(self) -> bool:
        """Whether a player may be told that their game is saved."""
        database = self._database
        return self._last_worked and database.is_on_disk and not database.is_waiting_for_room

    def lock(self, table: str, kind: Kind) -> SaveLock:
        return SaveLock(self._database.path.parent / "locks", f"{kind}-{table}")

    def keep(
        self,
        table: str,
        kind: Kind,
        game: str,
        company: str,
        moves: int,
        data: bytes,
        part: Part | None = None,
    ) -> bool:
        """Store a save, and tell whether it is on the disk or in the queue for it."""
        row = (*Save(table, kind, game, company, moves, time.time()), data)

        def write(sql: sqlite3.Connection) -> bool:
            sql.execute("INSERT OR REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?, ?)", row)
            if part:
                sql.execute(_DELETE_PARTS, (table, part.number))
                sql.execute("INSERT INTO save_parts VALUES (?, ?, ?)", (table, *part))
            return True

        self._last_worked = bool(self._database.submit("This game", write))
        return self._last_worked

    def listed(self) -> list[Save]:
        """List the saves, the latest first.

        A row that is replaced gets the highest rowid, whatever the clock says.
        """
        rows = self._database.read(
            "SELECT table_id, kind, game, company, moves, saved FROM saves ORDER BY rowid DESC"
        )
        return [save for save in map(Save._make, rows) if save.kind in get_args(Kind)]

    def load(self, table: str, kind: Kind) -> bytes | None:
        rows = self._database.read(
            "SELECT data FROM saves WHERE table_id = ? AND kind = ?", table, kind
        )
        return rows[0][0] if rows else None

    def parts(self, table: str) -> list[bytes]:
        """Return a table's record, as far as the first part that damage has cost."""
        query = "SELECT number, CAST(data AS BLOB) FROM save_parts WHERE table_id = ? ORDER BY 1"
        rows = self._database.read(query, table)
        return [data for expected, (number, data) in enumerate(rows) if number == expected]

    def notes(self, table: str, kind: Kind) -> str:
        """Return what the players at this computer have noted of a saved game."""
        rows = self._database.read(f"SELECT text {_NOTES} AND name = ?", f"{kind} {table}")
        return rows[0][0] if rows else ""

    def keep_notes(self, table: str, kind: Kind, text: str) -> None:
        """Store notes for as long as their save lasts. Without a save, nothing is stored."""
        self._database.write("Your notes", _KEEP_NOTES, text, table, kind)

    def forget(self, table: str, kind: Kind) -> None:
        def delete(sql: sqlite3.Connection) -> None:
            sql.execute("DELETE FROM saves WHERE table_id = ? AND kind = ?", (table, kind))
            if kind == "table":
                sql.execute(_DELETE_PARTS, (table, 0))
            sql.execute(f"DELETE {_NOTES} AND name NOT IN (SELECT {_NOTES_NAME} FROM saves)")

        self._database.change("The list of games", delete)


_DELETE_PARTS = "DELETE FROM save_parts WHERE table_id = ? AND number >= ?"
_NOTES = "FROM documents WHERE game = '' AND kind = 'notes'"
_NOTES_NAME = "saves.kind || ' ' || table_id"
_KEEP_NOTES = f"""INSERT OR REPLACE INTO documents
    SELECT '', 'notes', {_NOTES_NAME}, ? FROM saves WHERE table_id = ? AND kind = ?"""
