"""Compares the limits above which a Wizard Poker bot could change a card in its mulligan.

Run it as `python -m tools.train.wizard.mulligan`. Each limit plays today's, with starter decks.
"""

import numpy as np

from game.games.wizard.bots.mulligan import DEAREST_KEPT
from game.games.wizard.cards.catalog import card_set
from game.games.wizard.cards.definitions import MOST_ENERGY
from tools.train.wizard.simulator import Simulator, first_scores

DUELS = 10_000
"""For each seat."""


def main() -> None:
    simulator, seeds = Simulator(card_set()), np.arange(DUELS)
    first, second = np.random.default_rng(0).choice(simulator.starters, (2, DUELS))
    for limit in (1, 2, 3, 4, 5, MOST_ENERGY):
        leading, following = (
            first_scores(simulator.play(first, second, seeds, dearest_kept=limits)).mean()
            for limits in np.array([(limit, DEAREST_KEPT), (DEAREST_KEPT, limit)])
        )
        print(f"Keeping cards that cost up to {limit}: {(leading + 1 - following) / 2:.1%}")


if __name__ == "__main__":
    main()
