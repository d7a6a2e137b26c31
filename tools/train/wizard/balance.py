"""Fits Wizard Poker's cards, starter decks and extra life against decks that it searches for.

Run it as `python -m tools.train.wizard.balance CHECKPOINT`. It prints what to change.

Each card has a level among its `variants`, and the second player's extra life is one more level.
A round first searches for decks that beat the starters, and keeps the best as challengers. It then
plays duels with the levels moved at random, which shows what each level does to each figure: the
challengers' scores, the starters' scores against each other, and the first player's. The few
steps that promise the lowest `loss` are taken. In the early rounds the starters also exchange
cards, to hold up against the challengers. The result is the late round with the lowest loss.
"""

import argparse
import pickle
from collections import Counter
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.games.wizard.cards.collection import starting_collection
from game.games.wizard.cards.deck_move import Bring
from game.games.wizard.cards.deck_rules import MOST_COPIES
from game.games.wizard.cards.definitions import CardSet, Starter
from game.games.wizard.cards.text import card_text
from game.match import Match
from game.record import read_record_file
from tools.environment import ROOT
from tools.train.wizard.search import PLANS, SEEDS, Climber, Limit, slopes
from tools.train.wizard.simulator import Array, Simulator, first_scores
from tools.train.wizard.variants import LEADING, TRAILING, variants

BATCH = 1000
CHALLENGERS = 6
REMEMBERED, APART = 16, 4
"""So many of the decks that were found are tried again, if they differ in so many cards."""
NEW_CARDS, FOREIGN_CARDS = 8, 8
"""The most cards that a starter exchanges, and holds of other realms. It keeps its character."""
LISTS_FIXED = 0.4
"""The share of the rounds after which the starter decks stay as they are."""
SETTLED = 0.85
"""The share of the rounds after which one may be the result."""
USUAL_LIFE, MOST_LIFE = 6, 10
CHANGE_COST = 0.003
"""What each level away from the printed card adds to the loss, so that none changes needlessly."""
MOST_STEPS = 8
SELDOM, NEARLY_ALWAYS = 0.1, 1.5
"""The copies of an earned card, in decks made of all cards, at which it is changed."""


class Result(NamedTuple):
    """Holds a state of the fitting, and its measured loss."""

    loss: float
    levels: Array


class Balance:
    """Holds the state of a fitting. The last of its levels is the extra life."""

    def __init__(self, cards: CardSet, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.printed_set = cards
        self.variants = [variants(card) for card in cards.all]
        self.simulator = Simulator(cards, self.variants)
        forms = zip(cards.all, self.variants, strict=True)
        self.printed = np.array([*(each.index(card) for card, each in forms), USUAL_LIFE])
        self.top = np.array([*(len(each) - 1 for each in self.variants), MOST_LIFE])
        self.bottom = np.where(np.isin([*cards.by_id, ""], TRAILING), self.printed + 1, 0)
        self.top = np.where(np.isin([*cards.by_id, ""], LEADING), self.printed - 1, self.top)
        self.levels = np.clip(self.printed, self.bottom, self.top)
        owned, everything = starting_collection(cards), dict.fromkeys(cards.by_id, MOST_COPIES)
        self.earned = np.array([*(not owned[card] for card in cards.by_id), False])
        self.climbers = [Climber(cards, owned, plan) for plan in PLANS.values()]
        self.collector = Climber(cards, everything, PLANS["no plan"])
        self.builders = [_builder(cards, starter) for starter in cards.starters]
        self.found = self.challengers = self.simulator.starters.copy()
        self.starter_slopes = np.zeros((len(cards.starters) + 1, len(self.levels)))
        self.best = Result(np.inf, self.levels)
        self.round = 0

    def play_round(self, progress: float) -> str:
        """Plays one round, and returns a line about it."""
        if progress < LISTS_FIXED:
            self._rebuild_starters()
        figures = np.concatenate([self._find_challengers(), self._starter_figures()])
        now = Result(self.loss(figures, self.levels), self.levels.copy())
        if progress < SETTLED or now.loss < self.best.loss:
            self.best = now
        self._take_steps(figures, self._slopes(), round(1 + MOST_STEPS * (1 - progress) ** 2))
        if progress < LISTS_FIXED:
            self._adjust_earned_cards()
        self.round += 1
        return f"{self.round}: loss {now.loss:.3f}, figures {figures.round(2)}, {now.levels[-1]}"

    def loss(self, figures: Array, levels: Array) -> float:
        """Adds up the best challengers' score, the unevenness of the starters, and the changes."""
        challengers, shares, first = np.split(figures, [len(self.challengers), -1])
        soft_maximum = 0.03 * np.log(np.exp(challengers / 0.03).mean())
        unevenness = 10 * ((shares - 0.5) ** 2).sum() + 40 * ((first - 0.5) ** 2).sum()
        return float(soft_maximum + unevenness + CHANGE_COST * abs(levels - self.printed).sum())

    def cards(self, levels: Array) -> CardSet:
        forms = zip(self.variants, levels[:-1], strict=True)
        lists = (Counter(self.simulator.names(deck)) for deck in self.simulator.starters)
        starters = (
            replace(starter, pairs=_held(copies, 2), singles=_held(copies, 1))
            for starter, copies in zip(self.printed_set.starters, lists, strict=True)
        )
        return CardSet(tuple(each[level] for each, level in forms), tuple(starters))

    def changes(self) -> Iterator[str]:
        fitted = self.cards(self.best.levels)
        for card in fitted.all:
            if card != self.printed_set[card.id]:
                figures = f" {card.attack}/{card.life}" * card.is_creature
                yield f"{card.id}: cost {card.cost}{figures}. {card_text(card)}"
        yield from (f"{starter.id}: {Bring(starter.cards)}" for starter in fitted.starters)
        yield f"extra life: {self.best.levels[-1]}"

    def _rebuild_starters(self) -> None:
        for number, builder in enumerate(self.builders):
            self._climb(builder, self.challengers, batches=4, rate=7, forgetting=0.03)
            self.simulator.starters[number] = builder.favourite()

    def _find_challengers(self) -> Array:
        """Renews the challengers, and returns their scores. One climber starts afresh."""
        starters, found = self.simulator.starters, list(self.found)
        for number, climber in enumerate(self.climbers):
            is_fresh = self.round % len(self.climbers) == number or not self.round
            if is_fresh:
                climber.liking = climber.plan.copy()
            self._climb(climber, starters, batches=12 if is_fresh else 4, rate=25, forgetting=0.06)
            found.append(climber.favourite())
        decks = np.unique(found, axis=0)
        scores = np.array([self._scores(deck, starters, 2 * BATCH).mean() for deck in decks])
        order, counts = np.argsort(-scores), self.collector.counts(decks)
        distinct: list[int] = []
        for index in order:
            if all(abs(counts[index] - counts[other]).sum() >= 2 * APART for other in distinct):
                distinct.append(index)
        self.found, self.challengers = decks[distinct[:REMEMBERED]], decks[distinct[:CHALLENGERS]]
        return np.asarray(scores[distinct[:CHALLENGERS]])

    def _adjust_earned_cards(self) -> None:
        decks = self._climb(self.collector, self.challengers, batches=6, rate=20, forgetting=0.06)
        copies = np.append(self.collector.counts(decks).mean(axis=0), 0)
        step = 1 * ((copies < SELDOM) & (self.levels <= self.printed)) - (copies > NEARLY_ALWAYS)
        self.levels = np.clip(self.levels + step * self.earned, self.bottom, self.top)

    def _starter_figures(self) -> Array:
        """Returns each starter's score against the others, and then the first player's."""
        one, other, scores = self._starters_meet(np.tile(self.levels, (12 * BATCH, 1)))
        points = np.bincount(one, scores) + np.bincount(other, 1 - scores)
        return np.append(points / (2 * np.bincount(one)), scores.mean())

    def _slopes(self) -> Array:
        """Returns a row for each figure, with what one more of each level adds to it."""
        starters, rows = self.simulator.starters, []
        for deck in self.challengers:
            levels = self._moved(5 * BATCH)
            rows.append(slopes(levels, self._scores(deck, starters, len(levels), levels)))
        levels = self._moved(18 * BATCH)
        one, other, scores = self._starters_meet(levels)
        measured = []
        for number in range(len(starters)):
            plays = (one == number) | (other == number)
            measured.append(
                slopes(levels[plays], np.where(one == number, scores, 1 - scores)[plays])
            )
        measured.append(slopes(levels, scores))
        self.starter_slopes += max(0.25, 1 / (self.round + 1)) * (measured - self.starter_slopes)
        return np.concatenate([rows, self.starter_slopes])

    def _take_steps(self, figures: Array, slope: Array, count: int) -> None:
        free = set(np.flatnonzero(~self.earned).tolist())
        for _ in range(count):
            choices = [(self.loss(figures, self.levels), -1, 0)]
            for index in free:
                for step in (-1, 1):
                    levels = self.levels.copy()
                    levels[index] += step
                    if self.bottom[index] <= levels[index] <= self.top[index]:
                        promised = self.loss(figures + step * slope[:, index], levels)
                        choices.append((promised, index, step))
            _, index, step = min(choices)
            self.levels[index] += step
            figures = figures + step * slope[:, index]
            free.discard(index)

    def _climb(
        self, climber: Climber, rivals: Array, batches: int, rate: float, forgetting: float
    ) -> Array:
        """Lets a climber learn, and returns the last decks that it drew."""
        for _ in range(batches):
            decks = climber.draw(BATCH, self.rng)
            climber.liking += forgetting * (climber.plan - climber.liking)
            climber.learn(decks, self._scores(decks, rivals, BATCH), rate)
        return decks

    def _scores(self, decks: Array, rivals: Array, count: int, moved: Array | None = None) -> Array:
        levels = self.levels if moved is None else moved
        met, seeds = self.rng.choice(rivals, count), self.rng.integers(SEEDS, size=count)
        return self.simulator.scores(decks, met, seeds, levels[..., :-1], levels[..., -1])

    def _starters_meet(self, levels: Array) -> tuple[Array, Array, Array]:
        """Returns, for each row of levels, the starters that played and the first one's score."""
        decks, count = self.simulator.starters, len(levels)
        one, other = np.resize(list(permutations(range(len(decks)), 2)), (count, 2)).T
        seeds = self.rng.integers(SEEDS, size=count)
        lives = self.simulator.play(decks[one], decks[other], seeds, levels[:, :-1], levels[:, -1])
        return one, other, first_scores(lives)

    def _moved(self, count: int) -> Array:
        steps = self.rng.integers(-1, 2, (count, len(self.levels)))
        return np.asarray(np.clip(self.levels + steps, 0, self.top))


def first_cards() -> CardSet:
    """Returns the cards of the first release, which the fitting starts from."""
    record = read_record_file(ROOT / "tests" / "released" / "0.1.0" / "wizard.json")
    cards: CardSet = Match.from_record(record).view(None).cards
    return cards


def _held(copies: Counter[str], count: int) -> tuple[str, ...]:
    return tuple(card for card in copies if copies[card] == count)


def _builder(cards: CardSet, starter: Starter) -> Climber:
    new = Limit({card: MOST_COPIES for card in cards.by_id if card not in starter.cards}, NEW_CARDS)
    ((realm, _),) = Counter(cards[card].realm for card in starter.cards).most_common(1)
    foreign = Limit(
        {card.id: MOST_COPIES for card in cards.all if card.realm != realm}, FOREIGN_CARDS
    )
    owned = starting_collection(cards)
    return Climber(cards, owned, lambda card: card.id in starter.cards, [new, foreign])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path, help="written each round, and resumed from")
    parser.add_argument("--rounds", type=int, default=44)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    balance = Balance(first_cards(), arguments.seed)
    if arguments.checkpoint.exists():
        vars(balance).update(pickle.loads(arguments.checkpoint.read_bytes()))
    while balance.round < arguments.rounds:
        print(balance.play_round(balance.round / arguments.rounds), flush=True)
        arguments.checkpoint.write_bytes(pickle.dumps(vars(balance)))
    print("\n".join(balance.changes()))


if __name__ == "__main__":
    main()
