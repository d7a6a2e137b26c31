"""The one source of luck in a match."""

import secrets
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from game.core.errors import BadRecord, quoted
from game.core.integers import plain

T = TypeVar("T")

SEED_DIGITS = 4000
"""As many as a record holds."""
_SEEDS = 10**SEED_DIGITS

Outcome = int | list[int]
"""The index that `pick` chose, or the order that `shuffled` gave."""


def fresh_seed() -> int:
    return secrets.randbits(128)


def seed_or_fresh(given: object) -> int:
    seed = fresh_seed() if given is None else plain(given)
    if type(seed) is not int:
        raise ValueError(f"A seed is a whole number, not {quoted(given)}.")
    if abs(seed) >= _SEEDS:
        raise ValueError(f"A seed has at most {SEED_DIGITS} digits.")
    return seed


class Chance:
    """A stream of chance events in which the nth depends only on the seed and n.

    So resuming or undoing a game never redraws a card. Outcomes are indexes: rules must offer
    the same items in the same order in every release, or old records stop replaying.
    """

    def __init__(self, seed: int, stored: Iterable[Outcome] = ()) -> None:
        self.seed = seed
        self.outcomes: list[Outcome] = []
        self._stored = list(stored)
        self._count = 0

    def pick(self, items: Sequence[T]) -> T:
        index = self._next_stored()
        if index is None:
            index = self._generator().randrange(len(items))
        elif not isinstance(index, int) or not 0 <= index < len(items):
            raise self._misfit()
        self._keep(index)
        return items[index]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        order = self._next_stored()
        if order is None:
            order = list(range(len(items)))
            self._generator().shuffle(order)
        elif not isinstance(order, list) or sorted(order) != list(range(len(items))):
            raise self._misfit()
        self._keep(order)
        return [items[index] for index in order]

    def _keep(self, outcome: Outcome) -> None:
        self.outcomes.append(outcome)
        self._count += 1

    def _next_stored(self) -> Outcome | None:
        return self._stored[self._count] if self._count < len(self._stored) else None

    def _generator(self) -> Random:
        return Random(f"{self.seed}/{self._count}")

    def _misfit(self) -> BadRecord:
        return BadRecord(f"Chance outcome {self._count + 1} does not fit the game.")


class ForgetfulChance(Chance):
    """The same stream with no outcome kept, so that a game of any length takes no more memory."""

    def _keep(self, outcome: Outcome) -> None:
        self._count += 1
