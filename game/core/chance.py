"""Provides the one source of luck in a match."""

import secrets
from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from random import Random
from typing import Self, TypeVar

from game.core.errors import BadRecord, quoted
from game.core.numpy_ints import plain

T = TypeVar("T")

SEED_DIGITS = 4000
"""As many as a record holds."""
_SEEDS = 10**SEED_DIGITS

Outcome = int | list[int]
"""The index that `pick` chose, or the order that `shuffled` gave."""
Stream = tuple[str | int, ...]
"""Names one series of chance events, such as a seat's draws. The main one is ()."""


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
    """Gives chance events in streams. The nth of a stream depends only on the seed and n.

    So resuming or undoing a game never redraws a card, provided that luck which a move may or may
    not call for has a stream of its own. Outcomes are indexes, kept in the order that they fell:
    rules must offer the same items in the same order in every release, or old records stop
    replaying.
    """

    def __init__(self, seed: int, stored: Iterable[Outcome] = ()) -> None:
        self.seed = seed
        self.outcomes: list[Outcome] = []
        self._stored = list(stored)
        self._count = 0
        self._counts_by_stream: Counter[Stream] = Counter()

    def __deepcopy__(self, memo: object) -> Self:
        """Copy quickly, by sharing the outcomes, since none of them ever changes."""
        twin = copy(self)
        twin.outcomes, twin._counts_by_stream = self.outcomes.copy(), self._counts_by_stream.copy()
        return twin

    def pick(self, items: Sequence[T], *stream: str | int) -> T:
        index = self._next_stored()
        if index is None:
            index = self._generator(stream).randrange(len(items))
        elif not isinstance(index, int) or not 0 <= index < len(items):
            raise self._misfit()
        self._advance(stream, index)
        return items[index]

    def shuffled(self, items: Sequence[T], *stream: str | int) -> list[T]:
        order = self._next_stored()
        if order is None:
            order = list(range(len(items)))
            self._generator(stream).shuffle(order)
        elif not isinstance(order, list) or sorted(order) != list(range(len(items))):
            raise self._misfit()
        self._advance(stream, order)
        return [items[index] for index in order]

    def _advance(self, stream: Stream, outcome: Outcome) -> None:
        self._count += 1
        self._counts_by_stream[stream] += 1
        self._keep(outcome)

    def _keep(self, outcome: Outcome) -> None:
        self.outcomes.append(outcome)

    def _next_stored(self) -> Outcome | None:
        return self._stored[self._count] if self._count < len(self._stored) else None

    def _generator(self, stream: Stream) -> Random:
        return Random("/".join(map(str, (self.seed, *stream, self._counts_by_stream[stream]))))

    def _misfit(self) -> BadRecord:
        return BadRecord(f"Chance outcome {self._count + 1} does not fit the game.")


class ForgetfulChance(Chance):
    """Gives the same luck but keeps no outcome, so that a long game takes no more memory."""

    def _keep(self, outcome: Outcome) -> None:
        pass
