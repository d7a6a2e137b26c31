"""Runs the `facedown` command."""

import errno
import io
import os
import stat
import sys

from game.cli.write_output import drop_output
from game.core.errors import Failure, Misuse
from net.errors import NetError

FAILED, MISUSED, INTERRUPTED = 1, 2, 130


def main() -> int:
    if getattr(sys, "frozen", False):  # A standalone app's workers start here too.
        import multiprocessing

        multiprocessing.freeze_support()
    _prepare_streams()
    try:
        _run(sys.argv[1:])
    except Misuse as error:
        return _complain(str(error), MISUSED)
    except (Failure, NetError) as error:
        return _complain(str(error), FAILED)
    except KeyboardInterrupt:
        return _complain("Stopped.", INTERRUPTED)
    except Exception as error:
        if _is_closed_pipe(error):  # As in `facedown tables | head -1`.
            drop_output()
            return FAILED
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            drop_output()
            return _complain("Can't write: the disk is full.", FAILED)
        from game.store.log import report

        return _complain(report(error), FAILED)
    return 0


def _prepare_streams() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Text in a file or a pipe would lose letters to a Windows code page.
            kept = stream.isatty() or "PYTHONIOENCODING" in os.environ
            encoding = stream.encoding if kept else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace", line_buffering=True)


def _is_closed_pipe(error: Exception) -> bool:
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        # That is all that Windows says of it. A bad path gives the same number, with a file name.
        is_piped = sys.stdout is not None and stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
        return is_piped and error.filename is None
    return isinstance(error, BrokenPipeError)


def _run(arguments: list[str]) -> None:
    # The window opens sooner without the parser, which is slow to load.
    if arguments:
        from game.cli.commands import run

        run(arguments)
    else:
        from game.cli.window import open_window

        open_window()


def _complain(message: str, status: int) -> int:
    line = " ".join(message.split())
    if sys.stderr is None and sys.platform == "win32":  # The app that has no console.
        import pygame

        pygame.display.message_box("Facedown", line, "error")
    else:
        print(f"facedown: {line}", file=sys.stderr)
    return status
