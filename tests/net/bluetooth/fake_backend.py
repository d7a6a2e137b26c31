"""A backend with no radio, for testing what lies above the backends. The rig tests those."""

import asyncio
import socket
from contextlib import asynccontextmanager

from net.addresses import Address
from net.bluetooth.errors import NoAnswer
from net.bluetooth.linux.sockets import rfcomm_link

ADDRESS = "AA:BB:CC:00:11:22"
RADIO = Address("bluetooth", ADDRESS)


class FakeBackend:
    addresses = (RADIO,)
    warning = ""
    is_pairing = False

    def __init__(self):
        self.error = None
        self.info = None
        self.shows_info = True
        self.on_link = None
        self.links = []
        self.paired = []
        self.scans = 0
        self.call_error = None
        self.in_range = asyncio.Queue()
        """Addresses for a scan to hear, and None to end it."""

    def hear(self, *addresses):
        for address in addresses:
            self.in_range.put_nowait(address)

    async def check(self):
        if self.error:
            raise self.error

    @asynccontextmanager
    async def serve(self, on_link):
        await self.check()
        self.on_link = on_link
        try:
            yield self
        finally:
            self.on_link = self.info = None

    async def refresh(self, info):
        await self.check()
        self.info = info

    def allow_pairing(self):
        self.warning, self.is_pairing = "", True

    async def paired_devices(self):
        return self.paired

    async def nearby(self):
        self.scans += 1
        while address := await self.in_range.get():
            yield address
        await self.check()

    async def info_at(self, address):
        if address != ADDRESS or not self.on_link:
            raise NoAnswer
        return self.info if self.shows_info else None

    async def connect(self, address):
        await self.info_at(address)
        if self.call_error:
            raise self.call_error
        ours, theirs = [await rfcomm_link(end, address) for end in socket.socketpair()]
        self.links.append(theirs)
        self.on_link(theirs)
        return ours
