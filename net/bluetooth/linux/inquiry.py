"""Listens for the devices in range, and judges which of them may have a table."""

import asyncio

from net.bluetooth.backend import SERVICE
from net.bluetooth.linux.adapter import Adapter
from net.bluetooth.linux.dbus import Properties
from net.timing import TIMING

LOOK_SECONDS = 0.5

# Major device classes. Gadgets are headphones, mice, printers, watches, toys and health devices.
COMPUTER, GADGETS = 1, range(4, 10)


class Inquiry:
    """Listens for devices. It can be broken off and taken up again, until its time is spent."""

    def __init__(self, adapter: Adapter) -> None:
        self.heard: dict[str, Properties] = {}
        self._adapter = adapter
        self._seconds_left = TIMING.inquiry
        self._tables: set[str] = set()

    async def new_tables(self) -> set[str]:
        """Listen until more devices announce a table.

        The result is empty once the time is spent.
        """
        async with self._adapter.discovering():
            while self._seconds_left > 0:
                await asyncio.sleep(LOOK_SECONDS)
                self._seconds_left -= LOOK_SECONDS
                devices = await self._adapter.devices()
                self.heard |= {each["Address"]: each for each in devices if "RSSI" in each}
                tables = {at for at, device in self.heard.items() if announces_table(device)}
                if new := tables - self._tables:
                    self._tables |= new
                    return new
        return set()


def announces_table(device: Properties) -> bool:
    return str(SERVICE) in device.get("UUIDs", ())


def likely_hosts(devices: list[Properties]) -> list[Properties]:
    """Return the devices worth trying, the likeliest first.

    Each one that is away costs some five seconds.
    """

    def kind(device: Properties) -> int:
        return int(device.get("Class", 0)) >> 8 & 0x1F

    def could_host(device: Properties) -> bool:
        low_energy_only = device.get("AddressType") == "random"
        return announces_table(device) or not (low_energy_only or kind(device) in GADGETS)

    hosts = filter(could_host, devices)
    return sorted(hosts, key=lambda each: (not announces_table(each), kind(each) != COMPUTER))
