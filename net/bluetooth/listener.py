"""Keeps a table open on Bluetooth, and reopens it when a lost adapter comes back."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from net.addresses import Address
from net.bluetooth.backend import Backend, Service
from net.bluetooth.backend_choice import chosen_backend
from net.errors import BluetoothError
from net.happy_eyeballs import either
from net.link import Link
from net.table_info import TableInfo
from net.timing import TIMING


class BluetoothListener:
    """Accepts Bluetooth links for a table, from `open` on.

    Once it has been open, `warning` says why it is not for the moment, or whom it has refused.
    """

    def __init__(
        self, info: TableInfo, on_link: Callable[[Link], None], on_change: Callable[[], None]
    ) -> None:
        self.addresses: tuple[Address, ...] = ()
        self.warning = ""
        self.is_open = self.is_pairing = False
        self._service: Service | None = None
        self._info = info
        self._on_link = on_link
        self._on_change = on_change
        self._changed = asyncio.Event()
        self._waiters: list[asyncio.Future[BluetoothError | None]] = []
        self._task: asyncio.Task[None] | None = None

    async def open(self) -> None:
        """Try to open now, and raise BluetoothError if that fails."""
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._stay_open(chosen_backend()))
        task, outcome = self._task, asyncio.get_running_loop().create_future()
        self._waiters.append(outcome)
        self._changed.set()
        try:
            await either(outcome, task)
        finally:
            self._waiters.remove(outcome)
        if outcome.done() and (error := outcome.result()):
            raise error
        if task.done() and not task.cancelled():
            task.result()

    def update_info(self, info: TableInfo) -> None:
        self._info = info
        self._changed.set()

    def allow_pairing(self) -> None:
        if self._service:
            self._service.allow_pairing()
            self._changed.set()

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        self.addresses, self.is_open, self._service = (), False, None

    async def _stay_open(self, backend: Backend) -> None:
        was_open = False
        while True:
            try:
                async with backend.serve(self._on_link) as service:
                    while True:
                        self._changed.clear()
                        await service.refresh(self._info)
                        was_open = True
                        self._note(service, None)
                        await self._rest()
            except BluetoothError as error:
                if not was_open:
                    raise
                self._changed.clear()
                self._note(None, error)
            await self._rest()

    async def _rest(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(TIMING.adapter_check):
                await self._changed.wait()

    def _note(self, service: Service | None, error: BluetoothError | None) -> None:
        before = self.addresses, self.warning, self.is_open, self.is_pairing
        self._service, self.is_open = service, service is not None
        self.addresses = service.addresses if service else ()
        self.warning = service.warning if service else str(error)
        self.is_pairing = service is not None and service.is_pairing
        for waiter in self._waiters:
            if not waiter.done():
                waiter.set_result(error)
        if (self.addresses, self.warning, self.is_open, self.is_pairing) != before:
            self._on_change()
