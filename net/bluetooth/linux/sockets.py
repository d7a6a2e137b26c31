"""Makes Linux's Bluetooth sockets, on any build of Python.

Many builds lack `socket.AF_BLUETOOTH`. They can still make such a socket, but not spell its
address, so the calls that take one go straight to the C library.
"""

import asyncio
import ctypes
import errno
import os
import socket
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from net.bluetooth import errors
from net.errors import BluetoothError
from net.link import StreamLink

FAMILY, L2CAP, HCI, RFCOMM = 31, 0, 1, 3
HCI_OPTIONS, HCI_FILTER, EVENT_PACKET = 0, 2, 4
ANY_ADAPTER, ANY_PORT = "00:00:00:00:00:00", 0

RFCOMM_ADDRESS = struct.Struct("=H6sBx")  # family, address backwards, channel
L2CAP_ADDRESS = struct.Struct("=H2s6s4x")  # family, little-endian port, address backwards
HCI_ADDRESS = struct.Struct("=HH2x")  # family, adapter's number
EVENT_FILTER = struct.Struct("=IQ4x")  # a bit for each kind of packet, and for each event

ERRORS: dict[int | None, type[BluetoothError]] = {
    errno.EAFNOSUPPORT: errors.NoAdapter,
    errno.ENODEV: errors.NoAdapter,
    errno.EHOSTUNREACH: errors.SwitchedOff,
    errno.ENETDOWN: errors.SwitchedOff,
    errno.EPERM: errors.NoPermission,
    errno.EHOSTDOWN: errors.NoAnswer,
    errno.ETIMEDOUT: errors.NoAnswer,
    errno.ECONNREFUSED: errors.NoTable,  # a record can outlive its table
    errno.EACCES: errors.Refused,  # how the kernel reports a failed pairing
    errno.EBUSY: errors.AlreadyLinked,
}


@contextmanager
def explained(*, connecting: bool = False) -> Iterator[None]:
    """Turn the system's errors, and a timeout, into a BluetoothError."""
    try:
        yield
    except OSError as error:
        code = errno.ETIMEDOUT if isinstance(error, TimeoutError) else error.errno
        if code == errno.EACCES and not connecting:
            raise errors.NoPermission from error
        if code in ERRORS:
            raise ERRORS[code] from error
        raise (errors.ConnectionFailed() if connecting else errors.unforeseen(error)) from error


@contextmanager
def closed_on_failure(sock: socket.socket) -> Iterator[socket.socket]:
    try:
        yield sock
    except BaseException:
        sock.close()
        raise


def new_socket(protocol: int) -> socket.socket:
    kind = socket.SOCK_STREAM if protocol == RFCOMM else socket.SOCK_SEQPACKET
    sock = socket.socket(FAMILY, kind, protocol)
    sock.setblocking(False)
    return sock


def listen() -> tuple[socket.socket, int]:
    """Return a listening socket and its channel, which the kernel picks only once it listens."""
    with closed_on_failure(new_socket(RFCOMM)) as sock:
        _call_with_address("bind", sock, ANY_ADAPTER, ANY_PORT)
        sock.listen()
        _, _, channel = _call_for_address("getsockname", sock)
        return sock, channel


def watch_adapter(number: int, event: int) -> socket.socket:
    """Return a socket that gets a copy of each of the adapter's events of one kind."""
    with closed_on_failure(socket.socket(FAMILY, socket.SOCK_RAW, HCI)) as sock:
        sock.setblocking(False)
        sock.setsockopt(HCI_OPTIONS, HCI_FILTER, EVENT_FILTER.pack(1 << EVENT_PACKET, 1 << event))
        _call("bind", sock.fileno(), HCI_ADDRESS.pack(FAMILY, number), HCI_ADDRESS.size)
        return sock


async def accept(listening: socket.socket) -> tuple[socket.socket, str]:
    loop = asyncio.get_running_loop()
    await _until_ready(listening, loop.add_reader, loop.remove_reader)
    descriptor, peer, _ = _call_for_address("accept", listening)
    os.set_inheritable(descriptor, False)
    return socket.socket(fileno=descriptor), peer


async def connect_socket(protocol: int, adapter: str, address: str, port: int) -> socket.socket:
    with closed_on_failure(new_socket(protocol)) as sock:
        _call_with_address("bind", sock, adapter, ANY_PORT)
        _call_with_address("connect", sock, address, port)
        await until_connected(sock)
        return sock


async def until_connected(sock: socket.socket) -> None:
    loop = asyncio.get_running_loop()
    await _until_ready(sock, loop.add_writer, loop.remove_writer)
    if code := sock.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
        raise OSError(code, os.strerror(code))


async def rfcomm_link(sock: socket.socket, peer: str) -> StreamLink:
    """Make a link of a connected socket, which the link then owns."""
    with closed_on_failure(sock):
        reader, writer = await asyncio.open_connection(sock=sock)
    return StreamLink(reader, writer, "bluetooth", peer)


def pack_address(protocol: int, address: str, port: int) -> bytes:
    backwards = bytes.fromhex(address.replace(":", ""))[::-1]
    if protocol == RFCOMM:
        return RFCOMM_ADDRESS.pack(FAMILY, backwards, port)
    return L2CAP_ADDRESS.pack(FAMILY, port.to_bytes(2, "little"), backwards)


def spell_address(backwards: bytes) -> str:
    return backwards[::-1].hex(":").upper()


async def _until_ready(
    sock: socket.socket,
    watch: Callable[[int, Callable[[], None]], None],
    unwatch: Callable[[int], bool],
) -> None:
    ready, descriptor = asyncio.Event(), sock.fileno()
    watch(descriptor, ready.set)
    try:
        await ready.wait()
    finally:
        unwatch(descriptor)


def _call_with_address(function: str, sock: socket.socket, address: str, port: int) -> None:
    packed = pack_address(sock.proto, address, port)
    _call(function, sock.fileno(), packed, len(packed))


def _call_for_address(function: str, sock: socket.socket) -> tuple[int, str, int]:
    """Return the call's result, and the address and channel that it filled in."""
    packed = ctypes.create_string_buffer(RFCOMM_ADDRESS.size)
    result = _call(function, sock.fileno(), packed, ctypes.byref(ctypes.c_uint(len(packed))))
    _, backwards, channel = RFCOMM_ADDRESS.unpack(packed.raw)
    return result, spell_address(backwards), channel


def _call(function: str, *arguments: object) -> int:
    result: int = getattr(_c_library(), function)(*arguments)
    if result < 0 and (code := ctypes.get_errno()) != errno.EINPROGRESS:
        raise OSError(code, os.strerror(code))
    return result


@cache
def _c_library() -> ctypes.CDLL:
    return ctypes.CDLL(None, use_errno=True)
