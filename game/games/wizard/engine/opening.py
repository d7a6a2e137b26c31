"""Plays the even opening: extra life for the second player, and a mulligan for each."""

from itertools import combinations

from game.games.wizard.cards.definitions import Card
from game.games.wizard.engine.pieces import Wizard
from game.games.wizard.engine.state import DuelState
from game.games.wizard.moves import Mulligan

EXTRA_LIFE = 8
"""What makes up for going second. `tools.train.wizard.balance` fits it, and records rely on it."""


def mulligans(wizard: Wizard) -> list[Mulligan]:
    """Returns each different choice of cards to change, beginning with none."""
    hand = sorted(card.id for card in wizard.hand)
    choices = (cards for count in range(len(hand) + 1) for cards in combinations(hand, count))
    return [Mulligan(cards) for cards in dict.fromkeys(choices)]


def change_cards(state: DuelState, wizard: Wizard, cards: list[Card]) -> None:
    """Draws new cards before the old ones go back into the deck, so that none comes right back."""
    for card in cards:
        wizard.hand.remove(card)
    state.observer.mulliganed(wizard, cards)
    for _ in cards:
        state.deal(wizard, "mulligan", wizard.seat)
    wizard.deck = sorted(wizard.deck + cards, key=lambda card: card.id)
