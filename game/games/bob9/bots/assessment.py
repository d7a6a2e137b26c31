"""Gives the moves of a view their chances of being played, or their values, for the levels."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from game.games.bob9.bots.adaptation import Adaptation
from game.games.bob9.bots.balance import balance_of
from game.games.bob9.bots.critic import trained_critic
from game.games.bob9.bots.forced_wins import forced_wins
from game.games.bob9.bots.progress import (
    BOARD_COUNT,
    CARD_COUNT,
    ONE_SHORT,
    Array,
    Progress,
    points_table,
    softmax,
)
from game.games.bob9.bots.situation import mirrored, mirrored_board, situation_of
from game.games.bob9.cards import Card, Hand, each
from game.games.bob9.hidden_cards import own_hand
from game.games.bob9.moves import best_move, card_points, read_move, write_move
from game.games.bob9.view import BoB9View

Chances = dict[str, float]
"""By move, how often to play it. They need not add up to 1."""

EXPECTED_GREED = 0.3
"""How much a loosened player expects each point fewer to tempt its opponent, in log odds."""


def loosened_chances(view: BoB9View, seat: int, guess: Hand, care: float, greed: float) -> Chances:
    """Returns chances from the critic's values against one guess at the opponent's hand.

    In log odds, a card gains `care` for each unit of value, and loses `greed` for each point.
    """
    critic, board = trained_critic(view.options.free_choice), mirrored_board(view, view.board)
    hand, points = own_hand(view, seat), points_table(critic.free_choice)[board]
    own, other = counts(view, hand.cards()), counts(view, guess.cards())
    progress = progress_of(view, seat)
    [values] = critic.turn_values(own[None], other[None], progress, np.array([board]))
    gains = values @ softmax(-EXPECTED_GREED * points, other)
    return _by_move(view, each(hand.distinct()), softmax(care * gains - greed * points, own))


def adapted_chances(view: BoB9View, seat: int, adaptation: Adaptation) -> Chances:
    """Returns the balanced chances with their lean. A forced win leaves no other move any."""
    hand, own = own_hand(view, seat), adaptation.plan(view, seat).own
    mix = own.mixes[own.row_of(counts(view, hand.cards()))]
    if sure := forced_wins(view, seat):
        return _by_move(view, sure, mix + np.finfo(np.float32).eps)
    return _by_move(view, each(hand.distinct()), mix)


def prospects(view: BoB9View, seat: int, moves: list[str]) -> list[float]:
    """Returns the seat's chance of the game after each move, against balanced play."""
    free_choice, balance = view.options.free_choice, balance_of(situation_of(view))
    row = balance.ranges[seat].row_of(counts(view, own_hand(view, seat).cards()))
    own, other = (view.options.sets_to_win - int(view.scores[side]) for side in (seat, 1 - seat))
    if_won, if_lost = _game_chance(own - 1, other), _game_chance(own, other - 1)
    chances = []
    for move in moves:
        card = read_move(move, free_choice).card
        waste = view.points(move) - card_points(view.board, free_choice)[card]
        gains = balance.payoffs.gains(seat, balance.ranges[1 - seat].plays(), waste)
        chance = if_lost + (if_won - if_lost) * (1 + gains[row, mirrored(view, card)]) / 2
        chances.append(min(max(float(chance), 0.0), 1.0))
    return chances


def progress_of(view: BoB9View, seat: int) -> Progress:
    """Returns one row, with the seat as side 0."""
    seats, boards = (seat, 1 - seat), np.zeros((1, BOARD_COUNT), np.float32)
    boards[0, [mirrored_board(view, board) for board in (view.board, *view.stack)]] = 1
    turn_wins = [min(view.sides[side].turn_wins, ONE_SHORT) for side in seats]
    set_point = [view.scores[side] == view.options.sets_to_win - 1 for side in seats]
    return Progress(boards, np.array([turn_wins]), np.array([set_point], np.float32))


def counts(view: BoB9View, cards: Iterable[Card]) -> Array:
    """Returns how many there are of each card, as the critic knows the cards."""
    counted = np.zeros(CARD_COUNT, np.float32)
    for card in cards:
        counted[mirrored(view, card)] += 1
    return counted


def _by_move(view: BoB9View, cards: list[Card], shares: Array) -> Chances:
    """Names the cards' moves. Two cards that the critic takes for the same count once."""
    free_choice = view.options.free_choice
    distinct = {mirrored(view, card): best_move(card, view.board, free_choice) for card in cards}
    return {write_move(move, free_choice): float(shares[card]) for card, move in distinct.items()}


@cache
def _game_chance(own: int, other: int) -> float:
    """Returns the chance of the game, from the number of sets that each side still needs."""
    if not own or not other:
        return float(not own)
    return (_game_chance(own - 1, other) + _game_chance(own, other - 1)) / 2
