"""Defines the errors that bad input raises. Each message is fit to show to a player."""

import traceback
from pathlib import Path

QUOTE_LIMIT = 40


class IllegalMove(ValueError):
    """The rules refuse a move. The match is as it was."""


class BadRecord(ValueError):
    """A record can't be read or replayed."""


class Failure(Exception):
    """A command could not do its job."""


class Misuse(Exception):
    """A command was given something that it can't take."""


def quoted(value: object) -> str:
    """Return someone's input, made short and printable for an error message."""
    text = repr(value)
    return text if len(text) <= QUOTE_LIMIT else f"{text[:QUOTE_LIMIT]}..."


def raised(error: BaseException) -> str:
    """Say what was raised and where, as in "raised KeyError at mine.py:12: 'AS'"."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    summary = f"raised {type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"
    return f"{summary}: {error}" if str(error) else summary
