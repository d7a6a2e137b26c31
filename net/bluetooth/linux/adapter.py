"""Controls the Linux adapter in use. Each change to it lasts for one block, and is then undone."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import PurePosixPath

from dbus_fast import Variant

from net.bluetooth.errors import Blocked, NoAdapter, SwitchedOff
from net.bluetooth.linux import bluez_dbus
from net.bluetooth.linux.bluez_dbus import ADAPTER, DEVICE, Daemon, Properties, open_daemon
from net.errors import BluetoothError


class Adapter:
    """Reads and changes one adapter through BlueZ's daemon."""

    def __init__(self, daemon: Daemon, path: str, address: str) -> None:
        self.daemon = daemon
        self.path = path
        self.address = address

    @property
    def number(self) -> int:
        """The kernel's number for it, such as 0 for hci0."""
        return int(self.path.rpartition("hci")[2])

    async def settings(self) -> Properties:
        """Return the adapter's properties, or raise BluetoothError if it has gone or is off."""
        settings = await self.daemon.properties(self.path, ADAPTER)
        if not settings["Powered"]:
            raise _why_off(self.path)
        return settings

    async def switch(self, name: str, on: bool) -> None:
        await self.daemon.switch(self.path, ADAPTER, name, on)

    async def restore(self, name: str, on: bool) -> None:
        with suppress(BluetoothError):  # an adapter that has gone needs no restoring
            await self.switch(name, on)

    async def devices(self) -> list[Properties]:
        devices = await self.daemon.objects(DEVICE)
        return [device for device in devices.values() if device["Adapter"] == self.path]

    @asynccontextmanager
    async def discovering(self) -> AsyncIterator[None]:
        classic = {"Transport": Variant("s", "bredr")}
        await self.daemon.call(self.path, f"{ADAPTER}.SetDiscoveryFilter", "a{sv}", classic)
        await self.daemon.call(self.path, f"{ADAPTER}.StartDiscovery")
        try:
            yield
        finally:
            with suppress(BluetoothError):
                await self.daemon.call(self.path, f"{ADAPTER}.StopDiscovery")


@asynccontextmanager
async def open_adapter() -> AsyncIterator[Adapter]:
    """Open the first adapter that is switched on."""
    async with open_daemon() as daemon:
        adapters = await daemon.objects(ADAPTER)
        if not adapters:
            raise NoAdapter
        path = max(adapters, key=lambda path: bool(adapters[path]["Powered"]))
        if not adapters[path]["Powered"]:
            raise _why_off(path)
        yield Adapter(daemon, path, adapters[path]["Address"])


def _why_off(path: str) -> BluetoothError:
    # Asking the daemon would mean trying to switch it on.
    switches = (bluez_dbus.KERNEL_ADAPTERS / PurePosixPath(path).name).glob("rfkill*/state")
    with suppress(OSError):
        if any(switch.read_text().strip() != "1" for switch in switches):
            return Blocked()
    return SwitchedOff()
