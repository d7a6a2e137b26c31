"""Listens for the devices in range, and judges which of them may have a table."""

import asyncio

from net.bluetooth.backend import SERVICE
from net.bluetooth.device_class import could_be_computer, is_computer
from net.bluetooth.linux.adapter import Adapter
from net.bluetooth.linux.bluez_dbus import Properties
from net.timing import TIMING

LOOK_SECONDS = 0.5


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


def is_known_computer(device: Properties) -> bool:
    return announces_table(device) or is_computer(device.get("Class", 0))


def likely_hosts(devices: list[Properties]) -> list[Properties]:
    """Return the devices worth trying, the likeliest first.

    Each one that is away costs some five seconds.
    """

    def could_host(device: Properties) -> bool:
        # Only a Low Energy device has an appearance in place of a class, or a random address.
        low_energy_only = device.get("AddressType") == "random" or (
            "Appearance" in device and "Class" not in device
        )
        return announces_table(device) or (
            could_be_computer(device.get("Class", 0)) and not low_energy_only
        )

    hosts = filter(could_host, devices)
    return sorted(hosts, key=lambda each: (not announces_table(each), not is_known_computer(each)))
