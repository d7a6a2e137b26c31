"""Solves one turn, in which both players choose a card at once.

The method is predictive regret matching. Each hand plays more often the cards that would have done
better, and the average of its mixes nears an equilibrium.
"""

from collections.abc import Callable

import numpy as np

from game.games.bob9.bots.progress import Array

Gains = Callable[[Array, Array], Array]
"""From a player's own mixes and the opponent's, what each card would gain in each hand."""

LEAST_REGRET = 1e-9
"""It keeps a hand that regrets nothing from dividing by zero."""


class Mixer:
    """Learns a mix of cards for each of a player's hands."""

    def __init__(self, hands: Array) -> None:
        # Sums over a hand's cards are much quicker with the arrays laid out card by card.
        self._held = np.asfortranarray(hands > 0, np.float32)
        self._least = LEAST_REGRET * self._held
        self._regrets, self._history = np.zeros_like(self._held), np.zeros_like(self._held)
        self.mixes = _shares(self._held)

    def learn(self, gains: Array, weight: float) -> None:
        regrets = (gains - (gains * self.mixes).sum(1, keepdims=True)) * self._held
        self._regrets = np.maximum(self._regrets + regrets, self._least)
        self.mixes = _shares(np.maximum(self._regrets + regrets, self._least))
        self._history += weight * self.mixes

    def average(self) -> Array:
        return _shares(self._history)


def solve(hands: tuple[Array, Array], gains: tuple[Gains, Gains], rounds: int) -> list[Array]:
    """Returns, for each player, how often each hand plays each card."""
    first, second = (Mixer(each) for each in hands)
    for number in range(1, rounds + 1):
        # The early rounds are guesswork, so the later ones count for far more.
        first.learn(gains[0](first.mixes, second.mixes), number**2)
        second.learn(gains[1](second.mixes, first.mixes), number**2)
    return [first.average(), second.average()]


def solve_open(
    hands: tuple[Array, Array], payoffs: Array, rounds: int
) -> tuple[list[Array], Array]:
    """Solves many separate turns with open hands. Returns the mixes, and the first player's values.

    `payoffs` is the first player's gain, by its card, the other's card and the turn.
    """

    def first_gains(_: Array, replies: Array) -> Array:
        gains: Array = np.einsum("acn,cn->an", payoffs, replies.T).T
        return gains

    def second_gains(_: Array, replies: Array) -> Array:
        gains: Array = -np.einsum("acn,an->cn", payoffs, replies.T).T
        return gains

    mixes = solve(hands, (first_gains, second_gains), rounds)
    return mixes, (mixes[0] * first_gains(*mixes)).sum(1)


def _shares(weights: Array) -> Array:
    shares: Array = weights / weights.sum(1, keepdims=True)
    return shares
