"""Filters and searches the cards of the deck builder."""

from dataclasses import dataclass
from typing import get_args

from game.games.wizard.cards.collection import Collection
from game.games.wizard.cards.deck_rules import MOST_COPIES
from game.games.wizard.cards.definitions import Card, CardSet, Realm
from game.games.wizard.cards.text import card_text
from game.screens.wizard.decks.cost_curve import TOP_COST

CHOICES = {
    "realm": ("All realms", *(realm.title() for realm in get_args(Realm))),
    "kind": ("All kinds", "Creatures", "Spells"),
    "cost": ("Any cost", *(f"Cost {cost}" for cost in range(1, TOP_COST)), f"Cost {TOP_COST}+"),
    "ownership": ("All cards", "Earned", "To earn"),
}
"""The first of each lets every card through."""


@dataclass
class CardFilter:
    """Holds the chosen filters and the search text."""

    chosen: dict[str, str]
    search: str = ""

    def matching(self, cards: CardSet, owned: Collection) -> list[Card]:
        """Returns the cards that pass, the cheapest first and those that are not earned last."""
        passed = (card for card in cards.all if self._passes(card, owned.get(card.id, 0)))
        return sorted(passed, key=lambda card: (not owned.get(card.id), card.cost, card.id))

    def _passes(self, card: Card, copies: int) -> bool:
        traits = {
            card.realm.title(),
            "Creatures" if card.is_creature else "Spells",
            CHOICES["cost"][min(card.cost, TOP_COST)],
            *["Earned"] * (copies > 0),
            *["To earn"] * (copies < MOST_COPIES),
            *(choices[0] for choices in CHOICES.values()),
        }
        words = f"{card.name} {card.realm} {card_text(card)}".casefold()
        is_found = all(word in words for word in self.search.casefold().split())
        return is_found and traits.issuperset(self.chosen.values())
