"""A stand-in for the system beneath aio-rfcomm's real front."""

import asyncio
import socket
from contextlib import asynccontextmanager

from aio_rfcomm import Availability, RfcommDeviceInfo
from aio_rfcomm.backend.provider import BackendRequest, BackendService
from aio_rfcomm.backend.stream import StreamChannel, open_stream
from aio_rfcomm.errors import ServiceNotFoundError

from tests.net.bluetooth.fake_backend import ADDRESS

HEADPHONES = "AA:BB:CC:99:99:99"


class FakeSystem:
    def __init__(self):
        self.availability = Availability.USABLE
        self.failures = []
        self.live_channel = None
        self.called_channels = []
        self.openings = self.publications = self.open_channels = 0
        self.callers = asyncio.Queue()

    @asynccontextmanager
    async def open(self, state):
        self.state = state
        self.openings += 1
        state.set(self.availability)
        yield self

    async def list_known_devices(self, *, service=None):
        laptop, headphones = RfcommDeviceInfo(ADDRESS, "Ann"), RfcommDeviceInfo(HEADPHONES)
        return [laptop] if service else [headphones, laptop]

    def open_service(self, device, service):
        if self.failures:
            raise self.failures.pop(0)
        return self.channel()

    def open_channel(self, device, channel):
        self.called_channels.append(channel)
        if channel != self.live_channel:
            raise ServiceNotFoundError
        return self.channel()

    @asynccontextmanager
    async def serve(self, service, *, name, channel=None):
        self.publications += 1
        yield FakeService(self.callers)

    def ring(self):
        self.callers.put_nowait(FakeRequest(self.channel))

    @asynccontextmanager
    async def channel(self):
        ours, theirs = socket.socketpair()
        self.reader, self.writer = await asyncio.open_connection(sock=theirs)
        channel = StreamChannel(*await open_stream(ours))
        self.open_channels += 1
        try:
            yield channel
        finally:
            try:
                await channel.close()
            finally:
                self.open_channels -= 1


class FakeService(BackendService):
    channel = 30

    def __init__(self, callers):
        super().__init__()
        self._callers = callers

    async def accept(self):
        return await self._callers.get()


class FakeRequest(BackendRequest):
    info = RfcommDeviceInfo(ADDRESS)

    def __init__(self, channel):
        super().__init__()
        self._channel = channel

    def open(self):
        return self._channel()

    def close(self):
        pass
