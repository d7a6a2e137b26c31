"""Searches for the decks that do best against some rivals, such as the starter decks.

A `Climber` holds a liking for each copy of each card, and draws decks by it. Each deck plays one
duel, a regression says which cards won more than the others, and the likings move that way. So
every duel tells something about every card. Climbers that start from different plans end on
different decks, and successive halving then picks the best.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from game.games.wizard.cards.deck_rules import DECK_SIZE, MOST_COPIES, Deck
from game.games.wizard.cards.definitions import Card, CardSet
from tools.train.wizard.simulator import NORMAL, Array, Simulator

SEEDS = 2**31
RIDGE = 20.0
ROUNDS, LAST_ROUNDS = 16, 5
RANKING_BATCHES = 6
Plan = Callable[[Card], float]
"""Says how much a climber likes a card at first."""
PLANS: dict[str, Plan] = {
    "guards and sweepers": lambda card: (
        "guard" in card.keywords
        or any(each.to == "every enemy creature" for each in card.on_play + card.on_rally)
    ),
    "cheap cards": lambda card: (4 - card.cost) / 3,
    "creatures": lambda card: card.is_creature,
    "no plan": lambda card: 0,
}
PLAN_LIKING = 2.5


class Limit(NamedTuple):
    """Says that a deck may hold only so many of certain copies."""

    copies: Mapping[str, int]
    most: int


class Rivals(NamedTuple):
    """Holds the decks that a search tries to beat."""

    simulator: Simulator
    decks: Array
    pilots: Array
    """For each of those decks: who plays against it, and who plays it."""

    @classmethod
    def starters(cls, cards: CardSet) -> "Rivals":
        simulator = Simulator(cards)
        return cls(
            simulator, simulator.starters, np.array([(NORMAL, NORMAL)] * len(cards.starters))
        )

    def scores(self, decks: Array, seeds: Array) -> Array:
        """Returns the decks' score in one duel for each seed. The seed chooses the rival."""
        met = seeds // 2 % len(self.decks)
        return self.simulator.scores(decks, self.decks[met], seeds, pilots=self.pilots[met])


class Climber:
    """Draws decks from a collection, and learns which cards to draw more often."""

    def __init__(
        self, cards: CardSet, owned: Mapping[str, int], plan: Plan, limits: Sequence[Limit] = ()
    ) -> None:
        copies = [(card, n) for card in cards.all for n in range(owned.get(card.id, 0))]
        self._size = len(cards.all)
        self._copies = np.array([cards.all.index(card) for card, _ in copies])
        self._ids = list(cards.by_id)
        self.limit(limits)
        self.plan = PLAN_LIKING * np.array([plan(card) for card in cards.all], float)
        self.liking = self.plan.copy()

    def limit(self, limits: Sequence[Limit]) -> None:
        """Replaces the limits on its decks."""
        self._limited = np.array(
            [[limit.copies.get(card, 0) for limit in limits] for card in self._ids], int
        )
        self._most = np.array([limit.most for limit in limits], int)

    def draw(self, count: int, rng: np.random.Generator) -> Array:
        return self._best(self.liking[self._copies] + rng.gumbel(size=(count, len(self._copies))))

    def favourite(self) -> Array:
        return np.asarray(self._best(self.liking[None, self._copies])[0])

    def counts(self, decks: Array) -> Array:
        """Returns the copies of each card in each deck."""
        cells = decks + self._size * np.arange(len(decks))[:, None]
        return np.bincount(cells.ravel(), minlength=len(decks) * self._size).reshape(-1, self._size)

    def learn(self, decks: Array, scores: Array, rate: float) -> None:
        self.liking += rate * slopes(self.counts(decks), scores)

    def _best(self, keys: Array) -> Array:
        """Returns a deck for each row: the copies with the highest keys that the limits allow."""
        rows = np.arange(len(keys))
        held = np.zeros((len(keys), self._size), int)
        used, sizes = np.zeros((len(keys), len(self._most)), int), np.zeros(len(keys), int)
        for card in self._copies[np.argsort(-keys)].T:
            more = used + (held[rows, card][:, None] < self._limited[card])
            fits = (more <= self._most).all(axis=1) & (sizes < DECK_SIZE)
            held[rows, card] += fits
            used[fits], sizes = more[fits], sizes + fits
        cards = np.tile(np.arange(self._size), len(keys))
        return np.repeat(cards, held.ravel()).reshape(-1, DECK_SIZE)


def slopes(figures: Array, scores: Array) -> Array:
    """Returns what one more in each column of `figures` adds to the score, by ridge regression."""
    spread = figures - figures.mean(axis=0)
    gram = spread.T @ spread + RIDGE * np.eye(figures.shape[1])
    return np.asarray(np.linalg.solve(gram, spread.T @ (scores - scores.mean())))


def search(
    rivals: Rivals,
    owned: Mapping[str, int],
    rng: np.random.Generator,
    unlike: Sequence[Deck] = (),
    batch: int = 2000,
) -> tuple[float, Deck]:
    """Returns the best score against the rivals that was found, and its deck.

    The deck differs in at least half its cards from every deck in `unlike`.
    """
    limits = [Limit(Counter(deck), DECK_SIZE // 2) for deck in unlike]
    return best_decks(rivals, finds(rivals, owned, rng, batch, limits), rng, batch // 2)[0]


def finds(
    rivals: Rivals,
    owned: Mapping[str, int],
    rng: np.random.Generator,
    batch: int,
    limits: Sequence[Limit] = (),
) -> list[Deck]:
    """Returns the favourites of a climber for each plan, from its last few rounds."""
    found, simulator = list[Deck](), rivals.simulator
    for plan in PLANS.values():
        climber = Climber(simulator.cards, owned, plan, limits)
        for rounds_left in reversed(range(ROUNDS)):
            decks = climber.draw(batch, rng)
            climber.learn(decks, rivals.scores(decks, rng.integers(SEEDS, size=batch)), rate=25)
            if rounds_left < LAST_ROUNDS:
                found.append(simulator.names(climber.favourite()))
    return list(dict.fromkeys(found))


def top_decks(
    rivals: Rivals, count: int, searches: int, rng: np.random.Generator, batch: int = 2000
) -> list[tuple[float, Deck]]:
    """Returns the best decks of all cards that differ in half their cards, with their scores.

    Each search finds `count` such decks. All the finds are then ranked on the same duels.
    """
    owned, found = dict.fromkeys(rivals.simulator.ids, MOST_COPIES), list[Deck]()
    for _ in range(searches):
        own = list[Deck]()
        for _ in range(count):
            own.append(search(rivals, owned, rng, own, batch)[1])
        found += own
    return distinct_decks(_ranked(rivals, found, rng, RANKING_BATCHES * batch))[:count]


def distinct_decks(ranked: Sequence[tuple[float, Deck]]) -> list[tuple[float, Deck]]:
    """Leaves out each deck that shares over half its cards with a better one that is kept."""
    kept: list[tuple[float, Deck]] = []
    for score, deck in ranked:
        shared = ((Counter(deck) & Counter(other)).total() for _, other in kept)
        if max(shared, default=0) <= DECK_SIZE // 2:
            kept.append((score, deck))
    return kept


def best_decks(
    rivals: Rivals, decks: list[Deck], rng: np.random.Generator, games: int
) -> list[tuple[float, Deck]]:
    """Plays the decks on shared seeds, and drops the worse half until three or fewer are left."""
    order = _ranked(rivals, decks, rng, games)
    if len(order) <= 3:
        return order
    return best_decks(rivals, [deck for _, deck in order[: len(order) // 2]], rng, 2 * games)


def _ranked(
    rivals: Rivals, decks: list[Deck], rng: np.random.Generator, games: int
) -> list[tuple[float, Deck]]:
    seeds = rng.integers(SEEDS, size=games)
    scores = [float(rivals.scores(rivals.simulator.deck(deck), seeds).mean()) for deck in decks]
    return sorted(zip(scores, decks, strict=True), reverse=True)
