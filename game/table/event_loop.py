"""The one event loop, on a thread of its own, where tables and the network run."""

import asyncio
import threading
from functools import cache


@cache
def background_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="tables", daemon=True).start()
    return loop
