"""Speaks HTTP and WebSocket on one link, through the `websockets` library's protocol object."""

import asyncio
import time
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.frames import Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import State
from websockets.server import ServerProtocol

from net.errors import BadPeer, LinkLost, NetError
from net.link import StreamLink
from net.phone.cipher import TAG_BYTES
from net.timing import TIMING

REQUEST_LIMIT = 8 * 1024
MESSAGE_LIMIT = 64 * 1024 + TAG_BYTES
UNSENT_LIMIT = 4 * 1024 * 1024
READ_BYTES = 2048
FRAME_BURST, FRAMES_PER_SECOND = 600, 150
"""A page sends at most 30 touches a second, and answers as many pictures."""
BYTES_PER_FRAME = 512
"""A larger frame counts as several."""


class WebSocket:
    """Reads a browser's request. It then answers with a file, or carries binary messages."""

    def __init__(self, link: StreamLink) -> None:
        self.peer = link.peer
        self._link = link
        self._protocol = ServerProtocol(max_size=MESSAGE_LIMIT)
        self._frames: deque[Frame] = deque()
        self._allowance, self._counted_at = float(FRAME_BURST), time.monotonic()

    async def read_request(self) -> Request:
        """Return the request. Anything else raises at once, so that a try at HTTPS falls back."""
        data, total = await self._link.read(4), 0
        if data != b"GET ":
            raise BadPeer
        while (total := total + len(data)) <= REQUEST_LIMIT:
            self._protocol.receive_data(data)
            if self._protocol.handshake_exc:
                break
            if events := self._protocol.events_received():
                assert isinstance(events[0], Request)
                return events[0]
            data = await self._link.read_some(READ_BYTES)
        raise BadPeer

    def respond(self, status: HTTPStatus, headers: Mapping[str, str], body: bytes) -> None:
        every = Headers({**headers, "Content-Length": str(len(body)), "Connection": "close"})
        self._protocol.send_response(Response(status, status.phrase, every, body))
        self._flush()

    def accept(self, request: Request) -> None:
        """Turn the link into a WebSocket, or raise `BadPeer`."""
        self._protocol.send_response(self._protocol.accept(request))
        self._flush()
        if self._protocol.state is not State.OPEN:
            raise BadPeer

    async def receive(self) -> bytes:
        """Return the next message, or raise `LinkLost` or `BadPeer`."""
        message = b""
        while True:
            frame = await self._next_frame()
            if frame.opcode is Opcode.TEXT:
                raise BadPeer
            if frame.opcode in (Opcode.BINARY, Opcode.CONT):
                message += frame.data
                if frame.fin:
                    return message

    def send(self, message: bytes) -> None:
        """Send a message. This never blocks or raises."""
        if self._protocol.state is State.OPEN:
            self._protocol.send_binary(message)
            self._flush()

    def close(self) -> None:
        """Ask the browser to hang up, once it has what was sent. If it does not, cut the link."""
        if self._protocol.state is State.OPEN:
            self._protocol.send_close()
            self._flush()
        asyncio.get_running_loop().call_later(TIMING.linger, self._link.close)

    def cut(self) -> None:
        self._link.close()

    async def wait_for_hang_up(self) -> None:
        """Let the browser hang up first, since a reset could overtake the answer."""
        with suppress(NetError):
            for _ in range(MESSAGE_LIMIT // READ_BYTES):
                await self._link.read_some(READ_BYTES)

    async def _next_frame(self) -> Frame:
        while not self._frames:
            if self._protocol.close_rcvd or self._protocol.parser_exc:
                raise LinkLost
            self._protocol.receive_data(await self._link.read_some(READ_BYTES))
            self._frames += (e for e in self._protocol.events_received() if isinstance(e, Frame))
            self._flush()
        frame = self._frames.popleft()
        self._count(1 + len(frame.data) // BYTES_PER_FRAME)
        return frame

    def _count(self, frames: int) -> None:
        now = time.monotonic()
        earned = (now - self._counted_at) * FRAMES_PER_SECOND
        self._allowance, self._counted_at = min(FRAME_BURST, self._allowance + earned) - frames, now
        if self._allowance < 0:
            raise BadPeer

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if data:
                self._link.write(data)
            else:
                self._link.end_writing()
        if self._link.unsent > UNSENT_LIMIT:
            self._link.close()
