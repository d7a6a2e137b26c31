"""Works out which cards a player owns, and what a win adds. It stores nothing."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from game.core.errors import IllegalMove
from game.games.wizard.cards.deck_choice import read_deck_move
from game.games.wizard.cards.deck_rules import MOST_COPIES
from game.games.wizard.cards.definitions import CardSet, name_of
from game.games.wizard.view import WizardView

Collection = Mapping[str, int]
"""Copies owned, by card id."""


def starting_collection(cards: CardSet) -> Counter[str]:
    """Returns just enough copies to build any one of the starter decks."""
    owned: Counter[str] = Counter()
    for starter in cards.starters:
        owned |= Counter(starter.cards)
    return owned


def next_reward(owned: Collection, cards: CardSet) -> str | None:
    """Returns the card that the next win opens: new cards before second copies, cheapest first."""
    wanted = [card for card in cards.all if owned.get(card.id, 0) < MOST_COPIES]
    if not wanted:
        return None
    return min(wanted, key=lambda card: (owned.get(card.id, 0), card.cost)).id


def ownership_faults(deck: Sequence[str], owned: Collection) -> list[str]:
    """Returns a sentence for each card of which the deck uses more copies than are owned."""
    return [
        f"You own {owned[card]} {name_of(card)}, and this deck uses {copies}."
        if owned.get(card)
        else f"You have not earned {name_of(card)} yet."
        for card, copies in Counter(deck).items()
        if copies > owned.get(card, 0)
    ]


@lru_cache(4)
def rewards(cards: CardSet) -> tuple[str, ...]:
    """Returns the card that each win earns, until the collection is whole."""
    owned, earned = starting_collection(cards), []
    while card := next_reward(owned, cards):
        owned[card] += 1
        earned.append(card)
    return tuple(earned)


def owned_after(wins: int, cards: CardSet) -> Counter[str]:
    return starting_collection(cards) + Counter(rewards(cards)[:wins])


def unearned(view: WizardView, move: str, wins: int) -> str | None:
    """Returns why a player with so many wins may not bring a deck. The rules judge all else."""
    if view.options.all_cards or view.first is not None:
        return None
    try:
        deck = read_deck_move(move, view.cards).deck
    except IllegalMove:
        return None
    faults = ownership_faults(deck, owned_after(wins, view.cards))
    return f"{faults[0]} This deck needs the option all_cards." if faults else None
