"""Defines what passes between the host's process and a phone's, on the one pipe that joins them.

A visit is one connection of the phone. Each has a channel of its own to the table, so the seat is
away whenever the phone is. A visit's random id is also that channel's binding.
"""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.table.phones.page_messages import Drawn, Goodbye, Stored, Touch
from net.channel import CLOSED_HERE, Inbox
from net.errors import LinkLost


class Setup(NamedTuple):
    """Holds all that a phone's process is told as it starts."""

    table: str
    secret: str
    folder: Path
    player: str
    name: str
    wants_seat: bool
    stored: str
    reduced_motion: bool


class Visit(Struct, frozen=True, tag=True):
    """Says that the phone has connected or, with no id, that it has gone."""

    id: bytes = b""


class TableMessage(Struct, frozen=True, tag=True):
    """Carries a message to or from the table. With no data, it closes the visit's channel."""

    visit: bytes
    data: bytes = b""


class ForPage(Struct, frozen=True, tag=True):
    """Carries a message for the page, which is dropped if that visit is over."""

    visit: bytes
    data: bytes
    least: int = 0
    """It is padded to this size, if that is more than the usual."""


ToProcess = Visit | TableMessage | Touch | Drawn | Stored
FromProcess = TableMessage | ForPage | Goodbye

write = msgspec.msgpack.encode
read_in_process = msgspec.msgpack.Decoder(ToProcess).decode
read_at_host = msgspec.msgpack.Decoder(FromProcess).decode


class PipeChannel:
    """Is either end of one visit's channel to the table."""

    medium = "memory"

    def __init__(
        self,
        visit: bytes,
        send: Callable[[TableMessage], None],
        silence: Callable[[], float] = lambda: 0.0,
    ) -> None:
        self.binding = visit
        self._send = send
        self._silence = silence
        self._inbox = Inbox()
        self._closed = asyncio.Event()

    @property
    def silence(self) -> float:
        return self._silence()

    def send(self, payload: bytes) -> None:
        if not self._closed.is_set():
            self._send(TableMessage(self.binding, payload))

    def deliver(self, message: TableMessage) -> None:
        """Take a message that has come through the pipe."""
        if message.data:
            self._inbox.put(message.data)
        else:
            self._inbox.end(LinkLost())

    async def receive(self) -> bytes:
        return await self._inbox.take()

    def close(self) -> None:
        self.send(b"")
        self._inbox.end(LinkLost(CLOSED_HERE))
        self._closed.set()

    async def wait_closed(self) -> None:
        await self._closed.wait()
