"""Prepares a worker process, whether it thinks for a live table or plays a simulation.

A bot may start processes of its own, and none of them may outlive the worker. On Windows they
share a job, which ends them when the worker ends. Elsewhere they share its process group.
"""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

# From Windows' JOBOBJECT_EXTENDED_LIMIT_INFORMATION, which is 36 words long on a 64-bit system.
EXTENDED_LIMITS, LIMIT_WORDS, FLAGS_WORD, KILL_ON_JOB_CLOSE = 9, 36, 4, 0x2000


def tie_to_parent(wait_for_parent: Callable[[], object]) -> None:
    """Leave Ctrl-C to the parent, and end this process as soon as `wait_for_parent` is over."""

    def wait_and_exit() -> None:
        with suppress(EOFError, OSError):
            wait_for_parent()
        end_group(os.getpid())
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    multiprocessing.current_process().daemon = False  # Or it could start no process.
    # Workers are one to a core, and a bot's matrices are too small to gain by threads.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    _start_group()
    threading.Thread(target=wait_and_exit, daemon=True).start()


def end_group(worker: int) -> None:
    """End all that the worker with this process id has started."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):  # Nothing of it is left.
            os.killpg(worker, signal.SIGKILL)


def _start_group() -> None:
    if sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        limits = (ctypes.c_uint32 * LIMIT_WORDS)()
        limits[FLAGS_WORD] = KILL_ON_JOB_CLOSE
        kernel.SetInformationJobObject(job, EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))  # -1 is this process.
    else:
        os.setpgid(0, 0)
