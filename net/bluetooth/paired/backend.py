"""Implements the backend for Windows and macOS, on aio-rfcomm.

It reaches only computers that are paired.
"""

import asyncio
import sys
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, suppress

from aio_rfcomm import (
    Availability,
    Bluetooth,
    RfcommChannel,
    RfcommDeviceInfo,
    RfcommService,
    open_bluetooth,
)
from aio_rfcomm import errors as rfcomm_errors
from aio_rfcomm.macos import MissingUsageDescriptionError, prompt_under_name

from net.addresses import Address
from net.bluetooth import errors
from net.bluetooth.backend import SERVICE, Service
from net.bluetooth.paired.link import PairedLink
from net.bluetooth.shared_resource import SharedResource
from net.errors import BluetoothError
from net.link import Link
from net.table_info import TableInfo
from net.timing import TIMING

# macOS remembers the user's answer under this name, so it must never change.
NAME = "Facedown"
REASON = "Facedown uses Bluetooth to play with friends nearby."
# On Linux, aio-rfcomm can pick a channel only with a Python that has Bluetooth sockets.
CHANNEL = 27 if sys.platform == "linux" else None
# The last link to a table, such as the one that read its info, takes a moment to close.
CONNECT_ATTEMPTS = 4

UNAVAILABLE: dict[Availability, type[BluetoothError]] = {
    Availability.SWITCHED_OFF: errors.SwitchedOff,
    Availability.NO_ADAPTER: errors.NoAdapter,
    Availability.UNSUPPORTED: errors.NoAdapter,
    Availability.NOT_ALLOWED: errors.NoPermission,
    Availability.AWAITING_PERMISSION: errors.NoPermission,
    Availability.SERVICE_UNAVAILABLE: errors.NoService,
}
UNREACHABLE: dict[type[Exception], type[BluetoothError]] = {
    rfcomm_errors.DeviceNotFoundError: errors.NotPaired,
    TimeoutError: errors.NotPaired,
    rfcomm_errors.ServiceNotFoundError: errors.NoTable,
    rfcomm_errors.UnsupportedOperationError: errors.AlreadyLinked,  # on macOS
}


class PairedBackend:
    """Hosts, scans and connects through aio-rfcomm."""

    async def check(self) -> None:
        async with _usable_bluetooth():
            pass

    @asynccontextmanager
    async def serve(self, on_link: Callable[[Link], None]) -> AsyncIterator[Service]:
        async with (
            _usable_bluetooth() as bluetooth,
            bluetooth.serve(SERVICE, name=NAME, channel=CHANNEL) as published,
        ):
            service = PairedService(published, on_link)
            try:
                yield service
            finally:
                await service.close()

    async def nearby(self) -> AsyncGenerator[str, None]:
        async with _usable_bluetooth() as bluetooth:
            # The system's list of a device's services may date from before its table opened.
            likely = await bluetooth.list_known_devices(service=SERVICE)
            for device in dict.fromkeys([*likely, *await bluetooth.list_known_devices()]):
                yield device.address

    async def info_at(self, address: str) -> TableInfo | None:
        return None

    async def connect(self, address: str) -> Link:
        for _ in range(CONNECT_ATTEMPTS - 1):
            try:
                return await _open_connection(address)
            except (errors.NotPaired, errors.NoTable):
                raise
            except errors.ConnectionFailed:
                await asyncio.sleep(TIMING.retry_pause)
        return await _open_connection(address)


class PairedService:
    """Accepts links for one table.

    The library publishes no table info, and doesn't tell this computer's address.
    """

    addresses: tuple[Address, ...] = ()

    def __init__(self, published: RfcommService, on_link: Callable[[Link], None]) -> None:
        self._accepting = asyncio.create_task(self._accept_links(published, on_link))

    async def refresh(self, info: TableInfo) -> None:
        if self._accepting.done():
            self._accepting.result()

    async def close(self) -> None:
        self._accepting.cancel()
        await asyncio.gather(self._accepting, return_exceptions=True)

    async def _accept_links(
        self, published: RfcommService, on_link: Callable[[Link], None]
    ) -> None:
        async for request in published.connection_requests():
            link = PairedLink(_accepted(request.accept()), request.info.address)
            with suppress(BluetoothError):
                await link.wait_open()
                on_link(link)


async def _open_connection(address: str) -> Link:
    link = PairedLink(_outgoing(address), address)
    await link.wait_open()
    return link


@asynccontextmanager
async def _outgoing(address: str) -> AsyncIterator[RfcommChannel]:
    async with _usable_bluetooth() as bluetooth:
        with _explained(connecting=True):
            async with (
                asyncio.timeout(TIMING.bluetooth_connect) as deadline,
                bluetooth.open_service(RfcommDeviceInfo(address), SERVICE) as channel,
            ):
                deadline.reschedule(None)
                yield channel


@asynccontextmanager
async def _accepted(
    accepting: AbstractAsyncContextManager[RfcommChannel],
) -> AsyncIterator[RfcommChannel]:
    async with _usable_bluetooth(), accepting as channel:
        yield channel


@asynccontextmanager
async def _usable_bluetooth() -> AsyncIterator[Bluetooth]:
    with _explained():
        async with BLUETOOTH.use() as bluetooth:
            if (availability := await _availability(bluetooth)) is not Availability.USABLE:
                raise UNAVAILABLE[availability]
            yield bluetooth


async def _availability(bluetooth: Bluetooth) -> Availability:
    """Tell whether Bluetooth can be used.

    While the system is asking for the user's permission, wait for the answer.
    """
    with suppress(TimeoutError):
        async with asyncio.timeout(TIMING.permission):
            async for availability in bluetooth.watch_availability():
                if availability is not Availability.AWAITING_PERMISSION:
                    return availability
    return Availability.AWAITING_PERMISSION


@contextmanager
def _explained(*, connecting: bool = False) -> Iterator[None]:
    try:
        yield
    except rfcomm_errors.BluetoothUnavailableError as error:
        raise UNAVAILABLE[error.reason] from error
    except MissingUsageDescriptionError as error:
        raise errors.NoPermission from error
    except ImportError as error:  # it loads each system's own libraries late
        raise errors.MissingLibrary(f"{errors.MissingLibrary.advice} ({error})") from error
    except (rfcomm_errors.RfcommError, OSError) as error:
        if connecting:
            raise UNREACHABLE.get(type(error), errors.ConnectionFailed) from error
        raise errors.unforeseen(error) from error


def _open_bluetooth() -> AbstractAsyncContextManager[Bluetooth]:
    prompt_under_name(name=NAME, reason=REASON)
    return open_bluetooth()


BLUETOOTH = SharedResource(_open_bluetooth)  # the library allows one opening at a time
