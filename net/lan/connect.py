"""Opens a TCP link to an address, or says in plain words why it can't."""

import asyncio
import errno
import socket
import sys
from functools import partial
from typing import Any

from net.addresses import Address, split_address
from net.errors import Unreachable
from net.happy_eyeballs import race
from net.link import StreamLink
from net.timing import TIMING

Target = tuple[int, tuple[Any, ...]]  # an address family, and a socket address in it

MACOS_PERMISSION = "Allow Facedown or your terminal in Privacy & Security > Local Network."


async def connect_lan(address: Address) -> StreamLink:
    targets = await _resolve(*split_address(address.address))
    return await race(targets, partial(_connect, address=address), TIMING.stagger)


async def tcp_link(sock: socket.socket, peer: str) -> StreamLink:
    """Make a link of a connected socket, which the link then owns."""
    try:
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    except OSError:
        sock.close()
        raise
    reader, writer = await asyncio.open_connection(sock=sock)
    return StreamLink(reader, writer, "lan", peer)


async def _resolve(host: str, port: int) -> list[Target]:
    try:
        async with asyncio.timeout(TIMING.connect):
            answers = await _look_up(host, port)
    except (OSError, UnicodeError):
        raise Unreachable(
            f"This network knows no computer called {host}. "
            "Type the numbers that the host's screen shows."
        ) from None
    return [(family, address) for family, _, _, _, address in answers]


async def _look_up(host: str, port: int) -> list[Any]:
    try:
        # Numbers need no thread, and so never queue behind a name that DNS is slow to refuse.
        return socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, flags=socket.AI_NUMERICHOST)
    except socket.gaierror:
        return await asyncio.get_running_loop().getaddrinfo(host, port, type=socket.SOCK_STREAM)


async def _connect(target: Target, address: Address) -> StreamLink:
    try:
        async with asyncio.timeout(TIMING.connect):
            return await _open(*target)
    except OSError as error:
        raise Unreachable(explain(error, address)) from None


async def _open(family: int, address: tuple[Any, ...]) -> StreamLink:
    sock = socket.socket(family, socket.SOCK_STREAM)
    try:
        sock.setblocking(False)
        await asyncio.get_running_loop().sock_connect(sock, address)
    except BaseException:
        sock.close()
        raise
    return await tcp_link(sock, address[0])


def explain(error: OSError, address: Address) -> str:
    if isinstance(error, ConnectionRefusedError):
        return f"No table is open at {address}. Check the address, and the host's firewall."
    if isinstance(error, PermissionError):
        cause = (
            f"This computer's firewall or VPN blocks the way to {address}. Let Facedown through."
        )
    elif isinstance(error, TimeoutError):
        cause = (
            f"{address} does not answer. Let Facedown through the host's firewall; pause any VPN."
        )
    elif error.errno == errno.EINVAL and address.address.startswith("[fe80:"):
        return "An fe80 address needs this computer's interface after it, as in fe80::1%eth0."
    else:
        cause = f"There is no way to {address}. Join the host's network, and pause any VPN."
    return f"{cause} {MACOS_PERMISSION}" if sys.platform == "darwin" else cause
