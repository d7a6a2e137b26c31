"""Learns an opponent's habits from the cards that they show, over the sets and games of a table.

The opponent is taken to pick a card by how much each of its traits tempts them: that a balanced
player would pick it, that it scores few points, that it is the worst in the hand, and so on. A
trait may count differently early in a set, and when a set is at stake. The temptations start as
those of a good player, and each card that is shown corrects them, as in a Kalman filter.
"""

from math import exp, log
from typing import NamedTuple

import numpy as np

from game.games.bob9.bots.balance import SLIP, Balance, Range
from game.games.bob9.bots.progress import ONE_SHORT, Array, points_table, softmax
from game.games.bob9.cards import Card

TRAITS, STAGES = 9, 3
FIRST_TEMPTATIONS = (0.3, 1)
"""Those of a good player, for the first two traits. The rest begin at 0."""
SPREAD = np.outer((1, 0.5, 0.4), (0.4, 0.7, 2.5, 1.5, 1, 1, 1, 1, 1)).ravel()
"""How far each temptation may lie from a good player's, before anything is known."""
POINTS_UNIT, REGRET_UNIT, MOST_REGRET = 3, 0.1, 0.5
MIDDLING_BOARDS_LEFT = 6
LEAST_SHARE = 0.02
"""It keeps a card that a balanced player never picks from seeming impossible."""
DRIFT = 0.03
"""The share of what has been learned that is doubted again after each turn, since people change."""
FIRST_EVIDENCE, MOST_EVIDENCE = 2.0, 6.0
"""In log odds that the habits foretell the opponent better than balanced play does."""


class Forecast(NamedTuple):
    """Says what the opponent's habits would play this turn."""

    range: Range
    traits: Array
    """By hand, card and trait."""
    if_balanced: Array
    """The chance of each card from a balanced player."""


class Habits:
    def __init__(self) -> None:
        self._temptations = np.zeros(TRAITS * STAGES)
        self._temptations[: len(FIRST_TEMPTATIONS)] = FIRST_TEMPTATIONS
        self._precision = np.diag(SPREAD**-2)
        self._evidence = FIRST_EVIDENCE

    def trust(self) -> float:
        """Returns the chance that the opponent has these habits, and does not play in balance."""
        return 1 / (1 + exp(-self._evidence))

    def forecast(self, balance: Balance, seat: int) -> Forecast:
        balanced, traits = balance.ranges[seat], _traits(balance, seat)
        mixes = softmax(traits @ self._temptations, balanced.hands)
        return Forecast(balanced._replace(mixes=mixes), traits, balanced.plays(SLIP).sum(0))

    def learn(self, forecast: Forecast, card: Card) -> None:
        """Takes in the card that was played. The evidence counts only what was foretold."""
        mixes, holders = forecast.range.mixes, forecast.range.plays(SLIP)[:, card]
        support = log(holders.sum() / forecast.if_balanced[card])
        self._evidence = min(max(self._evidence + support, -MOST_EVIDENCE), MOST_EVIDENCE)

        holders /= holders.sum()
        unusual = forecast.traits - mixes[:, None] @ forecast.traits
        flat = unusual.reshape(-1, TRAITS * STAGES)
        information = (flat.T * (holders[:, None] * mixes).ravel()) @ flat
        self._precision += information + DRIFT * (np.diag(SPREAD**-2) - self._precision)
        self._temptations += np.linalg.solve(self._precision, holders @ unusual[:, card])


def _traits(balance: Balance, seat: int) -> Array:
    """Returns each card's traits in each hand: plain, by how early it is, and by the stakes."""
    (hands, _, mixes), other = balance.ranges[seat], balance.ranges[1 - seat]
    table, boards = points_table(balance.situation.free_choice), balance.progress.boards[0]
    now = table[balance.situation.board]
    later = (boards @ table - now) / max(boards.sum() - 1, 1)
    better, worse = hands @ (now[:, None] < now), hands @ (now[:, None] > now)
    faced = other.chances @ other.hands
    share_beaten = faced @ (now[:, None] >= now) / faced.sum()
    by_name = {
        "balanced": np.log(mixes + LEAST_SHARE),
        "sound": -balance.regrets(seat).clip(0, MOST_REGRET) / REGRET_UNIT,
        "good now": -now / POINTS_UNIT,
        "poor later": later / POINTS_UNIT,
        "best": better == 0,
        "second best": better == 1,
        "among the best three": better < 3,
        "worst": worse == 0,
        "hard to beat": 2 * share_beaten**3,
    }
    traits = np.stack(np.broadcast_arrays(*by_name.values()), 2)
    earliness = (boards.sum() - MIDDLING_BOARDS_LEFT) / 3
    is_at_stake = balance.progress.turn_wins.max() >= ONE_SHORT
    return np.concatenate((traits, earliness * traits, is_at_stake * traits), 2)
