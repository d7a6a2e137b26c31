"""Limits how fast guests are served, with a fair queue that pauses and a limit on wrong codes."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from net.errors import TableBusy, WrongCode
from net.passwords import Code, new_code
from net.timing import TIMING

FREE_GUESSES = 5
GUESSES_PER_CODE = 50


class FairQueue:
    """Serves computers in turn.

    Each holds one place in the queue, however many connections it makes.
    """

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


class CodeGuessLimiter:
    """Counts failed proofs for the whole table, whoever sends them and however many at once."""

    def __init__(self, code: Code, on_change: Callable[[], None]) -> None:
        self.code = code
        self._on_change = on_change
        self._failures = 0
        self._queue = FairQueue()

    def change(self) -> None:
        old = self.code
        while self.code == old:
            self.code = new_code()
        self._failures = 0
        self._on_change()

    async def check(self, peer: str, code: Code, *, proven: bool) -> None:
        """Give the verdict on a proof of `code` in its turn, which takes as long right or wrong."""
        try:
            async with asyncio.timeout(TIMING.guess_wait), self._queue.turn(peer):
                self._judge(code, proven)
        except TimeoutError:
            raise TableBusy from None

    def _judge(self, code: Code, proven: bool) -> None:
        if code != self.code:
            raise WrongCode  # replaced in mid-handshake, so this says nothing of the new one
        if not proven:
            self._failures += 1
        if self._failures >= GUESSES_PER_CODE:
            self.change()
        if self._failures >= FREE_GUESSES:
            self._queue.hold(TIMING.guess_delay)
        if not proven:
            raise WrongCode
