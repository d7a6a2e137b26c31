"""Plays as the `normal` bot does, in a whole batch of deals. A test holds the two together.

It stands for any player who bids with care, cashes top cards and wins tricks cheaply, both in
playouts and in training.
"""

from functools import reduce
from operator import or_
from typing import NamedTuple, Self

import numpy as np

from game.core.cards import DECK, KING, OF_SUIT, QUEEN, SUITS
from game.games.callbreak.bots import heuristics
from game.games.callbreak.bots.basic import NormalBot
from game.games.callbreak.bots.card_arrays import (
    CARD_BITS,
    LENGTH,
    SUIT_CARDS,
    SUIT_LENGTH,
    SUIT_NUMBERS,
    TOP_RANK,
    TWOS,
    WHOLE_SUIT,
    Array,
    highest,
    holdings,
    or_else,
    up_to_the_highest,
)
from game.games.callbreak.bots.deal_batch import BIDDING, LATE_CALL, DealBatch, playable
from game.games.callbreak.bots.heuristics import USUAL_TRUMPS
from game.games.callbreak.deal_in_play import LEAST_LATE_PROMISE
from game.games.callbreak.dealing_and_sorting import FIRST_CARDS, SUIT_ORDER
from game.games.callbreak.position import PLAYERS, TRICKS

_HOLDINGS = range(WHOLE_SUIT + 1)
SIDE_TRICKS = np.array(list(map(heuristics.side_tricks, _HOLDINGS)))
HONOUR_TRICKS, SPARE_TRUMPS = np.array(list(map(heuristics.top_trumps, _HOLDINGS))).T
RUFFS = np.array([*heuristics.RUFFS, 0]).take(LENGTH, mode="clip")
LONG_CARDS = (LENGTH - USUAL_TRUMPS).clip(0)
"""All by holding."""


class Turn(NamedTuple):
    """Holds what everyone knows when a card is due. The arrays broadcast against the hands."""

    trump: Array
    led: Array
    beaters: Array
    live: Array
    """The cards that have not been played."""
    allowed: Array
    """For each of the next three seats, the cards that it may hold, or none if it has played."""

    @classmethod
    def of(cls, batch: DealBatch) -> Self:
        allowed = ~batch.lacks.take(batch.from_mover()[:, 1:].T)
        allowed[PLAYERS - 1 - batch.place :] = 0
        return cls(batch.trump, batch.led, batch.beaters, batch.live(), allowed)


def expected_tricks(hands: Array, trump: Array) -> Array:
    """Returns what `heuristics.expected_tricks` does, for arrays of one shape."""
    held, is_side = holdings(hands), trump[..., None] != SUIT_NUMBERS
    sides, trumps = held * is_side, (held * ~is_side).sum(axis=-1)
    ruffs = np.minimum((RUFFS[held] * is_side).sum(axis=-1), SPARE_TRUMPS[trumps])
    long_sides = LONG_CARDS[sides].sum(axis=-1) * (LENGTH[trumps] >= heuristics.LONG_TRUMPS)
    spare = heuristics.SPARE_TRUMP * SPARE_TRUMPS[trumps]
    in_trumps = HONOUR_TRICKS[trumps] + LONG_CARDS[trumps] + ruffs / 2 + spare
    tricks: Array = SIDE_TRICKS[sides].sum(axis=-1) + in_trumps
    tricks += heuristics.LONG_SIDE_CARD * long_sides
    return tricks


def declared(
    batch: DealBatch, rng: np.random.Generator, daring: Array | float = 0
) -> tuple[Array, Array]:
    """Returns each mover's suit and amount. It counts `daring` more tricks than `normal` would."""
    hand, least = batch.hand(), batch.least_amount()
    if batch.step >= BIDDING:
        wished = np.maximum(bid(hand, batch.trump, daring), least)
        return batch.trump, wished * (least <= TRICKS)
    if batch.step >= LATE_CALL:
        counts = _count(hand[:, None], SUIT_NUMBERS[None])
        suits = len(SUITS) - 1 - counts[:, ::-1].argmax(axis=1)
        wished = counts.max(axis=1).astype(np.int64).clip(max=TRICKS)
        return suits, wished * (wished >= least)
    lengths = LENGTH[holdings(hand)]
    suits, amounts = lengths.argmax(axis=1), np.zeros(len(batch), np.int64)
    rows = np.flatnonzero(lengths.max(axis=1) >= USUAL_TRUMPS)
    amounts[rows] = least[rows] * (_count_early(hand[rows], suits[rows], rng) >= least[rows])
    return suits, amounts


def bid(hands: Array, trump: Array, daring: Array | float = 0) -> Array:
    tricks: Array = (_count(hands, trump) + daring).astype(np.int64).clip(1, TRICKS)
    return tricks


def _count(hands: Array, trump: Array) -> Array:
    tricks = expected_tricks(hands, trump)
    return np.where(
        tricks.round() >= LEAST_LATE_PROMISE, tricks.round(), tricks - NormalBot.CAUTION
    )


def _count_early(first_cards: Array, trump: Array, rng: np.random.Generator) -> Array:
    """Completes every hand from the same draws of places among the cards that it lacks."""
    lacking = len(DECK) - FIRST_CARDS
    others = CARD_BITS[np.nonzero(first_cards[:, None] & CARD_BITS == 0)[1].reshape(-1, lacking)]
    drawn = rng.random((NormalBot.SAMPLES, lacking)).argsort()[:, : TRICKS - FIRST_CARDS]
    hands = first_cards[:, None] + others[:, drawn].sum(axis=2)
    counts: Array = expected_tricks(hands, trump[:, None]).mean(axis=1) - NormalBot.EARLY_CAUTION
    return counts


def played(batch: DealBatch) -> Array:
    """Returns each mover's card."""
    turn = Turn.of(batch)
    return (followed if batch.place else led)(turn, batch.hand())


def followed(turn: Turn, hand: Array) -> Array:
    """Returns the cheapest card that is likely to take the trick, or else the cheapest of all."""
    unseen, trumps = turn.live & ~hand, SUIT_CARDS[turn.trump]
    threats = np.zeros_like(hand)
    for allowed in turn.allowed:
        threats |= or_else(unseen & allowed & turn.led, unseen & allowed)
    beaten = up_to_the_highest(threats) & (turn.led | trumps)
    beaten |= np.where(threats & trumps, ~trumps, 0)
    cards = playable(hand, turn.led, turn.beaters)
    for wanted in (turn.beaters & ~beaten, ~trumps, up_to_the_highest(unseen)):
        cards = or_else(cards & wanted, cards)
    ranks = reduce(or_, (cards >> suit * SUIT_LENGTH for suit in SUIT_ORDER)) & WHOLE_SUIT
    cards &= (ranks & -ranks) * TWOS
    for suit in SUIT_ORDER:
        cards = or_else(cards & OF_SUIT[suit], cards)
    return highest(cards)


def led(turn: Turn, hand: Array) -> Array:
    """Draws trumps with a top one, cashes a winner, draws with a low one, or leads a short suit."""
    suits = np.reshape(SUIT_ORDER, (-1, *(1,) * hand.ndim))
    unseen, shifts, is_trump = turn.live & ~hand, suits * SUIT_LENGTH, suits == turn.trump
    own, hidden = hand >> shifts & WHOLE_SUIT, unseen >> shifts & WHOLE_SUIT
    wins = own > 0
    for allowed in turn.allowed:
        theirs = (unseen & allowed) >> shifts & WHOLE_SUIT
        wins &= np.where(theirs, own > theirs, unseen & allowed & SUIT_CARDS[turn.trump] == 0)
    length, others, top = LENGTH[own], LENGTH[hidden], TOP_RANK[own]
    draws = is_trump & (others > 0) & (others < 2 * length - 1)
    lowest, guards = TOP_RANK[own & -own], (top == KING) | (top == QUEEN)
    plan = np.select([draws & (own > hidden), wins & ~is_trump, draws, own > 0], range(4), 4)
    cost = np.where(plan == 1, others, ((2 * is_trump + guards) * 16 + length) * 16 + lowest)
    cards = shifts + np.where(plan <= 1, top, lowest)
    best: Array = np.take_along_axis(cards, (plan * 1024 + cost).argmin(axis=0)[None], 0)[0]
    return best
