"""Keeps the live list of tables nearby, whichever medium found them."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from typing import Protocol, get_args

from net.addresses import Medium
from net.bluetooth.backend import PairedDevice
from net.bluetooth.backend_choice import chosen_backend
from net.bluetooth.scan import Scan
from net.lan.browser import Browser
from net.table_info import FoundTable


class Search(Protocol):
    """Searches one medium, and tells `Finder.report` what it sees."""

    async def close(self) -> None: ...


class Finder:
    """Merges what each medium finds into `tables`, in the order in which they turned up.

    `on_change` says that it has changed, or that a scan has ended.
    """

    def __init__(self, on_change: Callable[[], None]) -> None:
        self.tables: tuple[FoundTable, ...] = ()
        self.paired_devices: tuple[PairedDevice, ...] = ()
        """What a player may pick to call, where a scan can't tell a computer from headphones."""
        self._on_change = on_change
        self._searches: dict[Medium, Search] = {}
        self._scan: Scan | None = None
        self._scan_switch = asyncio.Lock()  # so that a stop can't overtake the start before it
        # In this order a table's LAN addresses come first, and its LAN info, the fresher, wins.
        self._seen: dict[Medium, tuple[FoundTable, ...]] = dict.fromkeys(get_args(Medium), ())

    @property
    def scanning(self) -> bool:
        return self._scan is not None and self._scan.is_running

    @property
    def scan_error(self) -> str:
        """Why the last scan ended with nothing to show, if it did."""
        return self._scan.error if self._scan else ""

    async def start_lan(self) -> None:
        """Search the LAN, unless that is under way. Raises NetError if it can't be done."""
        if "lan" not in self._searches:
            self._searches["lan"] = Browser(partial(self.report, "lan"))

    async def start_bluetooth(self) -> None:
        """Start a new scan, which ends by itself. Raises BluetoothError if it can't be done."""
        async with self._scan_switch:
            await self._end_scan()
            backend = chosen_backend()
            await backend.check()
            self.paired_devices = tuple(await backend.paired_devices())
            report = partial(self.report, "bluetooth")
            self._scan = Scan(backend, self._seen["bluetooth"], report, self._on_change)

    async def stop_bluetooth(self) -> None:
        """Stop the scan. What it has found stays listed."""
        async with self._scan_switch:
            await self._end_scan()

    def report(self, medium: Medium, tables: Iterable[FoundTable]) -> None:
        """Replace all that one medium sees."""
        self._seen[medium] = tuple(tables)
        merged = self._merged()
        listed = [found.info.table for found in self.tables if found.info.table in merged]
        in_order = tuple(merged[table] for table in dict.fromkeys([*listed, *merged]))
        if in_order != self.tables:
            self.tables = in_order
            self._on_change()

    async def close(self) -> None:
        await self.stop_bluetooth()
        while self._searches:
            _, search = self._searches.popitem()
            await search.close()

    async def _end_scan(self) -> None:
        if self._scan:
            await self._scan.close()
            self._scan = None

    def _merged(self) -> dict[str, FoundTable]:
        merged: dict[str, FoundTable] = {}
        for tables in self._seen.values():
            for found in tables:
                first = merged.get(found.info.table, found)
                addresses = tuple(dict.fromkeys(first.addresses + found.addresses))
                merged[found.info.table] = FoundTable(first.info, addresses)
        return merged
