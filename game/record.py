"""The record: a whole match as versioned JSON. Saves and replays are records."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game.core.chance import SEED_DIGITS, Outcome
from game.core.errors import BadRecord, quoted
from game.core.options import Value

FORMAT = "facedown-record"
VERSION = 1
SIZE_LIMIT = 32_000_000
CAUSE_LIMIT = 200


class Step(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A seat's move, a seat's resignation, or an outcome of chance."""

    seat: int | None = None
    move: str | None = None
    resign: int | None = None
    chance: Outcome | None = None


class Heading(Struct):
    format: str
    version: int


class Record(Heading, omit_defaults=True):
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
        """The moves and resignations, without chance."""
        return [step for step in self.steps if step.chance is None]


def write_record(record: Record) -> str:
    return msgspec.json.encode(record).decode()


def read_record(text: str) -> Record:
    if not isinstance(text, str):
        raise BadRecord(f"A Facedown record is text, not {quoted(text)}.")
    if len(text) > SIZE_LIMIT:
        raise BadRecord(f"The record is over the limit of {SIZE_LIMIT // 1_000_000} MB.")
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise BadRecord("This is not a Facedown record: it is empty.")
    try:
        heading = msgspec.json.decode(text, type=Heading)
        if heading.format == FORMAT and heading.version <= VERSION:
            return msgspec.json.decode(text, type=Record)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        # The decoder's words may quote the file, which anyone could have written.
        cause = "".join(c if c.isprintable() else " " for c in str(error)[:CAUSE_LIMIT])
        raise BadRecord(f"This is not a whole Facedown record: {cause}") from error
    if heading.format != FORMAT:
        raise BadRecord("This is not a Facedown record.")
    raise BadRecord(
        f"The record is from a newer Facedown (format {heading.version}; this one reads "
        f"{VERSION}). Update Facedown to open it."
    )
