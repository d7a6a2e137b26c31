"""Packs the cards of one or two decks into an int, so that hands add and subtract.

A three has two places in that int: the lowest, where it is a plain card, and one above the aces,
where it is wild. A game's `Pack` puts its threes in one of them and leaves the other empty, so the
code that compares cards is the same for both sets of rules.
"""

from collections.abc import Iterable
from functools import lru_cache

from game.core.cards import NAMES, SUITS
from game.games.presidents.view import PresidentsOptions

Hand = int
"""A byte for each rank, from the worst up. In it, two bits count the cards of each suit."""

RANKS = "3456789TJQKA32"
"""From the worst to the best."""
PLAIN_THREE, ACE, WILD, TWO = 0, RANKS.index("A"), RANKS.rindex("3"), RANKS.index("2")
MOST_COPIES = 2
SUIT_BITS = 2
RANK_BITS = SUIT_BITS * len(SUITS)
_COUNT_STARTS = sum(1 << bit for bit in range(0, RANK_BITS * len(RANKS), SUIT_BITS))


class Pack:
    """Gives each card its place in a `Hand`, by one set of rules."""

    def __init__(self, three: int) -> None:
        unused = PLAIN_THREE if three == WILD else WILD
        self.ranks = {letter: rank for rank, letter in enumerate(RANKS) if rank != unused}
        """Each rank's place in `RANKS`, from the worst to the best."""
        self.singles: dict[str, Hand] = {
            letter + suit: 1 << rank * RANK_BITS + number * SUIT_BITS
            for letter, rank in self.ranks.items()
            for number, suit in enumerate(SUITS)
        }
        """Each card alone. The better the card, the bigger the number."""
        self.deck = tuple(self.singles[name] for name in NAMES)
        self.opening_card = min(self.singles, key=self.singles.__getitem__)
        """The lowest club, whose holder leads the first round."""

    def hand_of(self, cards: Iterable[str]) -> Hand:
        singles = self.singles
        return sum(singles[card] for card in cards)


ORIGINAL, COMMON = Pack(three=WILD), Pack(three=PLAIN_THREE)


def pack_of(options: PresidentsOptions) -> Pack:
    return COMMON if options.is_common else ORIGINAL


def _held(rank: str) -> tuple[tuple[str, ...], ...]:
    held: list[tuple[str, ...]] = [()]
    for suit in SUITS:
        held = [cards + (rank + suit,) * n for n in range(1 << SUIT_BITS) for cards in held]
    return tuple(held)


HELD = tuple(map(_held, RANKS))
"""By rank, then by that rank's byte of a hand: the cards."""


def by_rank(hand: Hand) -> bytes:
    return hand.to_bytes(len(RANKS), "little")


def counts_of(hand: Hand) -> list[int]:
    """Returns how many cards of each rank a hand has."""
    return [len(HELD[rank][byte]) for rank, byte in enumerate(by_rank(hand))]


def ranks_in(hand: Hand) -> list[int]:
    """Returns the rank of each card of a hand, from the worst to the best."""
    return [rank for rank, count in enumerate(counts_of(hand)) for _ in range(count)]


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


@lru_cache(maxsize=1 << 12)
def first_of(rank: int, byte: int, count: int) -> Hand:
    """Returns the first cards, in the order of the suits, of one rank's byte of a hand."""
    suits = (SUITS.index(card[1]) for card in HELD[rank][byte][:count])
    return sum(1 << rank * RANK_BITS + suit * SUIT_BITS for suit in suits)


def best(hand: Hand, count: int, pack: Pack) -> Hand:
    return pack.hand_of(names(hand)[-count:])
