"""Connects to SQLite, migrates what it finds, and tells SQLite's errors apart."""

import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path, PurePath
from typing import TypeVar

from game.store.schema import MIGRATIONS

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]

CACHE_KILOBYTES = 256
READING_ONLY = ("mode=ro", "immutable=1")
"""The first also reads the latest changes, in the WAL. The second needs no file beside it."""


class NewerDatabase(sqlite3.Error):
    pass


def is_busy(error: Exception) -> bool:
    return _name(error).startswith("SQLITE_BUSY")


def is_full(error: Exception) -> bool:
    return _name(error) in ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE")


def is_damage(error: Exception) -> bool:
    is_corrupt = _name(error).startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
    # SQLite keeps no checksums, so damage inside a text shows only when Python decodes it.
    signs = ("no such table", "no such column", "Could not decode to UTF-8")
    return is_corrupt or str(error).startswith(signs)


def connect(where: Path | str, wait: float = 0, uri: bool = False) -> sqlite3.Connection:
    return sqlite3.connect(where, wait, isolation_level=None, check_same_thread=False, uri=uri)


def connect_to_read(path: Path, access: str = "mode=ro") -> sqlite3.Connection:
    return connect(f"{file_uri(path.absolute())}?{access}", uri=True)


def file_uri(path: PurePath) -> str:
    """Return a URI as SQLite takes it, with a network share's server in the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def connect_to_write(path: Path, wait: float, flush: bool) -> sqlite3.Connection:
    if Path(f"{path}-wal").exists():
        # A connection that may write would fold that log into a newer release's file.
        with suppress(sqlite3.OperationalError), closing(connect_to_read(path)) as stored:
            version(stored)
    with ExitStack() as on_failure:
        connection = on_failure.enter_context(closing(connect(path, wait)))
        version(connection)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute(f"PRAGMA synchronous = {'FULL' if flush else 'OFF'}")
        connection.execute(f"PRAGMA fullfsync = {flush}")  # A Mac's usual flush stops at the drive.
        connection.execute("PRAGMA secure_delete = ON")
        connection.execute(f"PRAGMA cache_size = -{CACHE_KILOBYTES}")
        migrate(connection)
        on_failure.pop_all()
    return connection


def empty_in_memory(migrations: int | None = None) -> sqlite3.Connection:
    connection = connect(":memory:")
    migrate(connection, migrations)
    return connection


def copy_in_memory(path: Path) -> sqlite3.Connection:
    """Return a migrated copy of the file, or an empty database if it can't be read."""
    for access in READING_ONLY:
        with (
            suppress(sqlite3.Error),
            closing(connect_to_read(path, access)) as stored,
            ExitStack() as on_failure,
        ):
            stored.execute("BEGIN")  # With its read lock held, the backup has nothing to wait for.
            version(stored)
            copy = on_failure.enter_context(closing(connect(":memory:")))
            stored.backup(copy)
            migrate(copy)
            on_failure.pop_all()
            return copy
    return empty_in_memory()


def transact(changes: Job[T], connection: sqlite3.Connection) -> T:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        version(connection)  # A newer copy may have started since.
        return changes(connection)


def latest_version() -> int:
    return len(MIGRATIONS)


def version(connection: sqlite3.Connection) -> int:
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > latest_version():
        raise NewerDatabase
    return found


def migrate(connection: sqlite3.Connection, target: int | None = None) -> None:
    wanted = MIGRATIONS[:target]
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for migration in wanted[version(connection) :]:
            for step in migration:
                if isinstance(step, str):
                    connection.execute(step)
                else:
                    step(connection)
        # Written even when unchanged: this is what finds a read-only file.
        connection.execute(f"PRAGMA user_version = {len(wanted)}")


def _name(error: Exception) -> str:
    return getattr(error, "sqlite_errorname", "")
