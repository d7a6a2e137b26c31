"""Implements the default backend on Windows, which needs no pairing.

aio-rfcomm can call any address, but it can't scan, and its host can't be found. Winsock adds both.
"""

from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from net.bluetooth import errors
from net.bluetooth.backend import SERVICE
from net.bluetooth.device_class import could_be_computer, is_computer
from net.bluetooth.paired.backend import PairedBackend, PairedService, open_link
from net.bluetooth.service_record import call_first_live
from net.bluetooth.threads import in_thread
from net.bluetooth.windows import winsock
from net.errors import BluetoothError
from net.link import Link
from net.table_info import TableInfo

UNFINDABLE = (
    "Only paired guests see this. Windows would not make this computer discoverable. Pair it with "
    "your friend's, or keep its Bluetooth settings open while they look."
)

Result = TypeVar("Result")


class WinsockBackend(PairedBackend):
    """Works as `PairedBackend` does, but scans, reads records and is found through Winsock."""

    async def nearby(self) -> AsyncGenerator[str, None]:
        """Yield the last host and the paired computers, and then those that an inquiry hears."""
        remembered = await _ask_windows(partial(winsock.devices, inquire=False))
        paired = _likely_hosts([device for device in remembered if device.is_paired])
        first = dict.fromkeys(filter(None, [self.last_host, *paired]))
        for address in first:
            yield address
        for address in _likely_hosts(await _ask_windows(partial(winsock.devices, inquire=True))):
            if address not in first:
                yield address
        await self.check()  # a scan also goes quiet when the radio is switched off

    async def info_at(self, address: str) -> TableInfo | None:
        try:
            records = await in_thread(partial(winsock.records, address, SERVICE))
        except OSError as error:
            raise errors.NoAnswer from error
        if not records:
            raise errors.NoTable
        return records[0].info

    def _new_service(self) -> PairedService:
        return DiscoverableService()

    async def _call(self, address: str) -> Link:
        """Call only channels that have a record: after a refusal Windows can stall for a minute."""
        await self.check()
        records = []
        with suppress(OSError):
            records = await in_thread(partial(winsock.records, address, SERVICE))
        if not records:  # the library's own look-up tells an absent computer from an absent table
            return await open_link(address)
        try:
            return await call_first_live(records, partial(open_link, address))
        except errors.NoTable as error:
            if await self._is_paired_with(address):
                raise
            raise errors.NotPaired from error  # a refused pairing looks the same


class DiscoverableService(PairedService):
    """Keeps this computer discoverable while its table is open."""

    def __init__(self) -> None:
        self._made_discoverable = False

    async def refresh(self, info: TableInfo) -> None:
        await super().refresh(info)
        try:
            is_findable = await _ask_windows(self._be_discoverable)
        except BluetoothError:
            is_findable = False
        self.warning = "" if is_findable else UNFINDABLE

    def close(self) -> None:
        if self._made_discoverable:
            winsock.set_discoverable(False)

    def _be_discoverable(self) -> bool:
        if not winsock.is_discoverable():
            self._made_discoverable = True
            winsock.set_discoverable(True)
        return winsock.is_discoverable()


def _likely_hosts(devices: list[winsock.Device]) -> list[str]:
    hosts = (device for device in devices if could_be_computer(device.device_class))
    ranked = sorted(hosts, key=lambda device: not is_computer(device.device_class))
    return [device.address for device in ranked]


async def _ask_windows(call: Callable[[], Result]) -> Result:
    try:
        return await in_thread(call)
    except OSError as error:
        raise errors.unforeseen(error) from error
