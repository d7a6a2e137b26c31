"""Talks to BlueZ's daemon over the system's D-Bus."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from dbus_fast import BusType, Message, MessageFlag, MessageType, Variant, unpack_variants
from dbus_fast.aio import MessageBus
from dbus_fast.errors import AuthError, DBusError, InvalidAddressError

from net.bluetooth import errors
from net.errors import BluetoothError
from net.timing import TIMING

ROOT = "/org/bluez"
ADAPTER, DEVICE = "org.bluez.Adapter1", "org.bluez.Device1"
KERNEL_ADAPTERS = Path("/sys/class/bluetooth")

ERRORS: dict[str | None, type[BluetoothError]] = {
    "org.bluez.Error.NotReady": errors.SwitchedOff,
    "org.bluez.Error.Blocked": errors.Blocked,
    "org.bluez.Error.NotPermitted": errors.AlreadyHosting,  # "UUID already registered"
    "org.freedesktop.DBus.Error.AccessDenied": errors.NoPermission,
    "org.freedesktop.DBus.Error.UnknownObject": errors.NoAdapter,
}
ABSENT = {
    "org.freedesktop.DBus.Error.NameHasNoOwner",
    "org.freedesktop.DBus.Error.ServiceUnknown",
    "org.freedesktop.DBus.Error.NoReply",
}

Properties = dict[str, Any]


class Daemon:
    """Holds one connection to the daemon. Whatever was registered through it ends with it."""

    def __init__(self, bus: MessageBus) -> None:
        self.bus = bus
        self._name = "org.bluez"

    async def call(self, path: str, method: str, signature: str = "", *body: object) -> list[Any]:
        interface, _, member = method.rpartition(".")
        flags = MessageFlag.NO_AUTOSTART  # or a computer with no adapter would keep us waiting
        reply = await self._send(
            Message(
                self._name, path, interface, member, flags=flags, signature=signature, body=[*body]
            )
        )
        if reply.message_type is MessageType.ERROR:
            said = f"{reply.error_name}: {reply.body[0] if reply.body else ''}"
            raise _error_named(reply.error_name, said) from OSError(said)
        # From now on only this daemon will do: a restarted one has forgotten our registrations.
        self._name = reply.sender or self._name
        return reply.body

    async def objects(self, interface: str) -> dict[str, Properties]:
        """Return the properties of each adapter, or of each device, by its path."""
        (found,) = await self.call("/", "org.freedesktop.DBus.ObjectManager.GetManagedObjects")
        return {
            path: unpack_variants(interfaces[interface])
            for path, interfaces in sorted(found.items())
            if interface in interfaces
        }

    async def properties(self, path: str, interface: str) -> Properties:
        (found,) = await self.call(path, "org.freedesktop.DBus.Properties.GetAll", "s", interface)
        return dict(unpack_variants(found))

    async def switch(self, path: str, interface: str, name: str, on: bool) -> None:
        setter = "org.freedesktop.DBus.Properties.Set"
        await self.call(path, setter, "ssv", interface, name, Variant("b", on))

    async def _send(self, message: Message) -> Message:
        if not self.bus.connected:
            raise _absence()
        try:
            async with asyncio.timeout(TIMING.daemon):
                return await self.bus.call(message)
        except (OSError, EOFError) as error:
            raise _absence() from error


@asynccontextmanager
async def open_daemon() -> AsyncIterator[Daemon]:
    try:
        async with asyncio.timeout(TIMING.daemon):
            bus = await MessageBus(bus_type=BusType.SYSTEM).connect()
    except (PermissionError, AuthError) as error:
        raise errors.NoPermission from error
    except (OSError, EOFError, InvalidAddressError, DBusError) as error:
        raise _absence() from error
    try:
        yield Daemon(bus)
    finally:
        bus.disconnect()


def _error_named(name: str | None, said: str) -> BluetoothError:
    if name in ABSENT:
        return _absence()
    return ERRORS[name]() if name in ERRORS else errors.unforeseen(said)


def _absence() -> BluetoothError:
    """Explain why the daemon is absent.

    Systems start it only if there is an adapter, so that is the first thing to mend.
    """
    return errors.NoService() if any(KERNEL_ADAPTERS.glob("hci*")) else errors.NoAdapter()
