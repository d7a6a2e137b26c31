"""Values each card of each hand that a seat may hold, against a mix of the opponent's plays."""

import numpy as np

from game.games.bob9.bots.critic import Critic
from game.games.bob9.bots.endgame import BOARDS_SEARCHED, Endgame, choices_of
from game.games.bob9.bots.progress import (
    CARD_COUNT,
    OUTCOMES,
    Array,
    Progress,
    outcome_of,
    points_table,
)

Factors = tuple[list[Array], list[Array]]
"""Each seat's vectors by hand and card, and a matrix for each outcome."""


class Payoffs:
    """Stands for one turn's table of every play against every play, which is never written out.

    The critic's value is a product of two vectors, so the opponent's vectors can be summed first.
    """

    def __init__(
        self, critic: Critic, progress: Progress, board: int, hands: tuple[Array, ...]
    ) -> None:
        """Takes one row of progress, with seat 0 as side 0, and each seat's possible hands."""
        afters = [progress.after(board, outcome) for outcome in range(len(OUTCOMES))]
        factors = _searched if afters[0].boards_left() in BOARDS_SEARCHED else _estimated
        vectors, matrices = factors(critic, afters, hands)
        self._vectors = [each.transpose(1, 0, 2).copy() for each in vectors]
        self._matrices = np.hstack([each.T for each in matrices]), -np.hstack(matrices[::-1])
        self._points = points_table(critic.free_choice)[board]
        self._outcomes = self._marked_outcomes(waste=0)

    def gains(self, seat: int, replies: Array, waste: int = 0) -> Array:
        """Returns the seat's value, by hand and card, and 0 for a card that the hand lacks.

        `replies` is the chance that the opponent has each hand and plays each card. `waste` is
        added to the seat's points, as for a card that goes with the worse board card.
        """
        by_card = np.ascontiguousarray(replies.T, np.float32)[:, None]
        summed = (by_card @ self._vectors[1 - seat])[:, 0]
        by_outcome = (summed @ self._matrices[seat]).reshape(CARD_COUNT * len(OUTCOMES), -1)
        facing = (self._marked_outcomes(waste) if waste else self._outcomes) @ by_outcome
        gains: Array = (self._vectors[seat] @ facing[:, :, None])[:, :, 0].T
        return gains

    def _marked_outcomes(self, waste: int) -> Array:
        """Returns, for each card, a 1 at its outcome against each of the opponent's cards."""
        outcomes = outcome_of(self._points[:, None] + waste, self._points)
        marks: Array = np.eye(len(OUTCOMES), dtype=np.float32)[outcomes]
        return marks.reshape(len(outcomes), -1)


def _estimated(critic: Critic, afters: list[Progress], hands: tuple[Array, ...]) -> Factors:
    sides = zip(hands, (afters[0], afters[0].swapped()), strict=True)
    vectors = [critic.vectors_after(*side) for side in sides]
    return vectors, [critic.matrices(after)[0] for after in afters]


def _searched(critic: Critic, afters: list[Progress], hands: tuple[Array, ...]) -> Factors:
    """Returns vectors that only mark which hand is left, and matrices that hold the values."""
    choices, vectors = [choices_of(each) for each in hands], []
    for cards, left, leads_to in choices:
        marks = np.zeros((len(cards), CARD_COUNT, len(left)), np.float32)
        marks[np.arange(len(cards))[:, None], cards, leads_to] = 1
        vectors.append(marks)
    endgame = Endgame(critic, choices[0].left, choices[1].left)
    return vectors, [endgame.values(after) for after in afters]
