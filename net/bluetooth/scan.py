"""Scans for tables over Bluetooth."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import aclosing, suppress

from net.addresses import Address
from net.bluetooth.backend import Backend
from net.bluetooth.errors import ConnectionFailed, NothingNearby, NotPaired, Refused
from net.errors import BadPeer, BluetoothError, LinkLost
from net.secure.frames import read_clear
from net.secure.handshake import decode_greeting
from net.table_info import FoundTable, TableInfo
from net.timing import TIMING


class Scan:
    """Runs one scan, which ends by itself.

    Tables that an earlier scan found stay listed until this one has missed them.
    """

    def __init__(
        self,
        backend: Backend,
        earlier: Iterable[FoundTable],
        report: Callable[[Iterable[FoundTable]], None],
        on_end: Callable[[], None],
    ) -> None:
        self.error = ""
        """Why it ended with nothing to show."""
        self._backend = backend
        self._report = report
        self._listed = {found.addresses[0].address: found for found in earlier}
        self._answered: set[str] = set()
        self._refusal: BluetoothError | None = None
        self._task = asyncio.create_task(self._run())
        self._task.add_done_callback(lambda _: on_end())

    @property
    def is_running(self) -> bool:
        return not self._task.done()

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _run(self) -> None:
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(TIMING.scan):
                    await self._ask_each_device()
            if not self._answered:
                raise self._refusal or NothingNearby
        except BluetoothError as error:
            self.error = str(error)
        self._report(found for at, found in self._listed.items() if at in self._answered)

    async def _ask_each_device(self) -> None:
        async with aclosing(self._backend.nearby()) as addresses:
            async for address in addresses:
                if address not in self._answered and (info := await self._ask(address)):
                    self._answered.add(address)
                    self._listed[address] = FoundTable(info, (Address("bluetooth", address),))
                    self._report(self._listed.values())

    async def _ask(self, address: str) -> TableInfo | None:
        try:
            return await self._backend.info_at(address) or await self._read_greeting(address)
        except (NotPaired, Refused) as error:  # there may be a table, which pairing would reach
            self._refusal = error
        except (ConnectionFailed, LinkLost, BadPeer, TimeoutError):
            pass
        return None

    async def _read_greeting(self, address: str) -> TableInfo | None:
        async with asyncio.timeout(TIMING.bluetooth_connect):  # others are waiting to be asked
            link = await self._backend.connect(address)
        try:
            async with asyncio.timeout(TIMING.handshake):
                return decode_greeting(await read_clear(link)).info
        finally:
            link.close()
