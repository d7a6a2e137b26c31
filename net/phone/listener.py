"""Listens for phones: serves the page, and makes an encrypted channel of each WebSocket."""

import asyncio
import re
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from http import HTTPStatus

from websockets.http11 import Request

from net.addresses import DEFAULT_PORT
from net.errors import NetError
from net.lan.accept import AcceptLoop
from net.lan.interfaces import confinement, usable_interfaces
from net.lan.ports import ANY_PORT, take_port
from net.link import StreamLink
from net.phone.channel import PhoneChannel
from net.phone.cipher import KeyPair
from net.phone.page_files import page_files
from net.phone.websocket import WebSocket
from net.server.pending import PendingConnections
from net.server.rate_limits import FairQueue
from net.timing import TIMING

USUAL_PORTS = range(DEFAULT_PORT + 1, DEFAULT_PORT + 5)
"""What a browser stores belongs to an address and a port, so the port should seldom change."""
SOCKET_PATH = "/table"
NUMERIC_HOST = re.compile(r"(\d{1,3}(\.\d{1,3}){3}|\[[0-9a-f:.]{2,45}\]):\d{1,5}", re.ASCII)
"""Another site can point its own name at this computer, but can't have its address."""
REQUEST_GAP = 0.005
BY_NUMBERS = b"Open the address that the host's screen shows, with its numbers."
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; "
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

Greet = Callable[[PhoneChannel, bytes], Awaitable[bool]]
"""Judges a channel by its first message. True means that it has taken the channel over."""


class PhoneListener:
    """Accepts browsers' connections. It opens at once, or raises `NetError`."""

    def __init__(self, last_port: int | None, greet: Greet) -> None:
        sockets = _take_steady_port(last_port)
        self.port: int = sockets[0].getsockname()[1]
        self._greet = greet
        self._pending = PendingConnections()
        self._requests = FairQueue()
        self._accepting = [AcceptLoop(sock, self._admit) for sock in sockets]

    async def close(self) -> None:
        """Stop listening. Channels that were taken over stay open."""
        await asyncio.gather(*map(AcceptLoop.close, self._accepting))
        await self._pending.clear()

    def _admit(self, link: StreamLink) -> None:
        self._pending.add(link, asyncio.create_task(self._answer(link)))

    async def _answer(self, link: StreamLink) -> None:
        websocket = WebSocket(link)
        with suppress(NetError, TimeoutError):
            async with asyncio.timeout(TIMING.handshake):
                request = await websocket.read_request()
                self._pending.note_key_share(link)
                await self._wait_for_turn(link.peer, REQUEST_GAP)
                if not _is_for_socket(request):
                    websocket.respond(*_file_for(request))
                    await websocket.wait_for_hang_up()
                    return
                websocket.accept(request)
                channel = await self._exchange_keys(websocket)
                hello = await channel.receive()
            if await self._greet(channel, hello):
                self._pending.release(link)
            else:
                channel.close()
                await channel.receive()  # It raises once the page has the answer and hangs up.

    async def _exchange_keys(self, websocket: WebSocket) -> PhoneChannel:
        their_public = await websocket.receive()
        await self._wait_for_turn(websocket.peer, TIMING.handshake_gap)
        keys = KeyPair()
        cipher = keys.cipher(their_public, as_host=True)
        websocket.send(keys.public)
        return PhoneChannel(websocket, cipher)

    async def _wait_for_turn(self, peer: str, gap: float) -> None:
        async with self._requests.turn(peer):
            self._requests.hold(gap)


def _take_steady_port(last_port: int | None) -> list[socket.socket]:
    only = usable_interfaces()[0] if confinement() else None
    for port in filter(None, (last_port, *USUAL_PORTS)):
        with suppress(NetError):
            return take_port(port, only)
    return take_port(ANY_PORT, only)


def _own_host(request: Request) -> str | None:
    """Return the address and port that the browser asked for, unless it asked for a name."""
    hosts = request.headers.get_all("Host")
    return hosts[0] if len(hosts) == 1 and NUMERIC_HOST.fullmatch(hosts[0]) else None


def _is_for_socket(request: Request) -> bool:
    host = _own_host(request)
    is_own_page = host is not None and request.headers.get_all("Origin") == [f"http://{host}"]
    return is_own_page and request.path == SOCKET_PATH


def _file_for(request: Request) -> tuple[HTTPStatus, dict[str, str], bytes]:
    host, path = _own_host(request), request.path.partition("?")[0]
    text = {"Content-Type": "text/plain"}
    if host is None or path == SOCKET_PATH:
        return HTTPStatus.FORBIDDEN, text, BY_NUMBERS
    if (file := page_files().get(path)) is None:
        return HTTPStatus.NOT_FOUND, text, b"There is no such page."
    headers = {
        "Content-Type": file.content_type,
        "Content-Security-Policy": POLICY.format(host=host),
        "X-Content-Type-Options": "nosniff",
        # The page must be of the host's own version.
        "Cache-Control": "max-age=86400" if path.endswith(".wav") else "no-store",
    }
    return HTTPStatus.OK, headers, file.body
