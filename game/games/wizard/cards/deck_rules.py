"""Checks whether a deck is legal."""

from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches

from game.core.errors import QUOTE_LIMIT, quoted
from game.games.wizard.cards.definitions import CardSet, name_of

DECK_SIZE = 20
MOST_COPIES = 2
NEAR_LIKENESS = 0.7
"""A card is suggested for an unknown name only if it is this like it."""

Deck = tuple[str, ...]
"""Card ids in alphabetical order, one for each copy."""


def deck_faults(deck: Sequence[str], cards: CardSet) -> list[str]:
    """Returns a sentence for each reason that a deck is not legal."""
    faults = []
    for card, copies in Counter(deck).items():
        if card not in cards:
            faults.append(no_such_card(card, cards))
        elif copies > MOST_COPIES:
            faults.append(too_many_copies(card, copies))
    if len(deck) != DECK_SIZE:
        mend = "Add" if len(deck) < DECK_SIZE else "Remove"
        faults.append(
            f"A deck needs {DECK_SIZE} cards, and this one has {len(deck)}. "
            f"{mend} {abs(DECK_SIZE - len(deck))}."
        )
    return faults


def too_many_copies(card: str, copies: int) -> str:
    return f"{copies} copies of {name_of(card)} are too many: the limit is {MOST_COPIES}."


def no_such_card(name: str, cards: CardSet) -> str:
    spelling = name[:QUOTE_LIMIT].lower().replace(" ", "-")
    nearest = get_close_matches(spelling, cards.by_id, n=1, cutoff=NEAR_LIKENESS)
    hint = f" The nearest is {name_of(nearest[0])}." if nearest else ""
    return f"There is no card called {quoted(name)}.{hint}"
