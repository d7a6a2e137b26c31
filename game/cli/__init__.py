"""The `facedown` command."""

import io
import sys
from contextlib import suppress

from game.core.errors import Failure, Misuse
from net.errors import NetError

FAILED, MISUSED, INTERRUPTED = 1, 2, 130


def main() -> int:
    if getattr(sys, "frozen", False):  # A standalone app's workers start here too.
        import multiprocessing

        multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", line_buffering=True)
    try:
        _run(sys.argv[1:])
    except Misuse as error:
        return _complain(str(error), MISUSED)
    except (Failure, NetError) as error:
        return _complain(str(error), FAILED)
    except KeyboardInterrupt:
        return _complain("Stopped.", INTERRUPTED)
    except BrokenPipeError:  # As in `facedown tables | head -1`.
        with suppress(OSError):
            sys.stdout.close()
        return FAILED
    except Exception as error:
        from game.store.log import report

        return _complain(report(error), FAILED)
    return 0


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
