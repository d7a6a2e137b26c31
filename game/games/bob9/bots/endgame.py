"""Works out the values of a set's last three turns by search, with both hands open.

So near the end, a single point decides a set, and the critic's smooth estimate is too coarse.
"""

from typing import NamedTuple

import numpy as np

from game.games.bob9.bots.critic import Critic
from game.games.bob9.bots.equilibrium import solve_open
from game.games.bob9.bots.progress import (
    CARD_COUNT,
    OUTCOMES,
    Array,
    Progress,
    outcome_of,
    points_table,
)

BOARDS_SEARCHED = (2, 3)
"""With fewer left, the critic is exact."""
ROUNDS = 12


class Choices(NamedTuple):
    """Holds the cards of some hands, one hand in each row, and what each card leaves."""

    cards: Array
    left: Array
    """The distinct hands that can be left."""
    leads_to: Array
    """For each of `cards`, a row of `left`."""


def choices_of(hands: Array) -> Choices:
    in_a_row = np.tile(np.arange(CARD_COUNT), len(hands)).repeat(hands.ravel().astype(int))
    cards = in_a_row.reshape(len(hands), -1)
    left = (hands[:, None] - np.eye(CARD_COUNT, dtype=np.float32)[cards]).reshape(-1, CARD_COUNT)
    numbers = left @ 3.0 ** np.arange(CARD_COUNT)  # A hand has at most two of a card.
    _, firsts, rows = np.unique(numbers, return_index=True, return_inverse=True)
    return Choices(cards, left[firsts], rows.reshape(cards.shape))


class Endgame:
    """Values every pair of some hands of side 0 and side 1."""

    def __init__(self, critic: Critic, own: Array, other: Array) -> None:
        self._critic, self._points = critic, points_table(critic.free_choice)
        self._own, self._other = choices_of(own), choices_of(other)
        self._next_turn: Endgame | None = None
        self._known: dict[bytes, Array] = {}

    def values(self, progress: Progress) -> Array:
        """Returns side 0's value, by its hand and the other's. `progress` has one row."""
        key = progress.boards.tobytes() + progress.turn_wins.tobytes()
        if key not in self._known:
            if progress.is_won()[0]:
                shape = len(self._own.cards), len(self._other.cards)
                values = np.full(shape, self._critic.final_values(progress)[0])
            elif progress.boards_left() == 2:
                first, last = np.flatnonzero(progress.boards[0]).tolist()
                orders = (first, last), (last, first)
                values = np.mean([self._two_turns(progress, *order) for order in orders], 0)
            else:
                values = self._solved(progress)
            self._known[key] = values.astype(np.float32)
        return self._known[key]

    def _solved(self, progress: Progress) -> Array:
        """Solves the next turn on each board, for all pairs of hands at once."""
        own, other = self._own, self._other
        self._next_turn = self._next_turn or Endgame(self._critic, own.left, other.left)
        payoffs = []
        for board in np.flatnonzero(progress.boards[0]).tolist():
            afters = (progress.after(board, outcome) for outcome in range(len(OUTCOMES)))
            values = np.array([self._next_turn.values(after) for after in afters])
            points = self._points[board]
            outcomes = outcome_of(*_crossed(points[own.cards], points[other.cards]))
            payoffs.append(values[outcomes, *_crossed(own.leads_to, other.leads_to)])
        by_cards = np.stack(payoffs, 2)
        games = by_cards.reshape(*by_cards.shape[:2], -1)
        hands = np.ones(games[:, 0].T.shape), np.ones(games[0].T.shape)
        solved: Array = solve_open(hands, games, ROUNDS)[1].reshape(by_cards.shape[2:]).mean(0)
        return solved

    def _two_turns(self, progress: Progress, first: int, last: int) -> Array:
        """Returns the values if the two boards come in this order."""
        outcomes = np.indices((len(OUTCOMES), len(OUTCOMES))).reshape(2, -1)
        middle = progress.rows(np.zeros_like(outcomes[0])).after(first, outcomes[0])
        final_values = self._critic.final_values
        results = np.where(
            middle.is_won(), final_values(middle), final_values(middle.after(last, outcomes[1]))
        )
        own, other = (
            _two_plans(self._points[first][cards], self._points[last][cards])
            for cards in (self._own.cards, self._other.cards)
        )
        now, then = (outcome_of(*_crossed(own[turn], other[turn])) for turn in (0, 1))
        return _value_of_two_by_two(results.astype(np.float32).take(len(OUTCOMES) * now + then))


def _crossed(own: Array, other: Array) -> tuple[Array, Array]:
    """Turns two arrays by hand and card into ones by own card, other card, own hand, other hand."""
    return own.T[:, None, :, None], other.T[None, :, None, :]


def _two_plans(now: Array, then: Array) -> tuple[Array, Array]:
    """Returns each hand's points on two boards if it serves the first best, and if the second.

    No other way to play two turns can be better than both.
    """
    slots, never = np.arange(now.shape[1]), np.iinfo(now.dtype).max
    then_after_best = np.where(slots == now.argmin(1)[:, None], never, then).min(1)
    now_before_best = np.where(slots == then.argmin(1)[:, None], never, now).min(1)
    return np.stack((now.min(1), now_before_best), 1), np.stack((then_after_best, then.min(1)), 1)


def _value_of_two_by_two(payoffs: Array) -> Array:
    (a, b), (c, d) = payoffs
    values: Array = payoffs.min(1).max(0)
    must_mix = values < payoffs.max(0).min(0)
    np.divide(a * d - b * c, a + d - b - c, out=values, where=must_mix)
    return values
