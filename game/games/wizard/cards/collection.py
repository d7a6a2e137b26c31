"""Works out which cards a player owns, and what a win adds. It stores nothing."""

from collections import Counter
from collections.abc import Mapping, Sequence

from game.core.errors import IllegalMove
from game.games.wizard.cards.deck_move import read_deck_move
from game.games.wizard.cards.deck_rules import MOST_COPIES
from game.games.wizard.cards.definitions import CardSet, name_of
from game.games.wizard.view import WizardView

Collection = Mapping[str, int]
"""Copies owned, by card id."""

REWARDS = (
    "candle", "cursed-dice", "moonstone", "dragon-egg", "cauldron", "magpie", "hourglass",
    "volcano", "lich", "elder-oak", "vampire", "comet", "tadpole", "candle", "cursed-dice",
    "moonstone", "anvil", "dragon-egg", "war-drum", "acorn", "tonic", "whirlwind", "spellbook",
    "beehive", "cauldron", "poison-vial", "magpie", "scythe", "hourglass", "volcano", "lich",
    "elder-oak", "vampire", "comet",
)  # fmt: skip
"""The card that each win earns. A player starts with every copy that is not listed here.

Only wins are stored, so a change to this order would take cards away. Add to its end alone.
"""


def starting_collection(cards: CardSet) -> Counter[str]:
    """Returns the copies that need no win. They can build any one of the starter decks."""
    return Counter(dict.fromkeys(cards.by_id, MOST_COPIES)) - Counter(REWARDS)


def ownership_faults(deck: Sequence[str], owned: Collection) -> list[str]:
    """Returns a sentence for each card of which the deck uses more copies than are owned."""
    return [
        f"You own {owned[card]} {name_of(card)}, and this deck uses {copies}."
        if owned.get(card)
        else f"You have not earned {name_of(card)} yet."
        for card, copies in Counter(deck).items()
        if copies > owned.get(card, 0)
    ]


def rewards(cards: CardSet) -> tuple[str, ...]:
    """Returns the card that each win earns, until the collection is whole."""
    return tuple(card for card in REWARDS if card in cards)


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
