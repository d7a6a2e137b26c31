"""Stores a phone player's data: their record on this computer, and their secrets on the phone.

A ticket holds the key to the host's save, and notes, setups and decks tell of a game in progress.
So the saves and the documents never reach this computer's disk. They are one text, which the
phone's browser stores and brings back.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from msgspec import Struct

from game.store import Store
from game.store.documents import Documents
from game.store.locks import SaveLock
from game.store.saves import Kind, Part, Save, Saves

MOST_TICKETS = 16
NOT_SAVED = "Your record could not be saved on the host's computer."


class _Ticket(Struct):
    save: Save
    data: str
    notes: str = ""


class _Contents(Struct):
    """Holds all that a browser stores for Facedown. New fields need defaults."""

    tickets: dict[str, _Ticket] = {}
    """By table, the latest last."""
    documents: dict[str, dict[str, str]] = {}


class BrowserStorage:
    """Holds what the phone stores, and counts the changes to it. Any thread may use it."""

    def __init__(self, text: str) -> None:
        try:
            self._contents = msgspec.json.decode(text, type=_Contents)
        except (msgspec.DecodeError, RecursionError):
            self._contents = _Contents()
        self._lock = threading.Lock()
        self.version = 0
        self.on_change: Callable[[], object] = lambda: None

    @contextmanager
    def reading(self) -> Iterator[_Contents]:
        with self._lock:
            yield self._contents

    @contextmanager
    def changing(self) -> Iterator[_Contents]:
        with self._lock:
            yield self._contents
            self.version += 1
        self.on_change()

    def encoded(self) -> tuple[int, bytes]:
        """Return the version, and the text for the browser."""
        with self._lock:
            return self.version, msgspec.json.encode(self._contents)


class PhoneStore(Store):
    """Is the store of one phone's process."""

    def __init__(self, folder: Path, stored: str) -> None:
        super().__init__(folder)
        self.browser = BrowserStorage(stored)
        self.saves = _BrowserSaves(self.browser)
        self.documents = _BrowserDocuments(self.browser)

    def problems(self) -> list[str]:
        """Say only that there is a problem, since the details name the host's files."""
        return [NOT_SAVED] * bool(super().problems())


class _NoLock(SaveLock):
    """Locks nothing, since a browser has one process at a table."""

    def __init__(self) -> None:
        self.is_held = True

    def acquire(self, seconds: float = 0) -> bool:
        return True

    def release(self, keep_file: bool = True) -> None:
        pass


class _BrowserSaves(Saves):
    """Keeps tickets and their notes in the browser. A phone hosts no table."""

    def __init__(self, browser: BrowserStorage) -> None:
        self._browser = browser

    @property
    def are_kept(self) -> bool:
        return True

    def lock(self, table: str, kind: Kind) -> SaveLock:
        return _NoLock()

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
        save = Save(table, kind, game, company, moves, round(time.time()))
        with self._browser.changing() as contents:
            old = contents.tickets.pop(table, None)
            contents.tickets[table] = _Ticket(save, data.decode(), old.notes if old else "")
            contents.tickets = dict(list(contents.tickets.items())[-MOST_TICKETS:])
        return True

    def listed(self) -> list[Save]:
        with self._browser.reading() as contents:
            return [ticket.save for ticket in reversed(contents.tickets.values())]

    def load(self, table: str, kind: Kind) -> bytes | None:
        with self._browser.reading() as contents:
            return ticket.data.encode() if (ticket := contents.tickets.get(table)) else None

    def notes(self, table: str, kind: Kind) -> str:
        with self._browser.reading() as contents:
            return ticket.notes if (ticket := contents.tickets.get(table)) else ""

    def keep_notes(self, table: str, kind: Kind, text: str) -> None:
        with self._browser.changing() as contents:
            if ticket := contents.tickets.get(table):
                ticket.notes = text

    def forget(self, table: str, kind: Kind) -> None:
        with self._browser.changing() as contents:
            contents.tickets.pop(table, None)


class _BrowserDocuments(Documents):
    """Keeps documents in the browser."""

    def __init__(self, browser: BrowserStorage) -> None:
        self._browser = browser

    def of(self, game: str, kind: str) -> dict[str, str]:
        with self._browser.reading() as contents:
            return dict(sorted(contents.documents.get(f"{game}/{kind}", {}).items()))

    def keep(self, game: str, kind: str, name: str, text: str) -> bool:
        with self._browser.changing() as contents:
            contents.documents.setdefault(f"{game}/{kind}", {})[name] = text
        return True

    def forget(self, game: str, kind: str, name: str) -> bool:
        with self._browser.changing() as contents:
            contents.documents.get(f"{game}/{kind}", {}).pop(name, None)
        return True
