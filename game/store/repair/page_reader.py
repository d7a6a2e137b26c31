"""Reads rows straight from the pages of a damaged SQLite file.

SQLite stops at the first bad page, and can't reach the good pages below one. This reader goes
round a bad page, and finds those that nothing points to any more. It follows the file format
that is described at sqlite.org/fileformat2.html.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

MAGIC = b"SQLite format 3\0"
USUAL_PAGE_SIZE = 4096
FILE_HEADER, WAL_HEADER, FRAME_HEADER = 100, 32, 24
INDEX_BRANCH, TABLE_BRANCH, INDEX_LEAF, TABLE_LEAF = 2, 5, 10, 13
NUMBER_SIZES = (0, 1, 2, 3, 4, 6, 8, 8, 0, 0)
"""The bytes that a value takes, for each serial type that is neither text nor a blob."""
FLOAT, ZERO, ONE, FIRST_BLOB = 7, 8, 9, 12
BAD_BYTES = (LookupError, ValueError, struct.error)

Value = int | float | str | bytes | None


class Row(NamedTuple):
    rowid: int | None
    """None in an index, and in a table without rowids."""
    values: list[Value]
    is_whole: bool
    """If not, each value that lay on a bad page is empty or zero."""


@dataclass
class Tree:
    rows: list[Row] = field(default_factory=list)
    is_whole: bool = True


class PageReader:
    """Holds the pages of one file, with its write-ahead log applied, and reads rows from them."""

    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        size = int.from_bytes(data[16:18]) if data.startswith(MAGIC) else 0
        self._size = size if size >= 512 and size.bit_count() == 1 else USUAL_PAGE_SIZE
        starts = range(0, len(data) - self._size + 1, self._size)
        self._pages = {n: data[at : at + self._size] for n, at in enumerate(starts, 1)}
        with suppress(FileNotFoundError):
            self._apply_log(Path(f"{path}-wal").read_bytes())
        self._unvisited = set(self._pages)

    @property
    def user_version(self) -> int | None:
        first = self._pages.get(1, b"")
        return int.from_bytes(first[60:64]) if first.startswith(MAGIC) else None

    def tree(self, root: int) -> Tree:
        """Return the rows of a table or an index, in order. No page is ever read twice."""
        tree, stack = Tree(), [root]
        while stack:
            try:
                stack += reversed(self._visit(stack.pop(), tree))
            except BAD_BYTES:
                tree.is_whole = False
        return tree

    def orphans(self) -> Iterator[list[Row]]:
        """Return the rows of each page that is in use, but in no tree that has been read."""
        for number in sorted(self._unvisited - self._free_pages() - {1}):
            page = Tree()
            with suppress(*BAD_BYTES):
                self._visit(number, page)
            if page.rows:
                yield page.rows

    def _apply_log(self, log: bytes) -> None:
        salt, step, uncommitted = log[16:24], FRAME_HEADER + self._size, {}
        for at in range(WAL_HEADER, len(log) - step + 1, step):
            number, pages_at_commit, frame_salt = struct.unpack_from(">II8s", log, at)
            if frame_salt != salt:
                break
            uncommitted[number] = log[at + FRAME_HEADER : at + step]
            if pages_at_commit:
                self._pages |= uncommitted
                uncommitted = {}
                while len(self._pages) > pages_at_commit:
                    del self._pages[max(self._pages)]

    def _free_pages(self) -> set[int]:
        """Return the free pages, which may hold deleted rows.

        Page 1 may be bad, so the lists of free pages are recognised by their shape.
        """
        free: set[int] = set()
        for number, page in self._pages.items():
            following, count = struct.unpack_from(">II", page)
            if following <= len(self._pages) and 0 < count <= self._size // 4 - 2:
                listed = struct.unpack_from(f">{count}I", page, 8)
                if all(other in self._pages for other in listed):
                    free.update(listed, (number,))
        return free

    def _visit(self, number: int, tree: Tree) -> list[int]:
        """Add a page's own rows to the tree, and give the pages below it."""
        page, start = self._pages[number], FILE_HEADER if number == 1 else 0
        kind, count, rightmost = struct.unpack_from(">B2xH3xI", page, start)
        if kind not in (INDEX_BRANCH, TABLE_BRANCH, INDEX_LEAF, TABLE_LEAF):
            raise ValueError("not a page of a tree")
        self._unvisited.remove(number)
        is_branch, children = kind in (INDEX_BRANCH, TABLE_BRANCH), []
        for at in struct.unpack_from(f">{count}H", page, start + (12 if is_branch else 8)):
            try:
                if is_branch:
                    children.append(int.from_bytes(page[at : at + 4]))
                if kind != TABLE_BRANCH:
                    tree.rows.append(self._row(page, at + 4 * is_branch, kind == TABLE_LEAF))
            except BAD_BYTES:
                tree.is_whole = False
        return [*children, rightmost] if is_branch else []

    def _row(self, page: bytes, at: int, has_rowid: bool) -> Row:
        length, at = _varint(page, at)
        rowid, at = _varint(page, at) if has_rowid else (None, at)
        most = self._size - 35 if has_rowid else (self._size - 12) * 64 // 255 - 23
        if length <= most:
            return Row(rowid, *_values(page[at : at + length]))
        least = (self._size - 12) * 32 // 255 - 23
        local = least + (length - least) % (self._size - 4)
        end = at + (local if local <= most else least)
        payload, following = bytearray(page[at:end]), int.from_bytes(page[end : end + 4])
        while len(payload) < length and following in self._unvisited:
            self._unvisited.remove(following)
            overflow = self._pages[following]
            if not any(overflow):
                break
            payload += overflow[4:]
            following = int.from_bytes(overflow[:4])
        return Row(rowid, *_values(bytes(payload[:length])))


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """Return a number of up to nine bytes, and where it ends."""
    number = 0
    for end in range(at, at + 8):
        number = number << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return number, end + 1
    return int.from_bytes((number << 8 | data[at + 8]).to_bytes(8), signed=True), at + 9


def _values(record: bytes) -> tuple[list[Value], bool]:
    """Return a record's values, and whether it held all of them."""
    start, at = _varint(record, 0)
    header_end, values = start, []
    while at < header_end:
        serial, at = _varint(record, at)
        size = NUMBER_SIZES[serial] if serial < FIRST_BLOB else (serial - FIRST_BLOB) // 2
        data = record[start : start + size]
        values.append(_value(serial, data if len(data) == size else b""))
        start += size
    return values, start <= len(record)


def _value(serial: int, data: bytes) -> Value:
    if serial >= FIRST_BLOB:
        return data.decode(errors="replace") if serial % 2 else data
    if serial == FLOAT:
        return float(struct.unpack(">d", data)[0]) if data else 0.0
    if serial in (ZERO, ONE):
        return serial - ZERO
    return int.from_bytes(data, signed=True) if serial else None
