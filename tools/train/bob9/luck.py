"""Estimates how much of a result was luck, so that fewer games can measure an exploiter.

Three things are drawn with known chances: the deal, each board, and the frozen bot's card. The luck
of a draw is the critic's value of what came, less the mean value of all that might have come. That
averages zero however poor the critic is, so taking it away narrows an interval and adds no bias.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from game.games.bob9.bots.assessment import Chances, counts, progress_of
from game.games.bob9.bots.balance import as_dealt
from game.games.bob9.bots.critic import Critic
from game.games.bob9.bots.equilibrium import solve_open
from game.games.bob9.bots.progress import CARD_COUNT, Array, Progress
from game.games.bob9.bots.situation import mirrored, mirrored_board, situation_of
from game.games.bob9.hidden_cards import own_hand
from game.games.bob9.moves import read_move
from game.games.bob9.view import BoB9View

ROUNDS = 16
VALUE_OF_A_SET = 2


class Turn(NamedTuple):
    """Holds a turn with both hands open. Side 0 is the one whose luck is asked for."""

    own: Array
    other: Array
    board: int
    card: int
    surprise: Array
    """1 for the card that the other drew, less each card's chance of being drawn."""


class Luck:
    """Adds up one player's luck over some games."""

    def __init__(self, critic: Critic) -> None:
        self._critic, self._of_deals = critic, 0.0
        self._turns: dict[int, list[tuple[Turn, Progress]]] = defaultdict(list)
        """By the boards left, since the critic takes such turns together."""

    def note(self, views: list[BoB9View], moves: list[str], chances: Chances) -> None:
        """Takes a turn's views and moves, the player's first, and the other's chances."""
        view, seats = views[0], [each.seat for each in views if each.seat is not None]
        own, other = (
            counts(view, own_hand(*side).cards()) for side in zip(views, seats, strict=True)
        )
        card, drawn, *offered = (
            mirrored(view, read_move(move, self._critic.free_choice).card)
            for move in (*moves, *chances)
        )
        mix = np.bincount(offered, list(chances.values()), CARD_COUNT)
        surprise = np.eye(CARD_COUNT)[drawn] - mix / mix.sum()
        progress = progress_of(view, seats[0])
        turn = Turn(own, other, mirrored_board(view, view.board), card, surprise)
        self._turns[progress.boards_left()].append((turn, progress))
        if not view.turns:
            firsts, seconds = (as_dealt(situation_of(view), seat).hands for seat in seats)
            self._of_deals += self._mean_value(own[None], other[None], progress)
            self._of_deals -= self._mean_value(firsts, seconds, progress)

    def in_sets(self) -> float:
        """Returns how many more sets the player has won than it would with average luck."""
        return (self._of_deals + sum(map(self._of_turns, self._turns.values()))) / VALUE_OF_A_SET

    def _mean_value(self, own: Array, other: Array, progress: Progress) -> float:
        first = self._critic.vectors(own, progress).mean(0)
        second = self._critic.vectors(other, progress.swapped()).mean(0)
        return float(first @ self._critic.matrices(progress)[0] @ second)

    def _of_turns(self, noted: list[tuple[Turn, Progress]]) -> float:
        turns, rows_of_progress = zip(*noted, strict=True)
        own, other, board, card, surprise = map(np.array, zip(*turns, strict=True))
        progress = Progress(*map(np.concatenate, zip(*rows_of_progress, strict=True)))
        rows, boards = np.nonzero(progress.boards)
        hands, came = (own[rows], other[rows]), boards == board[rows]
        payoffs = self._critic.turn_values(*hands, progress.rows(rows), boards)
        values = solve_open(hands, payoffs.transpose(1, 2, 0).copy(), ROUNDS)[1]
        of_boards = values[came].sum() - values.sum() / progress.boards_left()
        return float(of_boards + (payoffs[came][np.arange(len(card)), card] * surprise).sum())
