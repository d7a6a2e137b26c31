"""Chooses the card whose picture stands for a deck."""

from collections import Counter
from collections.abc import Sequence

from game.games.wizard.cards.definitions import Card, CardSet


def emblem_of(deck: Sequence[str], cards: CardSet) -> Card | None:
    """Returns the dearest card of the deck's main realm, if the set has any of its cards."""
    real = [cards[card] for card in deck if card in cards]
    realms = Counter(card.realm for card in real)
    return max(real, key=lambda card: (realms[card.realm], card.cost), default=None)
