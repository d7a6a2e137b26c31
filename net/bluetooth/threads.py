"""Runs the system's blocking Bluetooth calls off the event loop."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

Result = TypeVar("Result")


async def in_thread(call: Callable[[], Result]) -> Result:
    """Run a call in a thread.

    Unlike with `asyncio.to_thread`, a call that nobody waits for doesn't delay the program's end.
    """
    outcome: Future[Result] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(call())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, name="bluetooth", daemon=True).start()
    return await asyncio.wrap_future(outcome)
