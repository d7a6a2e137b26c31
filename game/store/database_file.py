"""Opens the database's file, and repairs it or does without it when it fails."""

import os
import sqlite3
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import count
from pathlib import Path

from game.store.connections import (
    Job,
    NewerDatabase,
    T,
    connect,
    connect_to_write,
    copy_in_memory,
    empty_in_memory,
    is_busy,
    is_damage,
    is_full,
    transact,
    version,
)
from game.store.permissions import make_private_file, restrict_data_folder

RECOVERIES = 2
"""For one job: a file that another copy has replaced may then turn out to be damaged."""

Recover = Callable[[Path, Job[None]], tuple[sqlite3.Connection, str]]
"""Reads a damaged file into a database in memory, and says what was lost."""


class Replaced(sqlite3.Error):
    """Another file has taken the place of the open one."""


class DatabaseFile:
    """Holds one connection, which is made when it is first needed.

    It is not safe between threads.
    """

    def __init__(
        self, path: Path, flush: bool, recover: Recover, report: Callable[[str], None]
    ) -> None:
        self.path = path
        self.is_on_disk = True
        """False once the file is given up, and changes stay in memory."""
        self.restore: Job[None] = lambda sql: None
        """Adds what the app holds in memory to a database that may have lost it."""
        self._flush = flush
        self._recover = recover
        self._report = report
        self._connection: sqlite3.Connection | None = None
        self._opened: os.stat_result | None = None

    def run(self, job: Job[T], wait: float) -> T:
        """Run a job, waiting so many seconds for a lock. Raises what it can't recover from."""
        for _ in range(RECOVERIES):
            try:
                return job(self._connected(wait))
            except sqlite3.Error as error:
                is_stale = isinstance(error, NewerDatabase | Replaced)
                if not self.is_on_disk or not (is_stale or is_damage(error)):
                    raise
                self.close()
                self._connection = None if is_stale else self._repair(wait)
        return job(self._connected(wait))

    def commit(self, changes: Job[T], wait: float) -> T:
        def checked(sql: sqlite3.Connection) -> T:
            self._check_not_replaced()  # Again, since a repair may have held the lock.
            return changes(sql)

        return self.run(partial(transact, checked), wait)

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    def _connected(self, wait: float) -> sqlite3.Connection:
        if self._connection is None:
            self._connection = self._open(wait)
            with suppress(sqlite3.Error):
                transact(self.restore, self._connection)
        self._connection.execute(f"PRAGMA busy_timeout = {round(wait * 1000)}")
        self._check_not_replaced()
        return self._connection

    def _check_not_replaced(self) -> None:
        with suppress(OSError):
            if not self.is_on_disk or (
                self._opened and os.path.samestat(self._opened, self.path.stat())
            ):
                return
        raise Replaced("its file was replaced")

    def _open(self, wait: float) -> sqlite3.Connection:
        path = self.path
        try:
            restrict_data_folder(path.parent)
            make_private_file(path)  # SQLite gives its mode to the files beside it.
            self._opened = path.stat()
            return connect_to_write(path, wait, self._flush)
        except NewerDatabase:
            self._give_up(f"{path} is from a newer Facedown, and was left untouched")
            return empty_in_memory()
        except (OSError, sqlite3.Error) as error:
            if is_busy(error) or is_full(error) or is_damage(error):
                raise
            reason = getattr(error, "strerror", None) or error
            if any(
                os.access(p, os.F_OK) and not os.access(p, os.W_OK) for p in (path, path.parent)
            ):
                reason = "it is read-only"
            self._give_up(f"Can't write to {path.parent} ({reason})")
            return copy_in_memory(path)

    def _give_up(self, reason: str) -> None:
        self.is_on_disk = False
        self._report(f"{reason}. You can play, but nothing will be saved.")

    def _repair(self, wait: float) -> sqlite3.Connection | None:
        """Put a sound file in the damaged one's place, or else give what was saved, in memory."""
        self._connection = recovered = None
        try:
            with closing(connect(self.path, wait)) as guard:
                _lock_if_possible(guard)
                self._check_not_replaced()
                recovered, outcome = self._recover(self.path, self.restore)
                if sys.platform == "win32":
                    guard.close()  # Windows can't rename an open file.
                self._check_not_replaced()
                aside = _replace(self.path, recovered)
        except (NewerDatabase, Replaced):
            return None
        except (OSError, sqlite3.Error) as error:
            if is_busy(error):
                raise
            reason = getattr(error, "strerror", None) or error
            self._give_up(f"{self.path} is damaged, and can't be replaced ({reason})")
            return recovered or empty_in_memory()
        recovered.close()
        self._report(f"Your stored data was damaged. {outcome} The old file is kept as {aside}")
        return None


def _lock_if_possible(connection: sqlite3.Connection) -> None:
    """Keep other copies from writing. If damage prevents that, it stops their writes too."""
    try:
        connection.execute("BEGIN IMMEDIATE")
        version(connection)
    except sqlite3.Error as error:
        if not is_damage(error):
            raise


def _replace(path: Path, recovered: sqlite3.Connection) -> Path:
    """Set the file aside, but only once its successor is whole on the disk. Gives its new name."""
    names = (path.with_name(f"damaged-{number}.db") for number in count(1))
    aside, successor = next(n for n in names if not n.exists()), Path(f"{path}-{os.getpid()}")
    with ExitStack() as on_failure:
        on_failure.callback(successor.unlink, missing_ok=True)
        make_private_file(successor)
        with closing(connect(successor)) as new:
            recovered.backup(new)
        for suffix in ("-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                moved = Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
                on_failure.callback(moved.rename, f"{path}{suffix}")
        successor.replace(path)
        on_failure.pop_all()
    return aside
