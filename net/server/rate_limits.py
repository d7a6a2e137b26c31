"""Lets callers through one at a time, with pauses, and fairly among computers."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary


class Turnstile:
    """A computer holds one place in the queue, however many connections it makes."""

    def __init__(self) -> None:
        self._queue = asyncio.Lock()
        self._lines: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._opens_at = 0.0

    @asynccontextmanager
    async def turn(self, peer: str) -> AsyncIterator[None]:
        line = self._lines.setdefault(peer, asyncio.Lock())
        async with line, self._queue:
            while (wait := self._opens_at - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            yield

    def hold(self, seconds: float) -> None:
        """Let nobody else through for this long."""
        self._opens_at = time.monotonic() + seconds
