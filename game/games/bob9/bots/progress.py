"""Holds how far many sets have come, in arrays, for the bots and their trainer alike.

Here a hand is a row that counts each of the 18 cards, and boards count from 0. Side 0 is the player
whose prospects are asked for.
"""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.games.bob9.cards import CARDS, VALUES
from game.games.bob9.moves import card_points
from game.games.bob9.position import TURN_WINS_FOR_A_SET

Array = NDArray[Any]

CARD_COUNT, BOARD_COUNT = len(CARDS), len(VALUES)
ONE_SHORT = TURN_WINS_FOR_A_SET - 1
OUTCOMES = np.array([(1, 0), (1, 1), (0, 1)])
"""The turn wins that each side gains, as side 0 wins a turn, ties it or loses it."""


class Progress(NamedTuple):
    """Holds all but the hands of some sets, one in each row. All have as many boards left."""

    boards: Array
    """1 for each board that is still to be played, the one on show included."""
    turn_wins: Array
    """By side. A level score past four counts as four all, since the next lead ends the set."""
    set_point: Array
    """By side, 1 if this set would win it the game, so that extras are worth nothing to it."""

    def boards_left(self) -> int:
        return int(self.boards[0].sum())

    def is_won(self) -> Array:
        won: Array = self.turn_wins.max(1) > ONE_SHORT
        return won

    def rows(self, chosen: Array) -> "Progress":
        return Progress(*(field[chosen] for field in self))

    def swapped(self) -> "Progress":
        """Returns the same sets as the other side sees them."""
        return Progress(self.boards, self.turn_wins[:, ::-1], self.set_point[:, ::-1])

    def after(self, board: Array | int, outcome: Array | int) -> "Progress":
        """Returns the sets after a turn, whose outcome is a row of `OUTCOMES`."""
        boards, turn_wins = self.boards.copy(), self.turn_wins + OUTCOMES[outcome]
        boards[np.arange(len(boards)), board] = 0
        turn_wins[turn_wins.min(1) > ONE_SHORT] = ONE_SHORT
        return Progress(boards, turn_wins, self.set_point)


def outcome_of(own_points: Array, other_points: Array) -> Array:
    """Returns the row of `OUTCOMES` for turns with these points."""
    outcome: Array = 1 + np.sign(own_points - other_points)
    return outcome


@cache
def points_table(free_choice: bool) -> Array:
    """Returns what each card scores at best, by board and then by card."""
    return np.array([card_points(board, free_choice) for board in VALUES], np.int8)


def softmax(logits: Array, hands: Array) -> Array:
    """Returns a share for each card that the hands hold, which grows with its logit."""
    logits = np.where(hands > 0, logits, -np.inf)
    shares: Array = np.exp(logits - logits.max(-1, keepdims=True))
    shares /= shares.sum(-1, keepdims=True)
    return shares
