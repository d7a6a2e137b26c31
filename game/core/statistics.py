"""Defines what a game counts while it is played, for a simulation's report and for the profile."""

from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple


class Measure(NamedTuple):
    """Describes a column of the report: an amount, divided by the occasions for it."""

    name: str
    share: bool = False
    """Whether it is a part of a whole, to be shown as a percentage."""


class Section(NamedTuple):
    """Represents a table of the report.

    Rows and columns in which nothing was counted are left out.
    """

    key: str
    title: str
    measures: tuple[Measure, ...]
    rows: tuple[str, ...] = ()
    """With none, there is a row for each bot, and a count names its seat."""


Cell = tuple[str, str | int, str]
"""A section's key, a row, and a measure's name."""
Counts = dict[Cell, tuple[float, float]]
"""Each cell's amount, and its number of occasions."""


class Statistics:
    """Watches one game as a spectator. Its memory must not grow as the game goes on."""

    SECTIONS: ClassVar[tuple[Section, ...]] = ()
    EVENTS: ClassVar[frozenset[type]] = frozenset()
    """The kinds of event that `note` is told."""
    PROFILE: ClassVar[Mapping[str, tuple[Section, Measure]]] = {}
    """The few figures of a seat that a player's profile shows, by their stored names."""

    def __init__(self) -> None:
        self.counts: Counts = {}

    def note(self, event: Any) -> None:
        """Count what has just happened."""

    def finish(self, view: Any) -> None:
        """Count what the end of the game shows."""

    def profile(self, seat: int) -> list[tuple[str, float, float]]:
        """Return each of a seat's figures for the profile: its name, amount and occasions."""
        cells = {name: (part.key, seat, each.name) for name, (part, each) in self.PROFILE.items()}
        return [(name, *self.counts[cell]) for name, cell in cells.items() if cell in self.counts]

    def count(
        self, section: Section, row: str | int, measure: Measure, amount: float, out_of: float = 1
    ) -> None:
        cell = (section.key, row, measure.name)
        so_far, occasions = self.counts.get(cell, (0, 0))
        self.counts[cell] = (so_far + amount, occasions + out_of)
