"""The one source of luck in a match."""

import secrets
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from game.core.errors import BadRecord

T = TypeVar("T")

Outcome = int | list[int]
"""The index that `pick` chose, or the order that `shuffled` gave."""


def fresh_seed() -> int:
    return secrets.randbits(128)


class Chance:
    """A stream of chance events in which the nth depends only on the seed and n.

    So resuming or undoing a game never redraws a card. Outcomes are indexes: rules must offer
    the same items in the same order in every release, or old records stop replaying.
    """

    def __init__(self, seed: int, stored: Iterable[Outcome] = ()) -> None:
        self.seed = seed
        self.outcomes: list[Outcome] = []
        self._stored = list(stored)

    def pick(self, items: Sequence[T]) -> T:
        index = self._next_stored()
        if index is None:
            index = self._generator().randrange(len(items))
        elif not isinstance(index, int) or not 0 <= index < len(items):
            raise self._misfit()
        self.outcomes.append(index)
        return items[index]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        order = self._next_stored()
        if order is None:
            order = list(range(len(items)))
            self._generator().shuffle(order)
        elif not isinstance(order, list) or sorted(order) != list(range(len(items))):
            raise self._misfit()
        self.outcomes.append(order)
        return [items[index] for index in order]

    def _next_stored(self) -> Outcome | None:
        number = len(self.outcomes)
        return self._stored[number] if number < len(self._stored) else None

    def _generator(self) -> Random:
        return Random(f"{self.seed}/{len(self.outcomes)}")

    def _misfit(self) -> BadRecord:
        return BadRecord(f"Chance outcome {len(self.outcomes) + 1} does not fit the game.")
