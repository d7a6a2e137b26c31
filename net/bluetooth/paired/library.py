"""Opens aio-rfcomm, and turns its errors into ours."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, suppress

from aio_rfcomm import Availability, Bluetooth, open_bluetooth
from aio_rfcomm import errors as rfcomm_errors
from aio_rfcomm.macos import MissingUsageDescriptionError, prompt_under_name

from net.bluetooth import errors
from net.bluetooth.shared_resource import SharedResource
from net.errors import BluetoothError
from net.timing import TIMING

# macOS remembers the user's answer under this name, so it must never change.
NAME = "Facedown"
REASON = "Facedown uses Bluetooth to play with friends nearby."

CLASS_NOT_REGISTERED = -0x7FFBFEAC  # from a Windows that has no Bluetooth at all, such as Wine

UNAVAILABLE: dict[Availability, type[BluetoothError]] = {
    Availability.SWITCHED_OFF: errors.SwitchedOff,
    Availability.NO_ADAPTER: errors.NoAdapter,
    Availability.UNSUPPORTED: errors.NoAdapter,
    Availability.NOT_ALLOWED: errors.NoPermission,
    Availability.AWAITING_PERMISSION: errors.NoPermission,
    Availability.SERVICE_UNAVAILABLE: errors.NoService,
}
UNREACHABLE: dict[type[Exception], type[BluetoothError]] = {
    rfcomm_errors.DeviceNotFoundError: errors.NoAnswer,
    TimeoutError: errors.NoAnswer,
    rfcomm_errors.ServiceNotFoundError: errors.NoTable,
    rfcomm_errors.UnsupportedOperationError: errors.AlreadyLinked,  # on macOS
}


@asynccontextmanager
async def usable_bluetooth() -> AsyncIterator[Bluetooth]:
    with explained():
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
def explained(*, connecting: bool = False) -> Iterator[None]:
    try:
        yield
    except rfcomm_errors.BluetoothUnavailableError as error:
        raise UNAVAILABLE[error.reason] from error
    except MissingUsageDescriptionError as error:
        raise errors.NoPermission from error
    except ImportError as error:  # it loads each system's own libraries late
        raise errors.MissingLibrary(f"{errors.MissingLibrary.advice} ({error})") from error
    except (rfcomm_errors.RfcommError, OSError) as error:
        if getattr(error, "winerror", None) == CLASS_NOT_REGISTERED:
            raise errors.NoAdapter from error
        if connecting:
            raise UNREACHABLE.get(type(error), errors.ConnectionFailed) from error
        raise errors.unforeseen(error) from error


def _open_bluetooth() -> AbstractAsyncContextManager[Bluetooth]:
    prompt_under_name(name=NAME, reason=REASON)
    return open_bluetooth()


# The library is meant to be opened once: it remembers abandoned calls, and the channels used.
BLUETOOTH = SharedResource(_open_bluetooth, kept=True)
