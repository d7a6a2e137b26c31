"""Opens the SQLite file, and keeps the app going when the file or the disk fails."""

import os
import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from game.store.privacy import make_private_file, restrict_data_folder
from game.store.schema import MIGRATIONS

T = TypeVar("T")

BUSY_SECONDS = 3.0
CACHE_KILOBYTES = 256
FLUSH = True
"""Whether each change is flushed to the disk. Only benchmarks turn it off, before opening."""
DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
MISSING_PARTS = ("no such table", "no such column")
READING_ONLY = ("mode=ro", "immutable=1")
"""The first also reads the latest changes, in the WAL. The second needs no file beside it."""


class NewerDatabase(sqlite3.Error):
    pass


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.on_fresh_start: Callable[[], None] = lambda: None
        """Called when the file has had to be given up while the app runs."""
        self._file: os.stat_result | None = None
        """The file in use. None when changes stay in memory."""
        self._lock = threading.RLock()
        self._said: set[str] = set()
        self._unsaid: list[str] = []
        self._connection = self._open()

    @property
    def is_on_disk(self) -> bool:
        return self._file is not None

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
                        _version(self._connection)  # A newer copy may have started since.
                        return changes(self._connection)
                except (sqlite3.Error, UnicodeError) as error:
                    if not self._recover(error, f"{what} could not be saved"):
                        break
            return None

    def scrub(self) -> None:
        """Rid the file and its WAL of every trace of rows that were deleted or overwritten."""
        with self._lock:
            try:
                self._connection.execute("VACUUM")
                self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            except sqlite3.Error as error:
                self._recover(error, "Old data could not be erased")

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
                return self._start_afresh(self._open_file)
        except NewerDatabase:
            return self._in_memory(f"{self.path} is from a newer Facedown, and was left untouched")
        except (OSError, sqlite3.Error) as error:
            reason = getattr(error, "strerror", None) or error
            if any(p.exists() and not os.access(p, os.W_OK) for p in (self.path, self.path.parent)):
                reason = "it is read-only"
            return self._in_memory(f"Can't write to {self.path.parent} ({reason})", copy=True)

    def _open_file(self) -> sqlite3.Connection:
        restrict_data_folder(self.path.parent)
        make_private_file(self.path)  # SQLite gives its mode to the files beside it.
        if Path(f"{self.path}-wal").exists():
            # A connection that may write would fold that log into a newer release's file.
            with suppress(sqlite3.OperationalError), closing(self._read_only("mode=ro")) as stored:
                _version(stored)
        with ExitStack() as on_failure:
            connection = on_failure.enter_context(closing(_connect(self.path)))
            _version(connection)
            _use_wal(connection)
            _migrate(connection)
            self._file = self.path.stat()
            on_failure.pop_all()
        return connection

    def _read_only(self, access: str) -> sqlite3.Connection:
        return _connect(f"{self.path.absolute().as_uri()}?{access}", uri=True)

    def _in_memory(self, reason: str, copy: bool = False) -> sqlite3.Connection:
        self._file = None
        self._report(f"{reason}. You can play, but nothing will be saved.")
        for access in READING_ONLY if copy else ():
            with suppress(sqlite3.Error), closing(self._read_only(access)) as stored:
                return _copy_in_memory(stored)
        connection = _connect(":memory:")
        _migrate(connection)
        return connection

    def _recover(self, error: Exception, consequence: str) -> bool:
        """Whether there is now another database to try again with."""
        if self._file is None or not (_is_damage(error) or isinstance(error, NewerDatabase)):
            self._report(f"{consequence}: {error}.")
            return False
        is_ours = self._is_still_ours(self._file)
        self._connection.close()
        self._connection = self._start_afresh(self._open) if is_ours else self._open()
        self.on_fresh_start()
        return True

    def _is_still_ours(self, file: os.stat_result) -> bool:
        """Not if another copy of the app has replaced the file, or a newer one has migrated it."""
        try:
            _version(self._connection)
        except NewerDatabase:
            return False
        except sqlite3.Error:
            pass
        with suppress(OSError):
            return os.path.samestat(file, self.path.stat())
        return False

    def _start_afresh(self, reopen: Callable[[], sqlite3.Connection]) -> sqlite3.Connection:
        names = (self.path.with_name(f"damaged-{number}.db") for number in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            for suffix in ("", "-wal", "-shm"):
                with suppress(FileNotFoundError):
                    Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        except OSError as error:
            return self._in_memory(f"{self.path} is damaged, and can't be moved ({error.strerror})")
        self._report(f"Your stored data was damaged. It is kept as {aside}, and starts afresh.")
        return reopen()

    def _report(self, problem: str) -> None:
        if problem not in self._said:
            self._said.add(problem)
            self._unsaid.append(problem)


def _connect(where: Path | str, uri: bool = False) -> sqlite3.Connection:
    return sqlite3.connect(
        where, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=uri
    )


def _copy_in_memory(stored: sqlite3.Connection) -> sqlite3.Connection:
    with ExitStack() as on_failure:
        _version(stored)
        copy = on_failure.enter_context(closing(_connect(":memory:")))
        stored.backup(copy)
        _migrate(copy)
        on_failure.pop_all()
    return copy


def _is_damage(error: Exception) -> bool:
    is_corrupt = getattr(error, "sqlite_errorname", "").startswith(DAMAGE)
    return is_corrupt or str(error).startswith(MISSING_PARTS)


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
    connection.execute(f"PRAGMA synchronous = {'FULL' if FLUSH else 'OFF'}")
    connection.execute("PRAGMA secure_delete = ON")
    connection.execute(f"PRAGMA cache_size = -{CACHE_KILOBYTES}")


def _migrate(connection: sqlite3.Connection) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[_version(connection) :]:
            for statement in migration:
                connection.execute(statement)
        # Written even when unchanged: this is what finds a read-only file.
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
