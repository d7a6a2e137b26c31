"""Holds the decks that `hard` and `expert` bring. `tools.train.wizard.decks` searches for them."""

from functools import lru_cache

from game.games.wizard.cards.deck_rules import Deck, deck_faults
from game.games.wizard.cards.definitions import CardSet

LISTS = (
    "1 acorn, 1 anvil, 2 grave-rat, 2 matchstick, 2 night-owl, 2 phoenix, 2 shovel, 2 snail, "
    "2 thunderbolt, 1 tonic, 1 war-boar, 1 war-drum, 1 whirlwind",
)
"""They use only cards that every player starts with."""


@lru_cache(maxsize=4)
def searched_decks(cards: CardSet) -> list[Deck]:
    """Returns those of the decks that are legal in a set. A record may bring any set."""
    entries = ([entry.split() for entry in listed.split(", ")] for listed in LISTS)
    decks = (tuple(card for copies, card in each for _ in range(int(copies))) for each in entries)
    return [deck for deck in decks if not deck_faults(deck, cards)]
