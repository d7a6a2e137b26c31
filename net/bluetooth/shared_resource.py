"""Shares one opening of something between all who need it at the same time."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Generic, TypeVar

from net.happy_eyeballs import either

Resource = TypeVar("Resource")


class SharedResource(Generic[Resource]):
    """Opens a resource for its first user, and closes it after its last, unless it is `kept`.

    A task of its own holds it open, since a context must be left by the task that entered it.
    """

    def __init__(
        self, opening: Callable[[], AbstractAsyncContextManager[Resource]], *, kept: bool = False
    ) -> None:
        self._opening = opening
        self._is_kept = kept
        self._users = 0
        self._opened: asyncio.Future[Resource]
        self._holder: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def use(self) -> AsyncIterator[Resource]:
        while self._holder and self._holder.cancelling() and not self._holder.done():
            await asyncio.wait([self._holder])  # the last opening is still closing
        if self._holder is None or self._holder.done():
            self._opened = asyncio.get_running_loop().create_future()
            self._holder = asyncio.create_task(self._hold(self._opened))
        holder = self._holder
        self._users += 1
        try:
            await either(self._opened, holder)
            if holder.done():
                holder.result()
            yield self._opened.result()
        finally:
            self._users -= 1
            if not (self._users or self._is_kept):
                self._holder.cancel()
                await asyncio.wait([self._holder])

    async def _hold(self, opened: asyncio.Future[Resource]) -> None:
        async with self._opening() as resource:
            opened.set_result(resource)
            await asyncio.Event().wait()
