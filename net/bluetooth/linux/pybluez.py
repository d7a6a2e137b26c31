"""Implements the backend for those who have PyBluez, which scans, looks up and makes the sockets.

Its own `advertise_service` needs root, so the record is still published through the daemon.
"""

import errno
import os
import socket
from collections.abc import AsyncGenerator
from contextlib import closing
from functools import partial

from bluetooth import RFCOMM, BluetoothSocket, discover_devices, find_service

from net.bluetooth.backend import SERVICE
from net.bluetooth.linux import sockets
from net.bluetooth.linux.adapter import Adapter
from net.bluetooth.linux.backend import BluezBackend
from net.bluetooth.linux.inquiry import likely_hosts
from net.bluetooth.service_record import Record, info_in, newest_first
from net.bluetooth.threads import in_thread
from net.timing import TIMING

INQUIRY_UNIT = 1.28  # seconds
INQUIRY_ROUNDS = 2  # PyBluez tells nothing until a round ends
BACKLOG = 8


class PyBluezBackend(BluezBackend):
    """Works as `BluezBackend` does, but scans, looks up and makes its sockets with PyBluez."""

    async def _in_range(self, adapter: Adapter) -> AsyncGenerator[str, None]:
        inquire = partial(
            discover_devices,
            duration=max(1, round(TIMING.inquiry / INQUIRY_ROUNDS / INQUIRY_UNIT)),
            lookup_class=True,
            device_id=adapter.number,
        )
        heard: set[str] = set()
        for _ in range(INQUIRY_ROUNDS):
            with sockets.explained():
                answers = await in_thread(inquire)
            for device in likely_hosts([{"Address": at, "Class": kind} for at, kind in answers]):
                if device["Address"] not in heard:
                    heard.add(device["Address"])
                    yield device["Address"]

    async def _look_up(self, adapter: Adapter, address: str) -> list[Record]:
        try:
            services = await in_thread(partial(find_service, uuid=str(SERVICE), address=address))
        except (UnicodeError, SystemError):  # how its C code fails on a name that is not UTF-8
            return []
        return newest_first(
            Record(service.get("port"), info_in((service.get("name") or "").encode()))
            for service in services
            if service.get("protocol") == "RFCOMM"
        )

    async def _open_connection(self, adapter: Adapter, address: str, channel: int) -> socket.socket:
        with closing(BluetoothSocket(RFCOMM)) as theirs:
            theirs.setblocking(False)
            if (code := theirs.connect_ex((address, channel))) not in (0, errno.EINPROGRESS):
                raise OSError(code, os.strerror(code))
            sock = _adopt(theirs)
        with sockets.closed_on_failure(sock):
            await sockets.until_connected(sock)
        return sock

    def _listen(self) -> tuple[socket.socket, int]:
        with closing(BluetoothSocket(RFCOMM)) as theirs:
            theirs.bind(("", sockets.ANY_PORT))
            theirs.listen(BACKLOG)
            _, channel = theirs.getsockname()
            return _adopt(theirs), channel


def _adopt(theirs: BluetoothSocket) -> socket.socket:
    """Return the same socket, as one that asyncio takes."""
    sock = socket.socket(fileno=os.dup(theirs.fileno()))
    sock.setblocking(False)
    return sock
