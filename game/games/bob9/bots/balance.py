"""Works out balanced play for one turn: how often each hand that a seat may hold plays each card.

Every turn is solved for all the colourings of both hands, with the critic's values for what comes
after it. Each revealed card then shows which hands have become likelier. All of this follows from
what is public, so it can be worked out anew after Continue or undo.

The critic values open hands, so it can't see what a card gives away about the colours that are
kept. The solver charges for that. Otherwise each hand would play a card of its own, and an opponent
could both read the bot and, by playing out of character, mislead it.
"""

from functools import cache, lru_cache, partial
from itertools import combinations
from typing import NamedTuple

import numpy as np

from game.games.bob9.bots.critic import trained_critic
from game.games.bob9.bots.equilibrium import solve
from game.games.bob9.bots.payoffs import Payoffs
from game.games.bob9.bots.progress import (
    BOARD_COUNT,
    CARD_COUNT,
    Array,
    Progress,
    softmax,
)
from game.games.bob9.bots.situation import Situation
from game.games.bob9.cards import DEALT_IN_START_COLOUR, Card
from game.games.bob9.position import SEATS

ROUNDS = 60
SLIP = 0.04
"""How often a player is taken to play just any card, so that no hand is ever ruled out."""
NEARLY = 0.05
"""A card that gains this much less than the best is still fairly likely to be played."""
SECRECY = (0, 0, 0, 0.012, 0.025, 0.025, 0.025, 0.025, 0.025, 0.025)
"""By the boards left, what it costs to play a card that makes one's hand e times likelier."""
LEAST_SHARE = 0.02
"""It keeps that cost finite for a card that a hand never plays."""
TURNS_CACHED = 10


class Holdings(NamedTuple):
    """Holds the hands that a seat may have, as far as its opponent can tell."""

    hands: Array
    chances: Array


class Range(NamedTuple):
    """Holds the hands that a seat may have, and how each of them plays one turn."""

    hands: Array
    chances: Array
    mixes: Array
    """For each hand, how often it plays each card."""

    def plays(self, slip: float = 0) -> Array:
        """Returns the chance that the seat has each hand and plays each card."""
        any_card = self.hands / self.hands.sum(1, keepdims=True)
        plays: Array = self.chances[:, None] * ((1 - slip) * self.mixes + slip * any_card)
        return plays

    def after(self, card: Card, slip: float = SLIP) -> Holdings:
        """Returns the hands that are possible once a card has been played, and their chances."""
        holders = self.hands[:, card] > 0
        hands, weights = self.hands[holders], self.plays(slip)[holders, card]
        hands[:, card] -= 1
        return Holdings(hands, weights / weights.sum())

    def row_of(self, hand: Array) -> int:
        return int((self.hands == hand).all(1).argmax())


class Balance(NamedTuple):
    """Holds a solved turn."""

    situation: Situation
    progress: Progress
    """One row, with seat 0 as side 0."""
    payoffs: Payoffs
    ranges: tuple[Range, ...]
    """By seat."""

    def regrets(self, seat: int) -> Array:
        """Returns, by hand and card, how much less a card gains than the best one of its hand."""
        gains = self.payoffs.gains(seat, self.ranges[1 - seat].plays())
        regrets: Array = best_of(gains, self.ranges[seat].hands) - gains
        return regrets

    def plausible(self, seat: int) -> Range:
        """Returns the range of a good player, who may well prefer a card that is nearly as good."""
        own = self.ranges[seat]
        return own._replace(mixes=softmax(-self.regrets(seat) / NEARLY, own.hands))


@lru_cache(maxsize=TURNS_CACHED)
def balance_of(situation: Situation) -> Balance:
    """Solves a turn with nothing known of the players."""
    if situation.reveals:
        before = balance_of(situation.previous())
        cards = situation.reveals[-1].cards
        holdings = [before.plausible(seat).after(cards[seat]) for seat in SEATS]
        return balance_after(before, situation, holdings)
    set_point = np.array([situation.set_point], np.float32)
    progress = Progress(np.ones((1, BOARD_COUNT), np.float32), np.zeros((1, 2), int), set_point)
    return _solved(situation, progress, [as_dealt(situation, seat) for seat in SEATS])


def balance_after(before: Balance, situation: Situation, holdings: list[Holdings]) -> Balance:
    """Solves the turn that follows another, given what each seat may now hold."""
    board, _, outcome = situation.reveals[-1]
    return _solved(situation, before.progress.after(board, outcome), holdings)


def best_of(gains: Array, hands: Array) -> Array:
    """Returns the gain of each hand's best card, as a column."""
    best: Array = np.where(hands > 0, gains, -np.inf).max(1, keepdims=True)
    return best


def _solved(situation: Situation, progress: Progress, holdings: list[Holdings]) -> Balance:
    first, second = holdings
    hands = first.hands, second.hands
    payoffs = Payoffs(trained_critic(situation.free_choice), progress, situation.board, hands)
    secrecy = SECRECY[progress.boards_left()]

    def gains(seat: int, mixes: Array, replies: Array) -> Array:
        values = payoffs.gains(seat, holdings[1 - seat].chances[:, None] * replies)
        shown = (mixes + LEAST_SHARE) / (holdings[seat].chances @ mixes + LEAST_SHARE)
        charged: Array = values - secrecy * np.log(shown)
        return charged

    mixes = solve(hands, (partial(gains, 0), partial(gains, 1)), ROUNDS)
    ranges = Range(*first, mixes[0]), Range(*second, mixes[1])
    return Balance(situation, progress, payoffs, ranges)


def as_dealt(situation: Situation, seat: int) -> Holdings:
    """Returns the hands that a seat may begin the set with, and their chances."""
    hands = _colourings(0 if situation.free_choice else DEALT_IN_START_COLOUR).copy()
    hands[:, list(situation.extras[seat])] += 1
    return Holdings(hands, np.full(len(hands), 1 / len(hands), np.float32))


@cache
def _colourings(blacks: int) -> Array:
    """Returns every hand that can be dealt with so many black cards."""
    chosen = combinations(range(BOARD_COUNT), blacks)
    black = np.array([[value in some for value in range(BOARD_COUNT)] for some in chosen])
    return np.stack((black, ~black), 2).reshape(-1, CARD_COUNT).astype(np.float32)
