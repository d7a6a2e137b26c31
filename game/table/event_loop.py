"""Runs the one event loop for tables and the network, on a thread of its own."""

import asyncio
import threading
from functools import cache


@cache
def background_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="tables", daemon=True).start()
    return loop
