"""Starts worker processes that leave Ctrl-C to their parent, and end as soon as it lets go."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from game.core.errors import Failure
from game.core.worker_startup import tie_to_parent

T = TypeVar("T")

MOST_WORKERS_PER_CORE = 4
"""More would only fill the memory."""
MOST_WORKERS_ON_WINDOWS = 61
WORKER_ENDED = (
    "A worker process ended without an answer. A bot may have crashed it, or it could not find "
    "a bot's class, which must be in a file. A script that gives `jobs` must call `simulate` "
    "under `if __name__ == '__main__':`."
)


def all_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def worker_pool(workers: int) -> Iterator[Executor]:
    spawning = multiprocessing.get_context("spawn")
    lifeline, held = spawning.Pipe(duplex=False)
    pool = _Pool(min(workers, _most_workers()), spawning, _start_worker, (lifeline,))
    try:
        yield pool
        pool.shutdown()
    except BrokenExecutor as error:
        raise Failure(WORKER_ENDED) from error
    finally:
        held.close()
        pool.shutdown()
        lifeline.close()


def _most_workers() -> int:
    most = MOST_WORKERS_PER_CORE * all_cores()
    return min(most, MOST_WORKERS_ON_WINDOWS) if sys.platform == "win32" else most


class _Pool(ProcessPoolExecutor):
    """Runs jobs in worker processes, and holds Ctrl-C back while one of them starts."""

    def submit(self, job: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        with _interrupts_held():
            future = super().submit(job, *arguments, **named)
        # Before Python 3.12, a pool whose workers end stumbles over a cancelled future.
        future.cancel = lambda: False  # type: ignore[method-assign]
        return future


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Hold Ctrl-C back.

    A worker that starts meanwhile inherits this, so Ctrl-C can't catch it half loaded.
    """
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(lifeline: Any) -> None:
    tie_to_parent(lifeline.recv_bytes)
    sys.stdout = sys.stderr  # What a bot prints must not end up in the report.
