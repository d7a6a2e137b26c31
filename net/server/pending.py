"""Tracks the connections that have not yet authenticated, and drops one when there are too many."""

import asyncio
from collections import Counter
from dataclasses import dataclass

from net.link import Link

PORCH_LIMIT = 64  # well under the 256 open files that macOS allows a process


@dataclass
class Caller:
    """Holds a connection's handshake task, and whether the guest has sent anything yet."""

    task: asyncio.Task[None]
    has_knocked: bool = False


class PendingConnections:
    """Holds the connections that are in their handshake.

    A new one always gets a slot, so connections that say nothing keep nobody out.
    """

    def __init__(self) -> None:
        self._callers: dict[Link, Caller] = {}

    def add(self, link: Link, task: asyncio.Task[None]) -> None:
        if len(self._callers) >= PORCH_LIMIT:
            self.turn_away(self._least_deserving())
        self._callers[link] = Caller(task)
        task.add_done_callback(lambda _: self.turn_away(link))

    def note_knock(self, link: Link) -> None:
        self._callers[link].has_knocked = True

    def let_in(self, link: Link) -> None:
        del self._callers[link]

    def turn_away(self, link: Link) -> None:
        if caller := self._callers.pop(link, None):
            caller.task.cancel()
            link.close()

    async def clear(self) -> None:
        tasks = [caller.task for caller in self._callers.values()]
        for link in list(self._callers):
            self.turn_away(link)
        await asyncio.gather(*tasks, return_exceptions=True)

    def _least_deserving(self) -> Link:
        """Pick the oldest connection of the computer that has most, a silent one if it has any."""
        crowd = Counter(link.peer for link in self._callers)
        return min(
            self._callers, key=lambda link: (-crowd[link.peer], self._callers[link].has_knocked)
        )
