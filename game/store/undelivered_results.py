"""Stores the results of this computer's tables that a guest has yet to store."""

from game.store.database import Database

_FOR_A_GUEST = "player = ? AND public_key IN (?, '')"
"""A game that was begun by 0.1.0 knows no key for its guests."""


class UndeliveredResults:
    """Keeps each result under a player's id and the public key of the computer that played."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, player: str, public_key: str, game_id: str, data: bytes) -> None:
        statement = "INSERT OR REPLACE INTO owed VALUES (?, ?, ?, ?)"
        self._database.write("A guest's result", statement, player, public_key, game_id, data)

    def load(self, player: str, public_key: str) -> list[bytes]:
        """Return the results that wait for a guest, the oldest first."""
        query = f"SELECT data FROM owed WHERE {_FOR_A_GUEST} ORDER BY rowid"
        return [data for (data,) in self._database.read(query, player, public_key)]

    def forget(self, player: str, public_key: str, game_id: str) -> None:
        statement = f"DELETE FROM owed WHERE {_FOR_A_GUEST} AND game_id = ?"
        self._database.write("A guest's result", statement, player, public_key, game_id)
