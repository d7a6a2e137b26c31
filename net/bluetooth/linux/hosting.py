"""Hosts a table on Linux: accepts links, and keeps its record and adapter findable."""

import asyncio
import socket
import time
from collections.abc import Callable

from dbus_fast import Variant

from net.addresses import Address
from net.bluetooth.backend import SERVICE
from net.bluetooth.linux.adapter import Adapter
from net.bluetooth.linux.agent import Agent
from net.bluetooth.linux.bluez_dbus import ROOT
from net.bluetooth.linux.refusals import Refusal, watch_kernel
from net.bluetooth.linux.sdp import record_xml
from net.bluetooth.linux.sockets import accept, rfcomm_link
from net.link import Link
from net.table_info import TableInfo
from net.timing import TIMING

PROFILE_PATH = "/facedown/table"
PROFILES = "org.bluez.ProfileManager1"
PAUSE_AFTER_FAILURE = 0.05


class BluezService:
    """Publishes one table through BlueZ, and accepts its guests' links."""

    def __init__(
        self,
        adapter: Adapter,
        agent: Agent,
        listening: socket.socket,
        channel: int,
        on_link: Callable[[Link], None],
    ) -> None:
        self.addresses = (Address("bluetooth", adapter.address),)
        self._adapter = adapter
        self._channel = channel
        self._published: TableInfo | None = None
        self._made_discoverable = False
        self._agent = agent
        self._on_link = on_link
        self._refusal: Refusal | None = None
        self._refused_at = self._pairing_ends = 0.0
        agent.on_refusal = self._note_refusal
        self._tasks = [
            asyncio.create_task(_accept_links(listening, self._admit)),
            asyncio.create_task(watch_kernel(adapter.number, self._note_refusal)),
        ]

    @property
    def warning(self) -> str:
        is_recent = time.monotonic() - self._refused_at < TIMING.refusal_shown
        return str(self._refusal) if self._refusal and is_recent else ""

    @property
    def is_pairing(self) -> bool:
        return not self._agent.is_active

    def allow_pairing(self) -> None:
        self._refusal, self._pairing_ends = None, time.monotonic() + TIMING.pairing

    async def refresh(self, info: TableInfo) -> None:
        settings = await self._adapter.settings()
        if info != self._published:
            await self._publish(info)
        if time.monotonic() < self._pairing_ends:
            if self._agent.is_active:
                await self._agent.deactivate(pairable=True)
        elif not self._agent.is_active:
            await self._agent.activate()
        elif settings["Pairable"]:  # as it is whenever another agent comes or goes
            await self._adapter.switch("Pairable", False)
        if not settings["Discoverable"]:  # it lapses, after three minutes on most systems
            self._made_discoverable = True
            await self._adapter.switch("Discoverable", True)

    async def close(self) -> None:
        """Stop accepting links, and restore Discoverable.

        The record ends with the connection to the daemon, but Discoverable would not.
        """
        self._agent.on_refusal = None
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)
        if self._made_discoverable:
            await self._adapter.restore("Discoverable", False)

    def _note_refusal(self, refusal: Refusal) -> None:
        self._refusal, self._refused_at = refusal, time.monotonic()

    def _admit(self, link: Link) -> None:
        if self._refusal and self._refusal.address == link.peer:
            self._refusal = None
        self._on_link(link)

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
