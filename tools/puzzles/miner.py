"""Judges the positions of bots' games as puzzles, and arranges the best of them in weeks."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct

from game.match import Match, rules_of
from game.puzzles.collection import WEEK, AnyPuzzle, Collection, Entry
from game.search.forced_goal import Knowledge, OutOfEffort, PlanSearch
from tools.puzzles.prover import Prover

GRADE_LIMITS = (0, 2 / 7, 5 / 7, 1)
"""Where each grade begins and ends among the finds, from the easiest to the hardest."""


class Source(NamedTuple):
    """Describes where one game's puzzles come from."""

    positions: Callable[[int], Iterator[AnyPuzzle]]
    """Plays the game with a seed, and yields the positions that may be puzzles, the best first."""
    theme: Callable[[Any, Any], str]
    """Names the idea of a first move in a state, so that no idea is shipped too often."""
    most_effort: int
    """The states that a search may meet, which keeps the answer to a move quick."""
    shortest: int
    """The fewest moves that a solution may have."""
    longest_proof: int
    """About the most moves that the prover may have to play."""


class Find(Struct, frozen=True):
    """Holds a mined puzzle, and what it is chosen and graded by."""

    seed: int
    entry: Entry
    theme: str
    bits: float
    """Along the main line, the sum of log2 of the legal moves over the winning ones."""
    length: int
    misses: int

    @property
    def difficulty(self) -> float:
        return self.bits + 2 * self.length + math.log2(self.misses)


def mine(collection: Collection, source: Source, seed: int) -> Find | None:
    """Return a puzzle from one game, if it has any. No game gives two, which would be alike."""
    for puzzle in source.positions(seed):
        try:
            if find := _judge(collection, source, puzzle, seed):
                return find
        except OutOfEffort:
            continue
    return None


def _judge(collection: Collection, source: Source, puzzle: AnyPuzzle, seed: int) -> Find | None:
    search, start = PlanSearch(puzzle.seat, source.most_effort), puzzle.knowledge(puzzle.view)
    if start.is_hopeless():
        return None
    moves = start.moves()
    if search.wins(start, moves[0]) or not (plan := search.plan(start)):
        return None
    if plan.length < source.shortest or 2 * _winning(search, start) > len(moves):
        return None
    choices = [state for state, _, _ in search.line(start) if state.mover == puzzle.seat]
    bits = sum(math.log2(len(state.moves()) / _winning(search, state)) for state in choices)
    if Prover(puzzle).rough_cost() > source.longest_proof:
        return None
    obvious = rules_of(Match.from_view(puzzle.view, seed=0)).notation(moves[0])
    theme = source.theme(start, search.move(start))
    return Find(seed, collection.entry(puzzle, obvious), theme, bits, plan.length, plan.misses)


def _winning(search: PlanSearch, state: Knowledge) -> int:
    return sum(search.wins(state, move) for move in state.moves())


def arrange(finds: Sequence[Find], weeks: int) -> list[Entry]:
    """Grade the finds by their rank in difficulty, and give each day one of its grade."""
    ranked, rng = sorted(finds, key=lambda find: find.difficulty), Random(0)
    piles = []
    for grade, (low, high) in enumerate(pairwise(GRADE_LIMITS)):
        band = ranked[round(low * len(ranked)) : round(high * len(ranked))]
        wanted = weeks * WEEK.count(grade)
        if len(band) < wanted:
            raise ValueError(
                f"{len(finds)} puzzles are too few for {weeks} weeks. Mine more games."
            )
        piles.append(rng.sample(_varied(band)[:wanted], wanted))
    return [piles[grade].pop().entry for grade in WEEK * weeks]


def _varied(finds: Sequence[Find]) -> list[Find]:
    """Put the hardest of each theme first, then the next hardest of each, and so on."""
    taken: Counter[str] = Counter()
    rounds = {}
    for find in reversed(finds):
        taken[find.theme] += 1
        rounds[find.seed] = taken[find.theme]
    return sorted(finds, key=lambda find: (rounds[find.seed], -find.difficulty))
