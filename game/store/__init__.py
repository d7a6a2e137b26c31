"""Stores all that Facedown keeps between runs, in one SQLite file."""

import os
from pathlib import Path

from platformdirs import user_data_path

from game.store.database import Database
from game.store.documents import Documents
from game.store.history import History
from game.store.repair.recover_rows import recover_rows
from game.store.rivalries.read_totals import Rivalries
from game.store.saves import Saves
from game.store.settings import StoredSettings
from game.store.undelivered_results import UndeliveredResults


def data_folder() -> Path:
    if not (chosen := os.environ.get("FACEDOWN_HOME")):
        return user_data_path("facedown", appauthor=False)
    try:
        return Path(chosen).expanduser()
    except RuntimeError:  # No such user. A shell takes that as it is written, too.
        return Path(chosen)


class Store:
    """Gives access to all stored data, from any thread.

    It never raises: what it can't keep shows in `problems`.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.database = Database((folder or data_folder()) / "facedown.db", recover_rows)
        self.settings = StoredSettings(self.database)
        self.saves = Saves(self.database)
        self.history = History(self.database)
        self.rivalries = Rivalries(self.database)
        self.undelivered = UndeliveredResults(self.database)
        self.documents = Documents(self.database)

    def problems(self) -> list[str]:
        """Return what has gone wrong since the last call, each said once, in a player's words."""
        return self.database.take_problems()

    def close(self) -> None:
        self.database.close()
