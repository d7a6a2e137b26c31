"""Writes the files that commands produce."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.core.errors import Failure, Misuse
from game.core.output_files import check_access, write_file


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Failure(f"Can't write to {path}: {error.strerror}.") from error


def save_text(path: Path, text: str) -> None:
    with writing(path):
        write_file(path, text.encode())


def check_writable(path: Path) -> None:
    """Check that a file can be written, before the games are played and it is too late."""
    with writing(path):
        if path.is_dir() or not path.parent.is_dir():
            cause = "it is a folder" if path.is_dir() else "its folder does not exist"
            raise Misuse(f"Can't write to {path}: {cause}.")
        check_access(path)


def drop_output() -> None:
    """Give up what could not be printed, or Python would try again as it exits, and complain."""
    with suppress(OSError):
        sys.stdout.close()
