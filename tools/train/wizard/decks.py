"""Searches for the decks that `hard` and `expert` bring, among the cards that players start with.

Run it as `python -m tools.train.wizard.decks`, and copy what it prints to `searched_decks.py`.

A climber for each plan learns with the planner, against a league. The league has the starters, the
climbers' own favourites so far, and the decks of an exploiter that learns to beat those with
`normal`. Each climber must differ from those before it, so that no one deck answers them all.
"""

import argparse
from collections import Counter

import numpy as np

from game.games.wizard.cards.catalog import card_set
from game.games.wizard.cards.collection import starting_collection
from game.games.wizard.cards.deck_move import Bring
from game.games.wizard.cards.definitions import CardSet
from tools.train.wizard.search import PLANS, SEEDS, Climber, Limit, Rivals
from tools.train.wizard.simulator import NORMAL, PLANNER, Array, Simulator

BATCH = 700
MOST_SHARED = 14
"""The most cards that two of the decks have in common."""
FIRST_RATE, LAST_RATE = 25, 6
FORGETTING = 0.03
CHECKS = 600
"""The duels behind each printed score."""


class League:
    """Holds the climbers, and the decks that they and the exploiter have favoured."""

    def __init__(self, cards: CardSet, rng: np.random.Generator) -> None:
        self.rng, self.simulator, self.owned = rng, Simulator(cards), starting_collection(cards)
        self.climbers = [Climber(cards, self.owned, plan) for plan in PLANS.values()]
        self.exploiter = Climber(cards, self.owned, PLANS["guards and sweepers"])
        self.favourites = list(self.simulator.starters)
        self.exploits = list(self.simulator.starters)

    def play_round(self, rate: float) -> None:
        rivals, limits = self.rivals(), list[Limit]()
        for climber in self.climbers:
            climber.limit(limits)
            self._climb(climber, rivals, rate)
            self.favourites.append(climber.favourite())
            limits.append(Limit(Counter(self.simulator.names(self.favourites[-1])), MOST_SHARED))
        pilots = np.array([(NORMAL, PLANNER)] * len(self.climbers))
        self._climb(self.exploiter, Rivals(self.simulator, self.latest(), pilots), FIRST_RATE)
        self.exploits.append(self.exploiter.favourite())

    def latest(self) -> Array:
        return np.array(self.favourites[-len(self.climbers) :])

    def rivals(self) -> Rivals:
        """Returns the starters with both pilots, and recent favourites and exploits."""
        starters, count = self.simulator.starters, len(self.simulator.starters)
        favourites, exploits = (
            self._recent(self.favourites, 3 * count),
            self._recent(self.exploits, 2 * count),
        )
        planned, plain = [*starters, *favourites], [*starters, *exploits]
        pilots = [(PLANNER, PLANNER)] * len(planned) + [(PLANNER, NORMAL)] * len(plain)
        return Rivals(self.simulator, np.array(planned + plain), np.array(pilots))

    def _recent(self, decks: list[Array], count: int) -> Array:
        return self.rng.choice(decks[len(decks) // 2 :], count)

    def _climb(self, climber: Climber, rivals: Rivals, rate: float) -> None:
        decks = climber.draw(BATCH, self.rng)
        climber.liking *= 1 - FORGETTING
        climber.learn(decks, rivals.scores(decks, self.rng.integers(SEEDS, size=BATCH)), rate)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=36)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    league = League(card_set(), np.random.default_rng(arguments.seed))
    for rate in np.geomspace(FIRST_RATE, LAST_RATE, arguments.rounds):
        league.play_round(rate)
    simulator, seeds = league.simulator, np.arange(CHECKS)
    fields = {
        "the starters": (simulator.starters, PLANNER),
        "these decks": (league.latest(), PLANNER),
        "normal's starters": (simulator.starters, NORMAL),
        "the exploiter": (np.array(league.exploits[-1:]), NORMAL),
    }
    for deck in league.latest():
        print(Bring(simulator.names(deck)))
        for name, (decks, pilot) in fields.items():
            rivals = Rivals(simulator, decks, np.array([(PLANNER, pilot)] * len(decks)))
            print(f"  {rivals.scores(deck, seeds).mean():.0%} against {name}")


if __name__ == "__main__":
    main()
