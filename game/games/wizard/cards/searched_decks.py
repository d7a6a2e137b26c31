"""Holds the decks that `hard` and `expert` bring. `tools.train.wizard.decks` searches for them."""

from functools import lru_cache

from game.games.wizard.cards.deck_rules import Deck, deck_faults
from game.games.wizard.cards.definitions import CardSet

LISTS = (
    "1 acorn, 2 coffin, 2 crocodile, 2 mummy, 2 phoenix, 2 shovel, 2 snail, "
    "2 tempest, 2 thunderbolt, 1 tonic, 1 war-drum, 1 whirlwind",
    "1 acorn, 1 anvil, 2 fire-ant, 2 fireball, 2 grave-rat, 2 lava-hound, 2 matchstick, "
    "1 night-owl, 2 shovel, 1 spellbook, 2 thunderbolt, 1 war-drum, 1 whirlwind",
    "1 acorn, 1 anvil, 2 fireball, 2 grave-rat, 2 matchstick, 2 phoenix, 2 salamander, "
    "2 shovel, 2 snail, 1 thunderbolt, 1 tonic, 1 war-drum, 1 whirlwind",
    "1 acorn, 1 anvil, 2 crocodile, 2 fireball, 2 flytrap, 2 grave-rat, 1 night-owl, "
    "2 phoenix, 2 shovel, 2 thunderbolt, 1 tonic, 1 war-drum, 1 whirlwind",
)
"""They use only cards that every player starts with."""


@lru_cache(maxsize=4)
def searched_decks(cards: CardSet) -> list[Deck]:
    """Returns those of the decks that are legal in a set. A record may bring any set."""
    entries = ([entry.split() for entry in listed.split(", ")] for listed in LISTS)
    decks = (tuple(card for copies, card in each for _ in range(int(copies))) for each in entries)
    return [deck for deck in decks if not deck_faults(deck, cards)]
