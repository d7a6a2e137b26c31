"""Defines the moments of a finished game's story, and picks those that the result tells."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.screens.base.seat_names import Names

MOST_MOMENTS = 3
DECISIVE = 100
"""The weight of the moment that settled the game. The others weigh about 1 to 10."""
READERS_BONUS = 3
"""At a large table, people care most for what they did themselves."""


class Moment(NamedTuple):
    """Holds one thing that happened, which everyone at the table may know once the game is over."""

    order: tuple[int, ...]
    """Sorts the moments by time."""
    when: str
    """As the game's log counts, such as "Turn 12"."""
    seat: int
    """Whose moment it was."""
    text: str
    kind: str
    """A story has at most one moment of a kind."""
    weight: float


def best_moments(moments: Iterable[Moment], count: int = MOST_MOMENTS) -> list[Moment]:
    """Returns the weightiest moments in the order of time. Of two equals, the later is told."""
    chosen: list[Moment] = []
    for moment in sorted(moments, key=lambda each: (each.weight, each.order), reverse=True):
        if not any(moment.kind == other.kind or moment.order == other.order for other in chosen):
            chosen.append(moment)
    return sorted(chosen[:count], key=lambda each: each.order)


def favouring_reader(moments: Iterable[Moment], names: Names) -> Iterator[Moment]:
    for moment in moments:
        bonus = READERS_BONUS * names.is_reader(moment.seat)
        yield moment._replace(weight=moment.weight + bonus)


def lasting_lead(
    unit: str, points: Mapping[int, Sequence[float]], totals: Sequence[float], names: Names
) -> Iterator[Moment]:
    """Gives the round in which the leader went ahead for good, if it is among those of `points`.

    `points` has the latest rounds by their numbers, and `totals` the scores after the last.
    """
    leader, last = _sole_leader(totals), max(points, default=0)
    if leader is None or last < 2:
        return
    for number in sorted(points, reverse=True):
        totals = [round(total - won, 6) for total, won in zip(totals, points[number], strict=True)]
        if _sole_leader(totals) != leader:
            how = "at the very end" if number == last else "and kept it"
            text = f"{names[leader]} took the lead {how}."
            yield Moment((number, DECISIVE), f"{unit} {number}", leader, text, "lead", DECISIVE)
            return


def _sole_leader(totals: Sequence[float]) -> int | None:
    return totals.index(max(totals)) if totals.count(max(totals)) == 1 else None
