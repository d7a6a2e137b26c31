"""Holds the tables and functions that work on whole arrays of card sets.

A holding is the cards of one suit, as thirteen bits from the two up.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.core.cards import ACE, DECK, OF_SUIT, RANKS, SUITS
from game.games.callbreak.position import BEATERS, PLAYERS

Array = NDArray[Any]

SUIT_LENGTH = len(RANKS)
WHOLE_SUIT = (1 << SUIT_LENGTH) - 1
SUIT_NUMBERS = np.arange(len(SUITS))
SUIT_CARDS = np.array(OF_SUIT, np.int64)
CARD_BITS = 1 << np.array(DECK, np.int64)
BEATING_CARDS = np.array(BEATERS, np.int64)
TWOS = sum(suit & -suit for suit in OF_SUIT)
ACES = TWOS << ACE
SEATS_FROM = (np.arange(PLAYERS)[:, None] + np.arange(PLAYERS)) % PLAYERS
"""By seat: all four seats in the order of play, itself first."""

RANKS_HELD = (np.arange(WHOLE_SUIT + 1)[:, None] >> np.arange(SUIT_LENGTH) & 1).astype(np.float32)
LENGTH = RANKS_HELD.sum(axis=1).astype(np.int64)
TOP_RANK = np.array([holding.bit_length() - 1 for holding in range(WHOLE_SUIT + 1)])
TOP_BIT = 1 << TOP_RANK + 1 >> 1
"""All by holding."""

HALF = 7
LOW_HALF = (1 << HALF) - 1


def holdings(cards: Array, suits: Array = SUIT_NUMBERS) -> Array:
    """Splits sets of cards into their holdings in these suits, along a new last axis."""
    split: Array = cards[..., None] >> SUIT_LENGTH * suits & WHOLE_SUIT
    return split


def trump_first(hand: Array, trump: Array) -> Array:
    """Returns the suits of each hand: the trump, and then the others from the longest down."""
    held = holdings(hand)
    weight = LENGTH[held] << SUIT_LENGTH | held
    return np.argsort(np.where(trump[:, None] == SUIT_NUMBERS, -np.inf, -weight), kind="stable")


def _packed_halves() -> Array:
    live, held = np.ogrid[: LOW_HALF + 1, : LOW_HALF + 1]
    bits = (((live & held) >> bit & 1) << LENGTH[live & (1 << bit) - 1] for bit in range(HALF))
    return np.sum(list(bits), axis=0).ravel()  # type: ignore[no-any-return]


_PACKED_HALVES = _packed_halves()


def promoted(held: Array, live: Array) -> Array:
    """Moves holdings up over the cards that are gone, so that the best live card is the ace."""
    high = _PACKED_HALVES[live & ~LOW_HALF | held >> HALF]
    low = _PACKED_HALVES[(live & LOW_HALF) << HALF | held & LOW_HALF]
    closed_up: Array = (high << LENGTH[live & LOW_HALF] | low) << SUIT_LENGTH - LENGTH[live]
    return closed_up


def lowest_of_runs(cards: Array, dividers: Array) -> Array:
    """Keeps the lowest of any cards of one suit that have no divider between them."""
    between = ~dividers
    starts = between & (dividers << 1 | TWOS)
    # Adding a run's first bit carries it up over the cards not held, to the first that is.
    lowest: Array = (between & ~cards & ~ACES) + starts & cards
    return lowest


def or_else(cards: Array, others: Array) -> Array:
    return np.where(cards, cards, others)


def highest(cards: Array) -> Array:
    """Returns the highest card of each set, as a number."""
    numbers: Array = np.frexp(cards)[1].astype(np.int64) - 1
    return numbers


def up_to_the_highest(cards: Array) -> Array:
    """Returns, in each suit, every card from the two up to the set's highest."""
    for ranks in 1, 2, 4, 8:
        cards = cards | cards >> ranks & TWOS * (WHOLE_SUIT >> ranks)
    return cards


def at_least(counts: Array, most: int) -> Array:
    """Says whether each count is at least 1, at least 2 and so on, along a new last axis."""
    steps: Array = np.tri(most + 1, most, -1, np.float32).take(counts, axis=0, mode="clip")
    return steps


def side_by_side(shape: tuple[int, ...], *parts: Array | float) -> Array:
    """Joins features along a new last axis. A part with more axes than `shape` adds several."""
    widths = [part.shape[-1] if _has_columns(part, shape) else 1 for part in map(np.asarray, parts)]
    joined, start = np.empty((*shape, sum(widths)), np.float32), 0
    for part, width in zip(map(np.asarray, parts), widths, strict=True):
        joined[..., slice(start, start + width) if _has_columns(part, shape) else start] = part
        start += width
    return joined


def _has_columns(part: Array, shape: tuple[int, ...]) -> bool:
    return part.ndim > len(shape)
