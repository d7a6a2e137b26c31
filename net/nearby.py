"""The live list of tables nearby, whichever medium found them."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Protocol, get_args

from net.lan.browser import Browser
from net.places import Found, Medium


class Search(Protocol):
    """A medium's running search. It tells `Finder.report` what it sees."""

    async def close(self) -> None: ...


class Finder:
    """`tables` keeps the order in which they turned up; `on_change` says that it has changed."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self.tables: tuple[Found, ...] = ()
        self._on_change = on_change
        self._searches: dict[Medium, Search] = {}
        # In this order a table's LAN places come first, and its LAN label, the fresher, wins.
        self._seen: dict[Medium, tuple[Found, ...]] = dict.fromkeys(get_args(Medium), ())

    async def start_lan(self) -> None:
        """Search the LAN, unless that is under way. Raises NetError if it can't be done."""
        if "lan" not in self._searches:
            self._searches["lan"] = Browser(partial(self.report, "lan"))

    def report(self, medium: Medium, tables: Iterable[Found]) -> None:
        """Replace all that one medium sees."""
        self._seen[medium] = tuple(tables)
        merged = self._merged()
        listed = [found.label.table for found in self.tables if found.label.table in merged]
        in_order = tuple(merged[table] for table in dict.fromkeys([*listed, *merged]))
        if in_order != self.tables:
            self.tables = in_order
            self._on_change()

    async def close(self) -> None:
        while self._searches:
            _, search = self._searches.popitem()
            await search.close()

    def _merged(self) -> dict[str, Found]:
        merged: dict[str, Found] = {}
        for tables in self._seen.values():
            for found in tables:
                first = merged.get(found.label.table, found)
                places = tuple(dict.fromkeys(first.places + found.places))
                merged[found.label.table] = Found(first.label, places)
        return merged
