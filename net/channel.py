"""Defines channels, which carry whole messages in order between a table and one guest."""

import asyncio
from collections import deque
from typing import Protocol

from net.errors import LinkLost, NetError

HUNG_UP = "The other computer closed the connection."
CLOSED_HERE = "The connection was closed."
NOT_READING = "The other computer stopped taking messages, so the connection was closed."

UNREAD_IN_MEMORY_LIMIT = 32 * 1024 * 1024


class Channel(Protocol):
    """Carries whole messages, in order. Call its methods only on the event loop's thread."""

    medium: str  # "memory", "lan" or "bluetooth"
    binding: bytes
    """The same at both ends, and new for each channel: a proof tied to it can't be passed on."""

    @property
    def silence(self) -> float:
        """Seconds since the peer's last sign of life, to the nearest heartbeat."""

    def send(self, payload: bytes) -> None:
        """Send a message. This never blocks or raises: a failure shows in `receive`."""

    async def receive(self) -> bytes:
        """Return the next message, or after the last raise LinkLost or BadPeer.

        It is safe to cancel.
        """

    def close(self) -> None:
        """Close the channel. What was sent before still goes out."""

    async def wait_closed(self) -> None:
        """Wait until the channel has ended, whichever side ended it."""


class Inbox:
    """Holds the messages that wait to be received, and then the reason that no more will come."""

    def __init__(self) -> None:
        self.size = 0
        self.ending: NetError | None = None
        self._messages: deque[bytes] = deque()
        self._changed = asyncio.Event()

    def __len__(self) -> int:
        return len(self._messages)

    def put(self, payload: bytes) -> None:
        if self.ending is None:
            self._messages.append(payload)
            self.size += len(payload)
            self._changed.set()

    def end(self, reason: NetError) -> None:
        self.ending = self.ending or reason
        self._changed.set()

    def clear(self) -> None:
        self._messages.clear()
        self.size = 0

    async def take(self) -> bytes:
        while not self._messages:
            if self.ending is not None:
                raise self.ending.with_traceback(None)
            self._changed.clear()
            await self._changed.wait()
        payload = self._messages.popleft()
        self.size -= len(payload)
        return payload


class MemoryChannel:
    """This is one end of a channel inside a process."""

    medium = "memory"
    binding = b""
    silence = 0.0

    def __init__(self, inbox: Inbox, outbox: Inbox, closed: asyncio.Event) -> None:
        self._inbox = inbox
        self._outbox = outbox
        self._closed = closed

    def send(self, payload: bytes) -> None:
        self._outbox.put(payload)
        if self._outbox.size > UNREAD_IN_MEMORY_LIMIT:
            self._inbox.end(LinkLost(NOT_READING))
            self.close()

    async def receive(self) -> bytes:
        return await self._inbox.take()

    def close(self) -> None:
        self._inbox.clear()
        self._inbox.end(LinkLost(CLOSED_HERE))
        self._outbox.end(LinkLost(HUNG_UP))
        self._closed.set()

    async def wait_closed(self) -> None:
        await self._closed.wait()


def memory_channels() -> tuple[Channel, Channel]:
    """Return both ends of a channel with no cryptography and no heartbeat."""
    one, other, closed = Inbox(), Inbox(), asyncio.Event()
    return MemoryChannel(one, other, closed), MemoryChannel(other, one, closed)
