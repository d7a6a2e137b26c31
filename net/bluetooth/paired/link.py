"""Makes a link of one of aio-rfcomm's channels, which live only inside an `async with`."""

import asyncio
from contextlib import AbstractAsyncContextManager, suppress

from aio_rfcomm import RfcommChannel
from aio_rfcomm.errors import RfcommError, ScopeClosedError

from net.addresses import Medium
from net.errors import LinkLost
from net.happy_eyeballs import either
from net.timing import TIMING

SLICE = 4096

# The loop keeps only weak references to tasks, and a closed link's task has yet to hang up.
_CARRIERS: set[asyncio.Task[None]] = set()


class PairedLink:
    """Carries bytes over one channel.

    A task of its own holds the channel open, and sends what is written. Call `wait_open` first.
    """

    medium: Medium = "bluetooth"

    def __init__(self, opening: AbstractAsyncContextManager[RfcommChannel], peer: str) -> None:
        self.peer = peer
        self._outbox = bytearray()
        self._written = asyncio.Event()
        self._is_closed = False
        self._channel: asyncio.Future[RfcommChannel] = asyncio.get_running_loop().create_future()
        self._carrier = asyncio.create_task(self._carry(opening))
        _CARRIERS.add(self._carrier)
        self._carrier.add_done_callback(_CARRIERS.discard)

    @property
    def unsent(self) -> int:
        return len(self._outbox)

    async def wait_open(self) -> None:
        """Wait until the channel is open, or raise whatever kept it from opening."""
        try:
            await either(self._channel, self._carrier)
        except asyncio.CancelledError:
            self.close()
            raise
        if not self._channel.done():
            self._carrier.result()

    async def read(self, count: int) -> bytes:
        try:
            return await self._channel.result().receive_exactly(count)
        except (RfcommError, ScopeClosedError):
            raise LinkLost from None

    def write(self, data: bytes) -> None:
        if not self._is_closed:
            self._outbox += data
            self._written.set()

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            self._carrier.cancel()
            # The library then waits for the peer to take what is queued, until cancelled again.
            self._carrier.get_loop().call_later(TIMING.linger, self._carrier.cancel)

    async def _carry(self, opening: AbstractAsyncContextManager[RfcommChannel]) -> None:
        async with opening as channel:
            self._channel.set_result(channel)
            with suppress(RfcommError):
                await self._send(channel)
            await asyncio.Event().wait()  # the peer's last words are yet to be read

    async def _send(self, channel: RfcommChannel) -> None:
        while True:
            await self._written.wait()
            self._written.clear()
            while piece := bytes(self._outbox[:SLICE]):
                await channel.send(piece)
                del self._outbox[: len(piece)]
