"""Reads and changes the database from any thread, without raising and without stalling.

A change that meets a locked file or a full disk is kept pending, and later ones queue behind it.
A background thread retries them in order. Meanwhile reads come from a preview: a copy in memory
to which the pending changes have been applied, so the app still sees all that it has stored.
"""

import atexit
import logging
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.store.connections import Job, T, copy_in_memory, is_busy, is_full, transact
from game.store.database_file import DatabaseFile, Recover

FLUSH = True
"""Whether each change is flushed to the disk. Only benchmarks turn it off, before opening."""
BUSY_SECONDS = 0.1
"""The longest that a caller waits for another program's lock."""
RETRY_SECONDS = 0.05
QUIET_SECONDS = 10.0
"""How long a lock may last before the player is told."""
CLOSING_SECONDS = 60.0
FAILURES = (sqlite3.Error, UnicodeError)


@dataclass
class _Pending:
    what: str
    changes: Job[object]
    since: float = field(default_factory=time.monotonic)
    callbacks: list[Callable[[], object]] = field(default_factory=list)


class Database:
    """Runs queries and changes on the file, and queues the changes that have to wait."""

    def __init__(self, path: Path, recover: Recover) -> None:
        self.path = path
        self._file = DatabaseFile(path, FLUSH, recover, self._report)
        self._lock = threading.RLock()
        self._reported: set[str] = set()
        self._unread: list[str] = []
        self._pending: deque[_Pending] = deque()
        self._preview: sqlite3.Connection | None = None
        self._is_disk_full = False
        self._maintenance: list[str] = []
        """Statements that follow the pending changes, and that no change need wait for."""
        self._retrier: threading.Thread | None = None
        self.change("Your data", lambda sql: None)  # Opens the file, as soon as that can be done.

    @property
    def is_on_disk(self) -> bool:
        return self._file.is_on_disk

    @property
    def is_waiting_for_lock(self) -> bool:
        """Whether changes are pending only because another program is writing."""
        return bool(self._pending) and not self._is_disk_full

    @property
    def is_waiting_for_room(self) -> bool:
        """Whether changes are pending because the disk is full."""
        return bool(self._pending) and self._is_disk_full

    def restore_with(self, restore: Job[None]) -> None:
        """Set what puts the app's memory back into a file that is repaired or replaced."""
        self._file.restore = restore

    def read(self, query: str, *values: object) -> Sequence[Any]:
        """Return the rows as they will be once the pending changes are made."""
        with self._lock:
            if not self._pending:
                return self.read_stored(query, *values)
            with suppress(*FAILURES):  # The file reports its faults when it is reached.
                return self._previewed().execute(query, values).fetchall()
            return []

    def read_stored(self, query: str, *values: object) -> Sequence[Any]:
        """Return the rows that are in the file now."""
        with self._lock:
            wait = 0 if self._pending else BUSY_SECONDS
            try:
                return self._file.run(lambda sql: sql.execute(query, values).fetchall(), wait)
            except FAILURES as error:
                if not (self._pending and _is_temporary(error)):
                    self._report(f"Your stored data could not be read: {error}.")
                return []

    def write(self, what: str, statement: str, *values: object) -> bool:
        """Make a change of one statement, and tell whether it is in the file yet."""
        return self.change(what, lambda sql: sql.execute(statement, values)) is not None

    def change(self, what: str, changes: Job[T]) -> T | None:
        """Make all of the changes or none. Gives their result, or None if they failed or wait.

        `what` names the data for the player. `changes` may run later, on another thread and more
        than once, so it must touch only the connection, and use no value that may change.
        """
        return self._change(what, changes, predict=False)

    def submit(self, what: str, changes: Job[T]) -> T | None:
        """Make changes as `change` does.

        If they have to wait, return the result that they will have.
        """
        return self._change(what, changes, predict=True)

    def after_pending(self, callback: Callable[[], object]) -> None:
        """Call back once every change so far is in the file or has failed: now, if none waits.

        Otherwise the call comes on the background thread. It may use the store, but not block.
        """
        with self._lock:
            if self._pending:
                self._pending[-1].callbacks.append(callback)
                return
        callback()

    def wait_for_pending(self, seconds: float) -> bool:
        """Wait for a lock to pass, and tell whether no change is left pending."""
        deadline = time.monotonic() + seconds
        while True:
            with self._lock:
                while self._retry():
                    pass
                if not self.is_waiting_for_lock or time.monotonic() >= deadline:
                    return not self._pending
            time.sleep(RETRY_SECONDS)

    def checkpoint(self) -> None:
        """Move all that is in the WAL into the file itself, so that a copy of it is complete."""
        self._run_maintenance("PRAGMA wal_checkpoint(PASSIVE)")

    def scrub(self) -> None:
        """Rid the file and its WAL of every trace of rows that were deleted or overwritten."""
        self._run_maintenance("VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)")

    def take_problems(self) -> list[str]:
        with self._lock:
            problems, self._unread = self._unread, []
        return problems

    def close(self) -> None:
        """Finish the pending changes, and close the file.

        The window is gone by now, so warnings go to stderr.
        """
        log = logging.getLogger(__name__)
        if not self.wait_for_pending(1) and self.is_waiting_for_lock:
            log.warning("Waiting to save, since another program has locked %s", self.path)
            self.wait_for_pending(CLOSING_SECONDS)
        with self._lock:
            if self._pending:
                cause = "the disk is still full" if self._is_disk_full else "the file stayed locked"
                log.warning("Your latest changes could not be saved: %s.", cause)
            self._pending.clear()
            self._maintenance.clear()
            self._drop_preview()
            self._file.close()

    def _change(self, what: str, changes: Job[T], predict: bool) -> T | None:
        with self._lock:
            if not self._pending:
                try:
                    return self._file.commit(changes, BUSY_SECONDS)
                except FAILURES as error:
                    if not _is_temporary(error):
                        self._report(f"{what} could not be saved: {error}.")
                        return None
                    self._is_disk_full = is_full(error)
            preview = self._previewed() if predict else self._preview
            self._pending.append(_Pending(what, changes))
            self._report_delay(self._pending[-1])
            self._retry_in_background()
            with suppress(*FAILURES):
                result = transact(changes, preview) if preview else None
                return result if predict else None
            return None

    def _previewed(self) -> sqlite3.Connection:
        if self._preview is None:
            self._preview = copy_in_memory(self.path)
            for pending in self._pending:
                with suppress(*FAILURES):
                    transact(pending.changes, self._preview)
        return self._preview

    def _drop_preview(self) -> None:
        if self._preview:
            self._preview.close()
        self._preview = None

    def _run_maintenance(self, *statements: str) -> None:
        with self._lock:
            self._maintenance = [
                *(old for old in self._maintenance if old not in statements),
                *statements,
            ]
            while not self._pending and self._retry():
                pass
            if self._maintenance:
                self._retry_in_background()

    def _retry_in_background(self) -> None:
        if self._retrier is None:
            self._retrier = threading.Thread(target=self._keep_retrying, name="store", daemon=True)
            self._retrier.start()
            atexit.register(self.close)

    def _keep_retrying(self) -> None:
        has_advanced = False
        while True:
            # Even a short pause lets callers in between the changes of a long queue.
            time.sleep(0.001 if has_advanced else RETRY_SECONDS)
            with self._lock:
                has_advanced = self._retry()
                if not self._pending and not self._maintenance:
                    self._retrier = None
                    atexit.unregister(self.close)
                    return

    def _retry(self) -> bool:
        """Try the next thing that waits, and tell whether it is now out of the way."""
        if self._pending:
            return self._retry_change(self._pending[0])
        return bool(self._maintenance) and self._retry_maintenance(self._maintenance[0])

    def _retry_change(self, pending: _Pending) -> bool:
        try:
            self._file.commit(pending.changes, wait=0)
        except Exception as error:  # Its caller is gone, and those behind it must still be made.
            if _is_temporary(error):
                self._is_disk_full = is_full(error)
                self._report_delay(pending)
                return False
            self._report(f"{pending.what} could not be saved: {error}.")
        self._pending.popleft()
        if not self._pending:
            self._drop_preview()
        for callback in pending.callbacks:
            try:
                callback()
            except Exception as error:
                self._report(f"Something went wrong after saving ({type(error).__name__}).")
        return True

    def _retry_maintenance(self, statement: str) -> bool:
        try:
            rows = self._file.run(lambda sql: sql.execute(statement).fetchall(), wait=0)
            if any(was_blocked or moved < logged for was_blocked, logged, moved in rows):
                return False
        except sqlite3.Error as error:
            if is_busy(error):
                return False
            self._report(f"Your stored data could not be tidied: {error}.")
        del self._maintenance[0]
        return True

    def _report_delay(self, pending: _Pending) -> None:
        promise = "Facedown keeps trying while it is open."
        if self._is_disk_full:
            self._report(f"{pending.what} could not be saved: the disk is full. {promise}")
        elif time.monotonic() - pending.since > QUIET_SECONDS:
            self._report(f"Another program has locked {self.path}, so saving waits. {promise}")

    def _report(self, problem: str) -> None:
        if problem not in self._reported:
            self._reported.add(problem)
            self._unread.append(problem)


def _is_temporary(error: Exception) -> bool:
    return is_busy(error) or is_full(error)
