"""Writes the log of unexpected errors."""

import time
import traceback
from pathlib import Path

from game.store import data_folder
from game.store.permissions import make_private_file

LOG_LIMIT = 1_000_000


def log_path() -> Path:
    return data_folder() / "errors.log"


def report(error: BaseException) -> str:
    """Log an error that nothing expected, and give a line for the player.

    Only its type and where it arose are written: its text might name a secret card or a code.
    """
    frames = "".join(traceback.format_tb(error.__traceback__))
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')} {type(error).__name__}\n{frames}\n"
    path, summary = log_path(), f"Something went wrong ({type(error).__name__})."
    try:
        make_private_file(path)
        overgrown = path.stat().st_size > LOG_LIMIT
        with path.open("w" if overgrown else "a", encoding="utf-8") as log:
            log.write(entry)
    except OSError:
        return f"{summary} The log at {path} could not be written."
    return f"{summary} The details are in {path}"
