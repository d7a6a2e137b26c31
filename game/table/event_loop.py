"""Runs the one event loop for tables and the network, on a thread of its own."""

import asyncio
import threading
from functools import cache
from queue import SimpleQueue
from typing import Any

WINDOWS_INTERNALS = ("IocpProactor.accept", "_ProactorBasePipeTransport._call_connection_lost")
"""The parts of asyncio that report a peer's reset a second time, where nothing can catch it."""


@cache
def background_loop() -> asyncio.AbstractEventLoop:
    made: SimpleQueue[asyncio.AbstractEventLoop] = SimpleQueue()
    threading.Thread(target=_run_loop, args=(made,), name="tables", daemon=True).start()
    return made.get()


def _run_loop(made: SimpleQueue[asyncio.AbstractEventLoop]) -> None:
    # Made on the main thread, Windows' loop would have Ctrl-C write to its socket, which can fail.
    loop = asyncio.new_event_loop()
    loop.set_exception_handler(_report_unless_repeated)
    made.put(loop)
    loop.run_forever()


def _report_unless_repeated(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    source = repr(context.get("future") or context.get("handle"))
    is_internal = any(name in source for name in WINDOWS_INTERNALS)
    if not (is_internal and isinstance(context.get("exception"), OSError)):
        loop.default_exception_handler(context)
