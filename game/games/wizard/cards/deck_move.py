"""Defines the move that brings a deck to the duel, and reads its notation."""

from collections import Counter
from dataclasses import dataclass

from game.core.errors import IllegalMove
from game.games.wizard.cards.deck_rules import Deck, deck_faults
from game.games.wizard.cards.definitions import CardSet


@dataclass(frozen=True)
class Bring:
    """Describes the move that brings a deck.

    `str(Bring(deck))` writes it for a deck of one's own.
    """

    deck: Deck
    starter: str | None = None

    def __str__(self) -> str:
        entries = (f"{copies} {card}" for card, copies in Counter(self.deck).items())
        return f"deck {self.starter or ', '.join(entries)}"


def starter_moves(cards: CardSet) -> list[Bring]:
    return [Bring(starter.cards, starter.id) for starter in cards.starters]


def read_deck_move(text: str, cards: CardSet) -> Bring:
    word, _, listed = text.partition(" ")
    starters = {move.starter: move for move in starter_moves(cards)}
    if word == "deck" and listed.replace(" ", "-") in starters:
        return starters[listed.replace(" ", "-")]
    if word != "deck" or "," not in listed:
        names = ", ".join(starter.id for starter in cards.starters)
        raise IllegalMove(
            f"First choose a deck: a starter ({names}), or cards as in deck 2 wisp, 1 tonic, ..."
        )
    # Its many patterns are slow to compile, and Home does not need them.
    from game.games.wizard.cards.decklist import BadDeckList, read_entries

    try:
        deck = read_entries(listed.split(","), cards)
    except BadDeckList as error:
        raise IllegalMove(str(error)) from error
    if faults := deck_faults(deck, cards):
        raise IllegalMove(faults[0])
    return Bring(deck)
