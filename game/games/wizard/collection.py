"""Which cards a player owns, and what a win adds. Storing them is someone else's job."""

from collections import Counter
from collections.abc import Mapping, Sequence

from game.games.wizard.cards import CardSet, name_of
from game.games.wizard.decks import MOST_COPIES

Collection = Mapping[str, int]
"""Copies owned, by card id."""


def starting_collection(cards: CardSet) -> Counter[str]:
    """Just enough copies to build any one of the starter decks."""
    owned: Counter[str] = Counter()
    for starter in cards.starters:
        owned |= Counter(starter.cards)
    return owned


def next_reward(owned: Collection, cards: CardSet) -> str | None:
    """The card that the next win opens: new cards before second copies, the cheapest first."""
    wanted = [card for card in cards.all if owned.get(card.id, 0) < MOST_COPIES]
    if not wanted:
        return None
    return min(wanted, key=lambda card: (owned.get(card.id, 0), card.cost)).id


def ownership_faults(deck: Sequence[str], owned: Collection) -> list[str]:
    """A sentence for each card of which the deck uses more copies than are owned."""
    return [
        f"You own {owned[card]} {name_of(card)}, and this deck uses {copies}."
        if owned.get(card)
        else f"You have not earned {name_of(card)} yet."
        for card, copies in Counter(deck).items()
        if copies > owned.get(card, 0)
    ]
