"""Looks for tables nearby, for a window or a terminal."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from concurrent.futures import Future

from game.store.rivalries.read_totals import Friend
from game.store.rivalries.results_by_opponent import plain_name
from game.table.event_loop import background_loop
from net.addresses import Address, Medium
from net.bluetooth.backend import PairedDevice
from net.client import look_up
from net.discovery import Finder
from net.errors import NetError
from net.table_info import FoundTable


def friends_first(
    tables: Iterable[FoundTable], friends: Sequence[Friend]
) -> tuple[FoundTable, ...]:
    """Put the tables of friends first, in the friends' order.

    It goes by the host's name, since a table tells no player id to someone without its code.
    """
    ranks = {plain_name(friend.name): rank for rank, friend in reversed([*enumerate(friends)])}
    return tuple(
        sorted(tables, key=lambda table: ranks.get(plain_name(table.info.name), len(friends)))
    )


class TableFinder:
    """Runs discovery on the event loop's thread, so that no call here waits."""

    def __init__(self) -> None:
        self._failed_starts: dict[Medium, str] = {}
        self._loop = background_loop()
        self._finder = Finder(on_change=lambda: None)

    @property
    def tables(self) -> tuple[FoundTable, ...]:
        return self._finder.tables

    @property
    def paired_devices(self) -> tuple[PairedDevice, ...]:
        return self._finder.paired_devices

    @property
    def errors(self) -> dict[Medium, str]:
        """Say why a medium can't be searched, or why a Bluetooth scan found nothing."""
        errors = dict(self._failed_starts)
        if error := self._finder.scan_error:
            errors["bluetooth"] = error
        return errors

    @property
    def scanning(self) -> bool:
        """Tell whether a Bluetooth scan is under way. The LAN is watched until `close`."""
        return self._finder.scanning

    def search_lan(self) -> Future[None]:
        return self._search("lan", self._finder.start_lan)

    def scan_bluetooth(self) -> Future[None]:
        return self._search("bluetooth", self._finder.start_bluetooth)

    def stop_scan(self) -> Future[None]:
        return asyncio.run_coroutine_threadsafe(self._finder.stop_bluetooth(), self._loop)

    def look_at(self, address: Address) -> Future[FoundTable]:
        """Ask for the table at a typed address."""
        return asyncio.run_coroutine_threadsafe(look_up([address]), self._loop)

    def close(self) -> Future[None]:
        return asyncio.run_coroutine_threadsafe(self._finder.close(), self._loop)

    def _search(self, medium: Medium, start: Callable[[], Awaitable[None]]) -> Future[None]:
        async def search() -> None:
            try:
                await start()
                self._failed_starts.pop(medium, None)
            except NetError as error:
                self._failed_starts[medium] = str(error)

        return asyncio.run_coroutine_threadsafe(search(), self._loop)
