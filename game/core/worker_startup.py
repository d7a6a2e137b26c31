"""Prepares a worker process, whether it thinks for a live table or plays a simulation."""

import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress


def tie_to_parent(wait_for_parent: Callable[[], object]) -> None:
    """Leave Ctrl-C to the parent, and end this process as soon as `wait_for_parent` is over."""

    def wait_and_exit() -> None:
        with suppress(EOFError, OSError):
            wait_for_parent()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait_and_exit, daemon=True).start()
