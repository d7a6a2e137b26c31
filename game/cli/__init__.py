"""Runs the `facedown` command."""

import errno
import io
import os
import sys

from game.cli.files import drop_output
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
    except BrokenPipeError:  # As in `facedown tables | head -1`.
        drop_output()
        return FAILED
    except Exception as error:
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            drop_output()
            return _complain("Can't write: the disk is full.", FAILED)
        from game.store.log import report

        return _complain(report(error), FAILED)
    return 0


def _prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A deck list or JSON in a file would lose letters to a Windows code page.
            kept = stream.isatty() or "PYTHONIOENCODING" in os.environ
            encoding = stream.encoding if kept else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace", line_buffering=True)


def _run(arguments: list[str]) -> None:
    # The window opens sooner without the parser, which is slow to load.
    if arguments:
        from game.cli.commands import run

        run(arguments)
    else:
        from game.cli.window import open_window

        open_window()


def _complain(message: str, status: int) -> int:
    print(f"facedown: {' '.join(message.split())}", file=sys.stderr)
    return status
