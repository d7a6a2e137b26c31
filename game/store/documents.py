"""Stores the named texts that a game keeps for itself, such as decks."""

from game.store.database import Database


class Documents:
    """Reads and writes documents by game, kind and name."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, game: str, kind: str) -> dict[str, str]:
        """Return each text by its name."""
        query = "SELECT name, text FROM documents WHERE game = ? AND kind = ? ORDER BY name"
        return dict(self._database.read(query, game, kind))

    def keep(self, game: str, kind: str, name: str, text: str) -> bool:
        statement = "INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?)"
        return self._write(kind, statement, (game, kind, name, text))

    def forget(self, game: str, kind: str, name: str) -> bool:
        statement = "DELETE FROM documents WHERE game = ? AND kind = ? AND name = ?"
        return self._write(kind, statement, (game, kind, name))

    def _write(self, kind: str, statement: str, values: tuple[str, ...]) -> bool:
        """Make a change, and tell whether it was accepted, even if it has to wait for the file."""
        done = self._database.submit(f"Your {kind}", lambda sql: sql.execute(statement, values))
        self._database.checkpoint()
        return done is not None
