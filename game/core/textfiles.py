"""Reads a text file however an editor saved it, within a size limit."""

import math
import os
from pathlib import Path

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
"""Given more to choose from, the detector garbles the accents of a short text."""
_NOT_TEXT = "This is not a text file, or it is damaged. Save it as plain text and try again."


class UnreadableText(ValueError):
    """A file is missing, too large or not text. The message is fit to show to a player."""


def typed_path(typed: str | Path) -> Path:
    """Return the path with `~` expanded, which Windows' shells leave to the program."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111 (`Path.expanduser` raises for "~x")


def read_text(path: Path, limit: int, what: str) -> str:
    """Return the text of a file of at most `limit` bytes.

    `what` names it in errors: "deck list".
    """
    try:
        check_size(path.stat().st_size, limit, what)
        with path.open("rb") as file:
            # A pipe or a device has no size until it is read.
            data = file.read(limit + 1)
    except OSError as error:
        raise UnreadableText(f"Can't read {str(path)!r}: {error.strerror}.") from error
    check_size(len(data), limit, what)
    return decode_text(data)


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        most = f"{limit / 1e6:g} MB" if limit >= 1e6 else f"{limit / 1e3:g} kB"
        raise UnreadableText(f"This is too large for a {what}: the limit is {most}.")


def decode_text(data: bytes) -> str:
    """Decode Unicode, with or without a byte order mark, or Windows' Western encoding."""
    from charset_normalizer import from_bytes  # Slow to load, and seldom needed.

    # With any threshold, a title full of symbols is refused as too messy to be text.
    matches = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf)
    # Valid UTF-8 is no accident, however odd it looks. UTF-16 can pass for it, but has zeros.
    utf_8 = (match for match in matches if match.encoding == "utf_8" and b"\0" not in data)
    match = next(utf_8, matches.best())
    if match is None or "\0" in str(match):
        raise UnreadableText(_NOT_TEXT)
    return str(match)
