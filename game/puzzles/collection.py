"""Reads and writes a game's file of puzzles, and says which of them each day has."""

import gzip
import inspect
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.core.game import Game
from game.search.puzzle import Puzzle

AnyPuzzle = Puzzle[Any, Any]

FILE_NAME = "puzzles.json.gz"
GRADES = ("Easy", "Medium", "Hard")
WEEK = (0, 0, 1, 1, 1, 2, 2)
"""The grade of each day from Monday. A file holds whole weeks, in the order of their days."""
A_MONDAY = date(2026, 12, 28)
"""A day with a file's first puzzle. The file repeats from there, both forwards and backwards."""


def grade_of(day: date) -> str:
    return GRADES[WEEK[day.weekday()]]


class Entry(Struct, frozen=True, omit_defaults=True):
    """Holds one puzzle as it is stored."""

    view: msgspec.Raw
    obvious: str
    """The move that most people would try first, which fails."""
    turns: int = 0


class Collection:
    """Holds one game's puzzles. Their file lies beside the module that defines their kind."""

    def __init__(self, game: Game, kind: type[AnyPuzzle]) -> None:
        self.game = game
        self.kind = kind
        self.path = Path(inspect.getfile(kind)).with_name(FILE_NAME)

    def entries(self) -> list[Entry]:
        return msgspec.json.decode(gzip.decompress(self.path.read_bytes()), type=list[Entry])

    def entry_of(self, day: date) -> Entry:
        entries = self.entries()
        return entries[(day - A_MONDAY).days % len(entries)]

    def of_day(self, day: date) -> AnyPuzzle:
        return self.puzzle(self.entry_of(day))

    def puzzle(self, entry: Entry) -> AnyPuzzle:
        fields = msgspec.json.decode(entry.view) | self.kind.constant_fields()
        return self.kind(msgspec.convert(fields, self.game.view), entry.turns)

    def entry(self, puzzle: AnyPuzzle, obvious: str) -> Entry:
        fields = msgspec.structs.asdict(puzzle.view)
        for name in self.kind.constant_fields():
            del fields[name]
        return Entry(msgspec.Raw(msgspec.json.encode(fields)), obvious, puzzle.turns)

    def write(self, entries: Sequence[Entry]) -> None:
        self.path.write_bytes(gzip.compress(msgspec.json.encode(entries), mtime=0))
