"""Tries several ways at once, and keeps the first that works."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Protocol, TypeVar

from net.errors import NetError, OtherVersion, Unreachable


class Closable(Protocol):
    """This is anything that can be closed, as the result of a losing attempt must be."""

    def close(self) -> None: ...


Way = TypeVar("Way")
Result = TypeVar("Result", bound=Closable)


async def race(
    ways: Sequence[Way],
    attempt: Callable[[Way], Awaitable[Result]],
    stagger: float,
    *,
    final: type[NetError] | tuple[()] = (),
) -> Result:
    """Start each way when one before it has failed or had its head start. Close the losers.

    A `final` error ends the race at once. Any other NetError only rules out its own way.
    """

    async def run(way: Way) -> Result:
        return await attempt(way)

    waiting = list(ways)
    tasks: list[asyncio.Task[Result]] = []
    winner = None
    try:
        while winner is None and (waiting or not all(task.done() for task in tasks)):
            if waiting:
                tasks.append(asyncio.create_task(run(waiting.pop(0))))
            running = [task for task in tasks if not task.done()]
            patience = stagger if waiting else None
            await asyncio.wait(running, timeout=patience, return_when=asyncio.FIRST_COMPLETED)
            winner = next((task for task in tasks if _is_decisive(task, final)), None)
    finally:
        for task in tasks:
            if task is not winner:
                task.cancel()
                task.add_done_callback(_discard)
    if winner is None:
        raise _most_useful_error([task.exception() for task in tasks])
    return winner.result()


async def either(one: asyncio.Future[Any], other: asyncio.Future[Any]) -> None:
    """Wait until one of them is done. Cancelling the wait cancels neither."""
    await asyncio.wait([one, other], return_when=asyncio.FIRST_COMPLETED)


def _is_decisive(task: asyncio.Task[Result], final: type[NetError] | tuple[()]) -> bool:
    """Tell whether an attempt ends the race.

    A success does, and so does a bug, which must not pass for a network failure.
    """
    if not task.done():
        return False
    error = task.exception()
    return isinstance(error, final) or not isinstance(error, NetError)


def _discard(task: asyncio.Task[Result]) -> None:
    if not task.cancelled() and task.exception() is None:
        task.result().close()


def _most_useful_error(errors: list[BaseException | None]) -> BaseException:
    """Pick the error from something that answered, or else that of the likeliest attempt."""
    for kind in (OtherVersion, NetError):
        for error in errors:
            if isinstance(error, kind) and not isinstance(error, Unreachable):
                return error
    return next(filter(None, errors), Unreachable())
