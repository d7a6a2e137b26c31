"""Runs the one event loop for tables and the network, on a thread of its own."""

import asyncio
import threading
from functools import cache
from typing import Any

WINDOWS_INTERNALS = ("IocpProactor.accept", "_ProactorBasePipeTransport._call_connection_lost")
"""The parts of asyncio that report a peer's reset a second time, where nothing can catch it."""


@cache
def background_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    loop.set_exception_handler(_report_unless_repeated)
    threading.Thread(target=loop.run_forever, name="tables", daemon=True).start()
    return loop


def _report_unless_repeated(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    source = repr(context.get("future") or context.get("handle"))
    is_internal = any(name in source for name in WINDOWS_INTERNALS)
    if not (is_internal and isinstance(context.get("exception"), OSError)):
        loop.default_exception_handler(context)
