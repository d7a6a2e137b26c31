"""Hosts a table on Linux: accepts links, and keeps its record and adapter findable."""

import asyncio
import socket
from collections.abc import Callable

from dbus_fast import Variant

from net.addresses import Address
from net.bluetooth.backend import SERVICE
from net.bluetooth.linux.adapter import Adapter
from net.bluetooth.linux.dbus import ROOT
from net.bluetooth.linux.sdp import record_xml
from net.bluetooth.linux.sockets import accept, rfcomm_link
from net.link import Link
from net.table_info import TableInfo

PROFILE_PATH = "/facedown/table"
PROFILES = "org.bluez.ProfileManager1"
PAUSE_AFTER_FAILURE = 0.05


class BluezService:
    """Publishes one table through BlueZ, and accepts its guests' links."""

    def __init__(
        self,
        adapter: Adapter,
        listening: socket.socket,
        channel: int,
        on_link: Callable[[Link], None],
    ) -> None:
        self.addresses = (Address("bluetooth", adapter.address),)
        self._adapter = adapter
        self._channel = channel
        self._published: TableInfo | None = None
        self._made_discoverable = False
        self._accepting = asyncio.create_task(_accept_links(listening, on_link))

    async def refresh(self, info: TableInfo) -> None:
        settings = await self._adapter.settings()
        if info != self._published:
            await self._publish(info)
        if settings["Pairable"]:  # as it is whenever another agent comes or goes
            await self._adapter.switch("Pairable", False)
        if not settings["Discoverable"]:  # it lapses, after three minutes on most systems
            self._made_discoverable = True
            await self._adapter.switch("Discoverable", True)

    async def close(self) -> None:
        """Stop accepting links, and restore Discoverable.

        The record ends with the connection to the daemon, but Discoverable would not.
        """
        self._accepting.cancel()
        await asyncio.wait([self._accepting])
        if self._made_discoverable:
            await self._adapter.restore("Discoverable", False)

    async def _publish(self, info: TableInfo) -> None:
        call = self._adapter.daemon.call
        if self._published:
            await call(ROOT, f"{PROFILES}.UnregisterProfile", "o", PROFILE_PATH)
        # With no Channel among the options, the daemon only publishes, and we do the listening.
        record = record_xml(self._channel, info)
        options = {"Role": Variant("s", "server"), "ServiceRecord": Variant("s", record)}
        profile = PROFILE_PATH, str(SERVICE), options
        await call(ROOT, f"{PROFILES}.RegisterProfile", "osa{sv}", *profile)
        self._published = info


async def _accept_links(listening: socket.socket, on_link: Callable[[Link], None]) -> None:
    while True:
        try:
            link = await rfcomm_link(*await accept(listening))
        except OSError:
            await asyncio.sleep(PAUSE_AFTER_FAILURE)
        else:
            on_link(link)
