"""Fills an unfinished deck up with cards that its player owns."""

from collections import Counter

from game.games.wizard.cards.collection import Collection
from game.games.wizard.cards.deck_rules import DECK_SIZE, Deck
from game.games.wizard.cards.definitions import Card, CardSet

TOP_COST = 6
"""Dearer cards count as this cost."""


def filled(deck: Deck, owned: Collection, cards: CardSet) -> Deck:
    """Returns the deck with enough cards added, so that its costs run like the starter decks'."""
    usual = [cards[card] for starter in cards.starters for card in starter.cards]
    held = list(deck)
    spare = [cards[card] for card in (Counter(owned) - Counter(deck)).elements()]
    while spare and len(held) < DECK_SIZE:
        card = _best_fit(spare, [cards[card] for card in held if card in cards], usual)
        spare.remove(card)
        held.append(card.id)
    return tuple(sorted(held))


def _best_fit(spare: list[Card], held: list[Card], usual: list[Card]) -> Card:
    """Prefers the cost that the deck lacks most, then creatures, and then the deck's realms."""
    wanted, costs = Counter(map(_cost, usual)), Counter(map(_cost, held))
    realms = Counter(card.realm for card in held)

    def fit(card: Card) -> tuple[float, bool, int, bool]:
        lack = wanted[_cost(card)] * DECK_SIZE / len(usual) - costs[_cost(card)]
        return lack, card.is_creature, realms[card.realm], card in held

    return max(spare, key=fit)


def _cost(card: Card) -> int:
    return min(card.cost, TOP_COST)
