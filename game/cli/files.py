"""The files that commands write."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.core.errors import Failure, Misuse


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Failure(f"Can't write to {path}: {error.strerror}.") from error


def check_writable(path: Path) -> None:
    """Before the games are played, since afterwards would be too late."""
    with writing(path):
        if path.is_dir() or not path.parent.is_dir():
            cause = "it is a folder" if path.is_dir() else "its folder does not exist"
            raise Misuse(f"Can't write to {path}: {cause}.")
