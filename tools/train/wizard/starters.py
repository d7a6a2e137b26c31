"""Refits the starter decks, so that they are even for `normal` and for `hard` alike.

Run it as `python -m tools.train.wizard.starters CHECKPOINT`. It starts from today's lists, and
prints the new ones.

`balance` fits for `normal` alone, which gets little from burn and haste, so a list that is fair
there may be far too strong in better hands. Here each starter is drawn by likings for each duel,
and the likings go down the slope of a loss. That is the unevenness of the starters and of going
first, with both pilots, plus the best score of some challengers that learn to beat the starters
with `normal`. At the end, the four with the lowest loss are picked from a few likely lists.
"""

import argparse
import pickle
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, permutations, product
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.games.wizard.cards.catalog import card_set
from game.games.wizard.cards.collection import starting_collection
from game.games.wizard.cards.deck_move import Bring
from game.games.wizard.cards.deck_rules import DECK_SIZE, MOST_COPIES
from game.games.wizard.cards.definitions import CardSet, Starter
from tools.train.wizard.balance import FOREIGN_CARDS
from tools.train.wizard.search import PLANS, SEEDS, Climber, Limit
from tools.train.wizard.simulator import HARD, NORMAL, Array, Pilot, Simulator

DUELS = {NORMAL: 3000, HARD: 1500}
"""Between the starters, in a round."""
CHALLENGES = 1600
"""The duels of each challenger in a round."""
UNEVENNESS, MOST_PULL = 3, 0.1
"""The weight of a squared distance from 50%, and the distance beyond which it pulls no harder."""
FIRST_PLAYER = 3
"""How many starters the first player counts as."""
SOFTNESS = 0.04
"""A challenger this far behind the best still counts."""
RATE = 14.0
FORGETTING, SHARPENING = 0.02, 0.03
"""Likings fade in the early rounds, and grow in the last third, until few lists are likely."""
CHALLENGERS_PER_PLAN = 2
FRESH_EVERY = 20
"""In rounds. The weakest challenger then starts afresh, and has that long to find a good deck."""
CANDIDATES = 6


class Duels(NamedTuple):
    """Holds some played duels, a row for each."""

    sides: Array
    """The numbers of the two decks' makers: the starters' first, and then the challengers'."""
    decks: Array
    scores: Array


class Refit:
    """Holds the state of a fitting."""

    def __init__(self, cards: CardSet, seed: int) -> None:
        self.rng, self.cards, self.round = np.random.default_rng(seed), cards, 0
        self.simulator = Simulator(cards)
        self.builders = [_builder(cards, starter) for starter in cards.starters]
        owned = starting_collection(cards)
        plans = [*PLANS.values()] * CHALLENGERS_PER_PLAN
        self.challengers = [Climber(cards, owned, plan) for plan in plans]

    def play_round(self, progress: float) -> str:
        """Plays one round, and returns a line about it."""
        self.round += 1
        line = "   ".join([*map(self._even_out, DUELS), self._resist()])
        for builder in self.builders:
            builder.liking *= 1 + SHARPENING if progress > 2 / 3 else 1 - FORGETTING
        return f"{self.round}: {line}"

    def lists(self) -> Iterator[str]:
        for starter, deck in zip(self.cards.starters, self._best_lists(), strict=True):
            yield f"{starter.id}: {Bring(self.simulator.names(deck))}"

    def _even_out(self, pilot: Pilot) -> str:
        """Plays the starters against each other, and moves their scores toward 50%."""
        count = DUELS[pilot]
        sides = np.resize(list(permutations(range(len(self.builders)), 2)), (count, 2))
        duels = self._play(
            self.builders, sides, pilot, 2 * self.rng.integers(SEEDS // 2, size=count)
        )
        (one, other), scores = sides.T, duels.scores
        played = np.bincount(one) + np.bincount(other)
        shares = (np.bincount(one, scores) + np.bincount(other, 1 - scores)) / played
        errors = (np.append(shares, scores.mean()) - 0.5).clip(-MOST_PULL, MOST_PULL)
        slope = (errors[one] - errors[other]) * count / played[one] + FIRST_PLAYER * errors[-1]
        self._descend(duels, 2 * UNEVENNESS * slope)
        return f"starters {shares.round(2)}, first {scores.mean():.2f}"

    def _resist(self) -> str:
        """Lets the challengers learn to beat the starters, and the starters to hold up."""
        makers, count = [*self.builders, *self.challengers], len(self.builders)
        pairs = list(product(range(count, len(makers)), range(count)))
        sides = np.resize(pairs, (CHALLENGES * len(self.challengers), 2))
        duels = self._play(makers, sides, NORMAL, self.rng.integers(SEEDS, size=len(sides)))
        challenger = sides[:, 0] - count
        for number, climber in enumerate(self.challengers):
            own = challenger == number
            climber.liking += FORGETTING * (climber.plan - climber.liking)
            climber.learn(duels.decks[own, 0], duels.scores[own], rate=20)
        shares = np.bincount(challenger, duels.scores) / CHALLENGES
        threats = np.exp(shares / SOFTNESS)
        if self.round > FRESH_EVERY:
            self._descend(duels, (threats / threats.mean())[challenger])
            if self.round % FRESH_EVERY == 0:
                weakest = self.challengers[shares.argmin()]
                weakest.liking = weakest.plan.copy()
        return f"challengers {shares.round(2)}"

    def _play(self, makers: list[Climber], sides: Array, pilot: Pilot, seeds: Array) -> Duels:
        decks = np.empty((*sides.shape, DECK_SIZE), int)
        for number, maker in enumerate(makers):
            decks[sides == number] = maker.draw((sides == number).sum(), self.rng)
        scores = self.simulator.scores(decks[:, 0], decks[:, 1], seeds, pilots=(pilot, pilot))
        return Duels(sides, decks, scores)

    def _descend(self, duels: Duels, weights: Array) -> None:
        """Moves the starters' likings, to lower the weighted mean of the scores."""
        _, pairing = np.unique(duels.sides @ (len(self.builders), 1), return_inverse=True)
        usual = np.bincount(pairing, duels.scores) / np.bincount(pairing)
        losses = weights * (duels.scores - usual[pairing])
        for number, builder in enumerate(self.builders):
            rows, seats = np.nonzero(duels.sides == number)
            rate = RATE * len(rows) / len(losses)
            builder.learn(duels.decks[rows, seats], -losses[rows], rate)

    def _best_lists(self) -> list[Array]:
        """Plays a few likely lists of each starter against the others', and picks one of each."""
        lists = [[each.favourite(), *each.draw(CANDIDATES - 1, self.rng)] for each in self.builders]
        numbers, choices = range(len(lists)), range(CANDIDATES)
        table = np.zeros((len(DUELS), len(lists), CANDIDATES, len(lists), CANDIDATES))
        for row, (pilot, duels) in enumerate(DUELS.items()):
            for (one, other), mine, theirs in product(combinations(numbers, 2), choices, choices):
                decks, seeds = (lists[one][mine], lists[other][theirs]), np.arange(duels // 2)
                scores = self.simulator.scores(*decks, seeds, pilots=(pilot, pilot))
                table[row, one, mine, other, theirs] = scores.mean() - 0.5
                table[row, other, theirs, one, mine] = 0.5 - scores.mean()

        threats = np.array([[self._threats(deck) for deck in own] for own in lists])

        def loss(picks: tuple[int, ...]) -> float:
            errors = table[:, numbers, picks][:, :, numbers, picks].sum(axis=2) / (len(lists) - 1)
            return float(
                UNEVENNESS * (errors**2).sum() + threats[numbers, picks].mean(axis=0).max()
            )

        best = min(product(choices, repeat=len(lists)), key=loss)
        return [own[pick] for own, pick in zip(lists, best, strict=True)]

    def _threats(self, deck: Array) -> list[float]:
        """Returns each challenger's score against a deck."""
        seeds = np.arange(CHALLENGES)
        return [
            self.simulator.scores(each.favourite(), deck, seeds).mean() for each in self.challengers
        ]


def _builder(cards: CardSet, starter: Starter) -> Climber:
    ((realm, _),) = Counter(cards[card].realm for card in starter.cards).most_common(1)
    foreign = {card.id: MOST_COPIES for card in cards.all if card.realm != realm}
    limits = [Limit(foreign, FOREIGN_CARDS)]
    return Climber(cards, starting_collection(cards), lambda c: 2 * (c.id in starter.cards), limits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path, help="written each round, and resumed from")
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    refit = Refit(card_set(), arguments.seed)
    if arguments.checkpoint.exists():
        vars(refit).update(pickle.loads(arguments.checkpoint.read_bytes()))
    while refit.round < arguments.rounds:
        print(refit.play_round(refit.round / arguments.rounds), flush=True)
        arguments.checkpoint.write_bytes(pickle.dumps(vars(refit)))
    print("\n".join(refit.lists()))


if __name__ == "__main__":
    main()
