"""Values a set between two turns, with a small network that `tools/train/bob9` has trained.

A value is 1 for a set that side 0 wins and -1 for one that it loses, plus what the winner's extras
are worth in the next set. The network turns each hand, apart from the other, into a short vector.
Each score has a matrix, and the value is the product `own @ matrix @ other`. So a bot can weigh all
that it may hold against all that its opponent may, a million pairs, from two thousand vectors.

Every vector begins with 1, so that a matrix can hold the exact value of a set that is over. With
one board left, the rest of the vector marks the hand's best points, and the value is exact too.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from game.games.bob9.bots.progress import (
    BOARD_COUNT,
    CARD_COUNT,
    ONE_SHORT,
    OUTCOMES,
    Array,
    Progress,
    outcome_of,
    points_table,
)
from game.search.weights import read_weights

VECTOR_SIZE = 32
LAYERS = 3
SCORES = ONE_SHORT + 1
"""How many turn wins a side may have in a set that goes on, from none."""
MIDDLING_POINTS, POINTS_UNIT = 7, 3


class Critic:
    """Holds the network for one setting of `free_choice`."""

    def __init__(self, weights: Mapping[str, Array], free_choice: bool) -> None:
        self.free_choice = free_choice
        self._extras_worth = weights["extras_worth"]
        self._matrices = weights["matrices"].reshape(SCORES, SCORES, VECTOR_SIZE, VECTOR_SIZE)
        self._layers = [
            (weights[f"layers.{layer}.weight"].T.copy(), weights[f"layers.{layer}.bias"])
            for layer in range(LAYERS)
        ]

    def vectors(self, hands: Array, progress: Progress) -> Array:
        """Returns a vector for each hand of side 0. One row of progress can serve all hands."""
        vectors = np.zeros((len(hands), VECTOR_SIZE), np.float32)
        vectors[:, 0] = 1
        if progress.boards_left() == 1:
            scored = points_table(self.free_choice)[progress.boards.argmax(1)]
            best = np.where(hands > 0, scored, VECTOR_SIZE - 1).min(1)
            vectors[np.arange(len(hands)), best] = 1
        elif progress.boards_left():
            signal = network_inputs(hands, progress, self.free_choice)
            for number, (matrix, bias) in enumerate(self._layers):
                signal = (np.maximum(signal, 0, out=signal) if number else signal) @ matrix
                signal += bias
            vectors[:, 1:] = signal
        return vectors

    def matrices(self, progress: Progress) -> Array:
        """Returns the matrix of each set."""
        own, other = progress.turn_wins.clip(max=ONE_SHORT).T
        table = self._matrices if progress.boards_left() > 1 else _last_turn_matrices()
        matrices: Array = table[own, other]
        if (is_over := progress.is_won() | (not progress.boards_left())).any():
            matrices[is_over] = 0
            matrices[is_over, 0, 0] = self.final_values(progress.rows(is_over))
        return matrices

    def vectors_after(self, hands: Array, progress: Progress) -> Array:
        """Returns, by hand and card, the vector of the hand without that card, or else zeros."""
        rows, cards = np.nonzero(hands)
        left = hands[rows]
        left[np.arange(len(rows)), cards] -= 1
        vectors = np.zeros((len(hands), CARD_COUNT, VECTOR_SIZE), np.float32)
        progress = progress.rows(rows) if len(progress.boards) > 1 else progress
        vectors[rows, cards] = self.vectors(left, progress)
        return vectors

    def turn_values(self, own: Array, other: Array, progress: Progress, board: Array) -> Array:
        """Returns, for each set, the value after each card of side 0 against each of side 1."""
        afters = [progress.after(board, outcome) for outcome in range(len(OUTCOMES))]
        firsts = self.vectors_after(own, afters[0])
        seconds = self.vectors_after(other, afters[0].swapped()).transpose(0, 2, 1).copy()
        scored = points_table(self.free_choice)[board]
        outcomes = outcome_of(scored[:, :, None], scored[:, None])
        values = np.zeros(outcomes.shape, np.float32)
        for outcome, after in enumerate(afters):
            values += (firsts @ self.matrices(after) @ seconds) * (outcomes == outcome)
        return values

    def final_values(self, progress: Progress) -> Array:
        """Returns the values of sets that are over."""
        takes_extras = ((progress.turn_wins > ONE_SHORT) * (1 - progress.set_point)).sum(1)
        lead = np.sign(progress.turn_wins[:, 0] - progress.turn_wins[:, 1])
        values: Array = lead * (1 + takes_extras * (progress.boards @ self._extras_worth))
        return values


def weights_file(free_choice: bool) -> Path:
    return Path(__file__).with_name(f"critic{'_free_choice' if free_choice else ''}.npz")


@cache
def trained_critic(free_choice: bool) -> Critic:
    return Critic(read_weights(weights_file(free_choice)), free_choice)


def network_inputs(hands: Array, progress: Progress, free_choice: bool) -> Array:
    boards_left = progress.boards.sum(1, keepdims=True) == np.arange(2, BOARD_COUNT + 1)
    shared = np.concatenate((progress.boards, boards_left, progress.set_point), 1)
    strengths = _card_strengths(free_choice)
    by_board = hands @ strengths.T * progress.boards
    by_card = progress.boards @ strengths / progress.boards.sum(1, keepdims=True) * hands
    columns = (hands, by_board / 2, by_card, np.broadcast_to(shared, (len(hands), shared.shape[1])))
    return np.concatenate(columns, 1, dtype=np.float32)


@cache
def _card_strengths(free_choice: bool) -> Array:
    """Returns, by board and card, a number that falls from 2 to 0 as the card scores more."""
    excess = (points_table(free_choice) - MIDDLING_POINTS) / POINTS_UNIT
    strengths: Array = (1 - np.tanh(excess)).astype(np.float32)
    return strengths


@cache
def _last_turn_matrices() -> Array:
    """Returns, for each score, who takes the set for each pair of points on the last board."""
    own, other, own_points, other_points = np.indices((SCORES, SCORES, VECTOR_SIZE, VECTOR_SIZE))
    winner = np.sign(own - other + np.sign(other_points - own_points))
    matrices: Array = np.where((own_points > 0) & (other_points > 0), winner, 0).astype(np.float32)
    return matrices
