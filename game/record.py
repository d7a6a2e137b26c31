"""Reads and writes the record, which is a whole match as versioned JSON.

Saves and replays are records.
"""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from game.core.chance import SEED_DIGITS, Outcome
from game.core.errors import BadRecord, quoted
from game.core.options import Value
from game.core.printable import replace_unprintable
from game.core.textfiles import read_text

FORMAT = "facedown-record"
VERSION = 2
"""The latest. A record is written in version 1 unless it has a `forfeit` or an `end`."""
SIZE_LIMIT = 32_000_000
"""For any text but a record as we write it, which is as long as its game."""
OPENING = f'{{"format":"{FORMAT}",'
CAUSE_LIMIT = 200


class Step(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Represents a seat's move, a seat's resignation or forfeit, or an outcome of chance."""

    seat: int | None = None
    move: str | None = None
    resign: int | None = None
    forfeit: int | None = None
    """A resignation after which the others play on, with a bot in that seat."""
    end: Literal["draw", "early", "after this round"] | None = None
    """An ending that the players chose, which the rules alone would not give."""
    chance: Outcome | None = None


class Heading(Struct):
    format: str
    version: int


class Record(Heading, omit_defaults=True):
    """Holds a whole match: its game, options, seed and steps."""

    game: str
    options: dict[str, Value]
    seed: Annotated[str, Meta(max_length=SEED_DIGITS + 1, pattern=r"^-?[0-9]+\Z")]
    """In decimal. As a number, 128 bits would not survive most JSON readers."""
    steps: list[Step]
    appendix: Any = None
    view: Any = None
    """Where a match that was made from a view begins."""

    @property
    def actions(self) -> list[Step]:
        """The moves, resignations and forfeits, without chance."""
        return [step for step in self.steps if step.chance is None]


def write_record(record: Record) -> str:
    return msgspec.json.encode(record).decode()


def cut_record(text: str, actions: int) -> str:
    """Return the record as it stood after that many actions, with none of the later luck."""
    record = read_record(text)
    starts = [number for number, step in enumerate(record.steps) if step.chance is None]
    if actions < len(starts):
        del record.steps[starts[actions] :]
    return write_record(record)


def read_record_file(path: Path) -> str:
    """Return the text of a file that should hold a record. Raises `UnreadableText`."""
    limit = SIZE_LIMIT
    with suppress(OSError):
        if (size := path.stat().st_size) > limit:
            with path.open("rb") as file:
                start = file.read(len(OPENING))
                file.seek(-len(OPENING), os.SEEK_END)
                limit = size if _is_as_written((start + file.read()).decode("latin-1")) else limit
    return read_text(path, limit, "record")


def read_record(text: str) -> Record:
    if not isinstance(text, str):
        raise BadRecord(f"A Facedown record is text, not {quoted(text)}.")
    if len(text) > SIZE_LIMIT and not _is_as_written(text):
        raise BadRecord(f"The record is over the limit of {SIZE_LIMIT // 1_000_000} MB.")
    text = without_fence(text.removeprefix("\ufeff"))
    if not text.strip():
        raise BadRecord("This is not a Facedown record: it is empty.")
    try:
        heading = msgspec.json.decode(text, type=Heading)
        if heading.format == FORMAT and heading.version <= VERSION:
            return msgspec.json.decode(text, type=Record)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        # The decoder's words may quote the file, which anyone could have written.
        cause = replace_unprintable(str(error)[:CAUSE_LIMIT])
        raise BadRecord(f"This is not a whole Facedown record: {cause}") from error
    if heading.format != FORMAT:
        raise BadRecord("This is not a Facedown record.")
    raise BadRecord(
        f"The record is from a newer Facedown (format {heading.version}; this one reads "
        f"{VERSION}). Update Facedown to open it."
    )


def without_fence(text: str) -> str:
    """Return the text without the Markdown fence that a chat puts around it."""
    inner = text.strip()
    if not (inner.startswith("```") and inner.endswith("```")):
        return text
    return inner.strip("`").removeprefix("json")


def _is_as_written(text: str) -> bool:
    return text.startswith(OPENING) and text.endswith(("}", "}\n", "}\r\n"))
