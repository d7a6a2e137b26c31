"""Tests the search of a set's last turns against a plain recursion on the game's own rules."""

from functools import cache
from itertools import count, islice
from statistics import fmean

import numpy as np
import pytest

from game.games.bob9.bots.assessment import counts
from game.games.bob9.bots.balance import balance_of
from game.games.bob9.bots.equilibrium import solve_open
from game.games.bob9.bots.situation import mirrored, situation_of
from game.games.bob9.cards import each
from game.games.bob9.moves import best_move
from game.match import rules_of
from tests.games.bob9.positions import wandering


def payoffs(position, free_choice):
    own, other = (
        [best_move(card, position.board, free_choice) for card in each(hand.distinct())]
        for hand in position.hands
    )
    return np.array([[value(position.after(a, b), free_choice) for b in other] for a in own])


@cache
def value(position, free_choice):
    """Returns seat 0's value before the next board is turned up, in a game's last set."""
    if position.winner() is not None or not position.stack:
        return {0: 1.0, None: 0.0, 1: -1.0}[position.winner()]
    values = []
    for board in position.stack:
        rest = tuple(sorted({*position.stack} - {board}))
        table = payoffs(position._replace(board=board, stack=rest), free_choice)
        if table.min(1).max() == table.max(0).min():
            values.append(table.min(1).max())
        else:
            hands = np.ones((1, len(table))), np.ones((1, len(table.T)))
            values.append(solve_open(hands, table[..., None], rounds=40)[1][0])
    return fmean(values)


def undecided(boards_left, free_choice):
    """Yields the last sets of random games, at a turn on which the cards still matter."""
    for match in (m for s in count() for m in wandering(s, sets_to_win=2, free_choice=free_choice)):
        position = rules_of(match).position
        is_due = match.scores == (1, 1) and len(position.stack) == boards_left
        if is_due and len(np.unique(payoffs(position, free_choice))) > 2:
            yield match


@pytest.mark.parametrize("free_choice", [False, True])
@pytest.mark.parametrize("boards_left", [2, 3])
def test_the_search_agrees_with_the_rules(boards_left, free_choice):
    for match in islice(undecided(boards_left, free_choice), 2):
        view, position = match.view(0), rules_of(match).position
        balance, expected = balance_of(situation_of(view)), payoffs(position, free_choice)
        rows = [
            r.row_of(counts(view, h.cards()))
            for r, h in zip(balance.ranges, position.hands, strict=True)
        ]
        own, other = ([mirrored(view, c) for c in each(hand.distinct())] for hand in position.hands)
        for reply, column in zip(other, expected.T, strict=True):
            replies = np.zeros_like(balance.ranges[1].hands)
            replies[rows[1], reply] = 1
            assert balance.payoffs.gains(0, replies)[rows[0], own] == pytest.approx(
                column, abs=0.03
            )
