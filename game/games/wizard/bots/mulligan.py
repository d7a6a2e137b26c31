"""Chooses the cards that a bot changes in its mulligan."""

from game.games.wizard.moves import Mulligan
from game.games.wizard.view import WizardView

DEAREST_KEPT = 3
"""`python -m tools.train.wizard.mulligan` compares this limit with the others."""


def sensible_mulligan(view: WizardView) -> Mulligan:
    """Changes the cards that are too dear for the first turns."""
    dear = (card for card in view.hand if view.cards[card].cost > DEAREST_KEPT)
    return Mulligan(tuple(sorted(dear)))
