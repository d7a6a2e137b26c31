"""Results of this computer's tables that a guest has yet to store."""

from game.store.database import Database


class Owed:
    """One for each player is enough: to play another game here, they collect the last."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, player: str, game_id: str, data: bytes) -> None:
        statement = "INSERT OR REPLACE INTO owed VALUES (?, ?, ?)"
        self._database.write("A guest's result", statement, player, game_id, data)

    def load(self, player: str) -> bytes | None:
        rows = self._database.read("SELECT data FROM owed WHERE player = ?", player)
        return rows[0][0] if rows else None

    def forget(self, player: str, game_id: str) -> None:
        statement = "DELETE FROM owed WHERE player = ? AND game_id = ?"
        self._database.write("A guest's result", statement, player, game_id)
