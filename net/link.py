"""Defines what a medium offers: links, which are byte streams, and a listener for them."""

import asyncio
from contextlib import suppress
from typing import Protocol

from net.addresses import Address, Medium
from net.errors import LinkLost
from net.table_info import TableInfo


class Link(Protocol):
    """Represents a byte stream to another computer."""

    medium: Medium
    peer: str  # that computer's address without a port, so that each gets a fair share

    @property
    def unsent(self) -> int:
        """How many written bytes still wait in memory."""

    async def read(self, count: int) -> bytes:
        """Return exactly that many bytes, or raise LinkLost."""

    def write(self, data: bytes) -> None:
        """Write bytes. This never blocks or raises."""

    def close(self) -> None:
        """Close the link at once, whatever is unsent. It may be called again."""


class Listener(Protocol):
    """Keeps a table open on one medium, and gives each new link to `Acceptor.admit`."""

    @property
    def addresses(self) -> tuple[Address, ...]:
        """Where guests can reach it, the most likely address first."""

    @property
    def warning(self) -> str:
        """What the host should know, if it works only in part."""

    def update_info(self, info: TableInfo) -> None: ...

    async def close(self) -> None:
        """Stop listening and advertising. Links that were handed over stay open."""


class StreamLink:
    """Implements a link over asyncio's streams, which carry TCP and RFCOMM sockets alike."""

    def __init__(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, medium: Medium, peer: str
    ) -> None:
        self.medium = medium
        self.peer = peer
        self._reader = reader
        self._writer = writer

    @property
    def unsent(self) -> int:
        return self._writer.transport.get_write_buffer_size()

    async def read(self, count: int) -> bytes:
        try:
            return await self._reader.readexactly(count)
        except (asyncio.IncompleteReadError, OSError):
            raise LinkLost from None

    async def read_some(self, most: int) -> bytes:
        """Return at least one byte, or raise LinkLost."""
        with suppress(OSError):
            if data := await self._reader.read(most):
                return data
        raise LinkLost

    def write(self, data: bytes) -> None:
        if not self._writer.is_closing():
            self._writer.write(data)

    def end_writing(self) -> None:
        """Tell the peer that nothing follows what has been written."""
        with suppress(OSError):
            self._writer.write_eof()

    def close(self) -> None:
        if not self._writer.is_closing():
            self._writer.transport.abort()
