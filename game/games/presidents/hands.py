"""Packs the cards of one or two decks into an int, so that hands add and subtract."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from game.core.cards import NAMES, SUITS

Hand = int
"""A byte for each rank, from the fours up. In it, two bits count the cards of each suit."""

RANKS = "456789TJQKA32"
"""From the worst to the best."""
ACE, THREE, TWO = map(RANKS.index, "A32")
MOST_COPIES = 2
SUIT_BITS = 2

SINGLES: dict[str, Hand] = {
    rank + suit: 1 << number * SUIT_BITS
    for number, (rank, suit) in enumerate(product(RANKS, SUITS))
}
"""Each card alone. The better the card, the bigger the number."""
DECK = tuple(SINGLES[name] for name in NAMES)
_COUNT_STARTS = sum(DECK)


def _held(rank: str) -> tuple[tuple[str, ...], ...]:
    held: list[tuple[str, ...]] = [()]
    for suit in SUITS:
        held = [cards + (rank + suit,) * n for n in range(1 << SUIT_BITS) for cards in held]
    return tuple(held)


HELD = tuple(map(_held, RANKS))
"""By rank, then by that rank's byte of a hand: the cards."""


def hand_of(cards: Iterable[str]) -> Hand:
    return sum(SINGLES[card] for card in cards)


def by_rank(hand: Hand) -> bytes:
    return hand.to_bytes(len(RANKS), "little")


def counts_of(hand: Hand) -> list[int]:
    """Returns how many cards of each rank a hand has."""
    return [len(HELD[rank][byte]) for rank, byte in enumerate(by_rank(hand))]


@lru_cache(maxsize=256)
def names(hand: Hand) -> tuple[str, ...]:
    """Returns the names of a hand's cards, from the worst to the best."""
    cards: tuple[str, ...] = ()
    for rank, byte in enumerate(by_rank(hand)):
        if byte:
            cards += HELD[rank][byte]
    return cards


def holds(hand: Hand, cards: Hand) -> bool:
    # Taking away a card that is not there makes its count borrow from the next.
    borrows = hand ^ cards ^ (hand - cards)
    return hand >= cards and not borrows & _COUNT_STARTS


def best(hand: Hand, count: int) -> Hand:
    return hand_of(names(hand)[-count:])
