"""Defines how a game becomes numbers, for those who train a network on it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from typing import Generic

from game.core.rules import ViewT


class Encoding(ABC, Generic[ViewT]):
    """Gives a game's moves a fixed list of actions, and turns its views into numbers.

    Both are as the viewer sees the table, so that one network can play every seat.
    """

    @abstractmethod
    def actions(self, view: ViewT) -> Iterable[str]:
        """Name every action of a game with this view's options, in an order that never varies."""

    def action_of(self, view: ViewT, move: str) -> str:
        """Name the action of a legal move. No two legal moves have the same one."""
        return move

    @abstractmethod
    def features(self, view: ViewT) -> Iterator[float]:
        """Yield numbers from 0 to 1: as many for each view of a game with these options."""


def one_hot(value: object, choices: Iterable[object]) -> Iterator[float]:
    return (choice == value for choice in choices)


def counts(items: Iterable[Hashable], kinds: Iterable[Hashable], most: int = 1) -> Iterator[float]:
    """Yield how many of each kind there are, as shares of `most`."""
    counted = Counter(items)
    return (share(counted[kind], most) for kind in kinds)


def share(amount: float, most: float) -> float:
    return min(max(amount / most, 0), 1)


def lead(own: float, other: float, scale: float) -> float:
    """Return 0.5 for equal scores, 0.75 for a lead of `scale`, and nearly 1 for a vast one."""
    return 0.5 + (own - other) / (2 * (abs(own - other) + scale))


def seats_from(seat: int | None, seats: int) -> list[int]:
    """List the seats, beginning with the viewer's."""
    return [((seat or 0) + step) % seats for step in range(seats)]
