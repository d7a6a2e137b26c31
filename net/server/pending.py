"""Tracks the connections that have not yet authenticated, and drops one when there are too many."""

import asyncio
from collections import Counter
from dataclasses import dataclass

from net.link import Link

PENDING_LIMIT = 64  # well under the 256 open files that macOS allows a process


@dataclass
class PendingConnection:
    """Holds a connection's handshake task, and whether the guest has sent anything yet."""

    task: asyncio.Task[None]
    has_sent_share: bool = False


class PendingConnections:
    """Holds the connections that are in their handshake.

    A new one always gets a slot, so connections that say nothing keep nobody out.
    """

    def __init__(self) -> None:
        self._connections: dict[Link, PendingConnection] = {}

    def add(self, link: Link, task: asyncio.Task[None]) -> None:
        if len(self._connections) >= PENDING_LIMIT:
            self.drop(self._first_to_drop())
        self._connections[link] = PendingConnection(task)
        task.add_done_callback(lambda _: self.drop(link))

    def note_key_share(self, link: Link) -> None:
        self._connections[link].has_sent_share = True

    def release(self, link: Link) -> None:
        del self._connections[link]

    def drop(self, link: Link) -> None:
        if connection := self._connections.pop(link, None):
            connection.task.cancel()
            link.close()

    async def clear(self) -> None:
        tasks = [connection.task for connection in self._connections.values()]
        for link in list(self._connections):
            self.drop(link)
        await asyncio.gather(*tasks, return_exceptions=True)

    def _first_to_drop(self) -> Link:
        """Pick the oldest connection of the computer that has most, a silent one if it has any."""
        per_peer = Counter(link.peer for link in self._connections)
        return min(
            self._connections,
            key=lambda link: (-per_peer[link.peer], self._connections[link].has_sent_share),
        )
