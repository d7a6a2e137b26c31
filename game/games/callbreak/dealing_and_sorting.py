"""Deals the four hands, and sorts a hand as a player holds it."""

from collections.abc import Sequence

from game.core.cards import (
    CLUBS,
    DECK,
    DIAMONDS,
    HEARTS,
    JACK,
    NAMES,
    OF_SUIT,
    SPADES,
    Card,
    Cards,
    each,
    rank_of,
    set_of,
)
from game.core.chance import Chance
from game.games.callbreak.position import PLAYERS, SEATS

FIRST_CARDS = 5
HONOURS = set_of(card for card in DECK if rank_of(card) >= JACK)
SUIT_ORDER = (SPADES, HEARTS, CLUBS, DIAMONDS)
"""Black and red take turns, so that suits are easy to tell apart."""


def deal_hands(chance: Chance, standard: bool) -> list[Sequence[Card]]:
    """Returns each seat's thirteen cards, in the order in which they arrive."""
    while True:
        deck = chance.shuffled(DECK)
        hands: list[Sequence[Card]] = [deck[seat::PLAYERS] for seat in SEATS]
        if not standard or all(fit_for_standard(set_of(hand)) for hand in hands):
            return hands


def fit_for_standard(hand: Cards) -> bool:
    return bool(hand & OF_SUIT[SPADES] and hand & HONOURS)


def in_order(cards: Cards) -> list[Card]:
    """Sorts cards as a player holds them: by suit, each from the ace down."""
    return [card for suit in SUIT_ORDER for card in reversed([*each(cards & OF_SUIT[suit])])]


def names(cards: Cards) -> tuple[str, ...]:
    return tuple(NAMES[card] for card in in_order(cards))
