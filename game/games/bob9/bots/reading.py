"""Reads an opponent's colours from the cards that they show, as far as that has been right.

A player who knows that they are being read can play out of character, and so mislead the reader.
The cards that they show later give this away, and the bot then goes by counting alone.
"""

from math import exp, log

import numpy as np

from game.games.bob9.bots.balance import SLIP, Holdings, Range
from game.games.bob9.bots.progress import Array
from game.games.bob9.cards import Card

FIRST_EVIDENCE, MOST_EVIDENCE = 2.0, 4.0
"""In log odds that reading foretells the opponent's cards better than counting does."""


class Reading:
    """Keeps the evidence for reading one opponent, over the sets and games of a table."""

    def __init__(self) -> None:
        self._evidence = FIRST_EVIDENCE

    def trust(self) -> float:
        return 1 / (1 + exp(-self._evidence))

    def learn(self, read: Range, card: Card) -> None:
        """Takes a range whose chances are those of the reading, and the card that was played."""
        counted = read._replace(chances=_even(read.chances))
        support = log(read.plays(SLIP)[:, card].sum() / counted.plays(SLIP)[:, card].sum())
        self._evidence = min(max(self._evidence + support, -MOST_EVIDENCE), MOST_EVIDENCE)

    def trusted(self, read: Holdings) -> Holdings:
        """Returns chances that lie between those of the reading and of counting."""
        trust = self.trust()
        return read._replace(chances=trust * read.chances + (1 - trust) * _even(read.chances))


def _even(chances: Array) -> Array:
    return np.full_like(chances, 1 / len(chances))
