"""Starts a phone's process, and talks to it without ever making the event loop wait."""

import asyncio
import multiprocessing
import pkgutil
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any

from game.core.worker_startup import tie_to_parent
from game.table.phones import pipe

PROGRAM = "game.app.phone.main:run"
"""It is found by name in the new process, so that a host in a terminal loads no pygame."""
UNSENT_LIMIT = 5000
"""A process that leaves so many messages unread has hung."""


class PhoneProcess:
    """Runs the process, with a thread that reads its pipe and one that writes to it.

    The callbacks come on the event loop's thread. The process ends with its parent.
    """

    def __init__(
        self,
        setup: pipe.Setup,
        on_message: Callable[[pipe.FromProcess], None],
        on_exit: Callable[[], None],
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self._on_message, self._on_exit = on_message, on_exit
        self._unsent: SimpleQueue[bytes | None] = SimpleQueue()
        self._lock = threading.Lock()
        self._process: BaseProcess | None = None
        self._is_killed = False
        threading.Thread(target=self._run, args=(setup,), name="phone", daemon=True).start()

    def send(self, message: pipe.ToProcess) -> None:
        if self._unsent.qsize() < UNSENT_LIMIT:
            self._unsent.put(pipe.write(message))
        else:
            self.kill()

    def kill(self) -> None:
        with self._lock:
            self._is_killed = True
            if self._process:
                self._process.kill()

    def _run(self, setup: pipe.Setup) -> None:
        try:
            with suppress(EOFError, OSError):
                self._start_and_read(setup)
        finally:
            self._unsent.put(None)
            self.kill()
            if self._process:
                self._process.join()
            self._loop.call_soon_threadsafe(self._on_exit)

    def _start_and_read(self, setup: pipe.Setup) -> None:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(PROGRAM, theirs), daemon=True)
        with theirs:
            process.start()
        with self._lock:
            self._process = process
            if self._is_killed:
                return
        threading.Thread(target=self._write, args=(ours, setup), name="phone", daemon=True).start()
        # On Windows, the pipe of a process that ends before it has taken its end never closes.
        while ours in wait([ours, process.sentinel]):
            self._loop.call_soon_threadsafe(self._on_message, pipe.read_at_host(ours.recv_bytes()))

    def _write(self, connection: Any, setup: pipe.Setup) -> None:
        with suppress(OSError):
            connection.send(setup)
            while (data := self._unsent.get()) is not None:
                connection.send_bytes(data)


def _serve(program: str, connection: Any) -> None:
    parent = multiprocessing.parent_process()
    assert parent
    tie_to_parent(parent.join)
    with suppress(EOFError, OSError):
        pkgutil.resolve_name(program)(connection.recv(), connection)
