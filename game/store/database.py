"""Opens the SQLite file, and keeps the app going when the file or the disk fails."""

import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from game.store.schema import MIGRATIONS

T = TypeVar("T")

BUSY_SECONDS = 3.0
CACHE_KILOBYTES = 256
DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")
"""The last is what a missing table or column raises."""
READING_ONLY = ("mode=ro", "immutable=1")
"""The first also reads the latest changes, in the WAL. The second needs no file beside it."""


class NewerDatabase(Exception):
    pass


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.lasting = True
        """False when changes stay in memory, because the file can't be used."""
        self.on_fresh_start: Callable[[], None] = lambda: None
        """Called when a damaged file has been replaced while the app runs."""
        self._lock = threading.RLock()
        self._said: set[str] = set()
        self._unsaid: list[str] = []
        self._connection = self._open()

    def read(self, query: str, *values: object) -> Sequence[Any]:
        with self._lock:
            try:
                return self._connection.execute(query, values).fetchall()
            except (sqlite3.Error, UnicodeError) as error:
                self._recover(error, "Your stored data could not be read")
                return []

    def write(self, what: str, statement: str, *values: object) -> bool:
        """Whether it worked. `what` names the data for the player, in case it didn't."""
        return self.change(what, lambda sql: sql.execute(statement, values)) is not None

    def change(self, what: str, changes: Callable[[sqlite3.Connection], T]) -> T | None:
        """Make all of the changes or none. Gives their result, or None after a failure."""
        with self._lock:
            for _attempt in range(2):
                try:
                    with self._connection:
                        self._connection.execute("BEGIN IMMEDIATE")
                        return changes(self._connection)
                except (sqlite3.Error, UnicodeError) as error:
                    if not self._recover(error, f"{what} could not be saved"):
                        break
            return None

    def take_problems(self) -> list[str]:
        problems, self._unsaid = self._unsaid, []
        return problems

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _open(self) -> sqlite3.Connection:
        try:
            try:
                return self._open_file()
            except sqlite3.Error as error:
                if not _is_damage(error):
                    raise
                self._set_aside()
                return self._open_file()
        except NewerDatabase:
            return self._in_memory(f"{self.path} is from a newer Facedown, and was left untouched")
        except (OSError, sqlite3.Error) as error:
            reason = getattr(error, "strerror", None) or error
            return self._in_memory(f"Can't write to {self.path.parent} ({reason})", copy=True)

    def _open_file(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = _connect(self.path)
        try:
            _version(connection)
            _use_wal(connection)
            _migrate(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def _in_memory(self, reason: str, copy: bool = False) -> sqlite3.Connection:
        self.lasting = False
        self._report(f"{reason}. You can play, but nothing will be saved.")
        for access in READING_ONLY if copy else ():
            with suppress(sqlite3.Error, NewerDatabase):
                return _copy_in_memory(f"{self.path.absolute().as_uri()}?{access}")
        connection = _connect(":memory:")
        _migrate(connection)
        return connection

    def _recover(self, error: Exception, consequence: str) -> bool:
        """Whether there is now a fresh database to try again with."""
        if not (self.lasting and _is_damage(error)):
            self._report(f"{consequence}: {error}.")
            return False
        self._connection.close()
        with suppress(OSError):
            self._set_aside()
        self._connection = self._open()
        self.on_fresh_start()
        return True

    def _set_aside(self) -> None:
        names = (self.path.with_name(f"damaged-{number}.db") for number in count(1))
        aside = next(name for name in names if not name.exists())
        for suffix in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        self._report(f"Your stored data was damaged. It is kept as {aside}, and starts afresh.")

    def _report(self, problem: str) -> None:
        if problem not in self._said:
            self._said.add(problem)
            self._unsaid.append(problem)


def _connect(where: Path | str, uri: bool = False) -> sqlite3.Connection:
    return sqlite3.connect(
        where, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=uri
    )


def _copy_in_memory(address: str) -> sqlite3.Connection:
    with ExitStack() as on_failure, closing(_connect(address, uri=True)) as stored:
        _version(stored)
        copy = on_failure.enter_context(closing(_connect(":memory:")))
        stored.backup(copy)
        _migrate(copy)
        on_failure.pop_all()
    return copy


def _is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(DAMAGE)


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerDatabase
    return version


def _use_wal(connection: sqlite3.Connection) -> None:
    # SQLite's own waiting does not cover this switch, which two new copies may try at once.
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY" or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    connection.execute("PRAGMA synchronous = NORMAL")
    connection.execute(f"PRAGMA cache_size = -{CACHE_KILOBYTES}")


def _migrate(connection: sqlite3.Connection) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[_version(connection) :]:
            for statement in migration:
                connection.execute(statement)
        # Written even when unchanged: this is what finds a read-only file.
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
