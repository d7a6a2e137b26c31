"""Adds up the games of a simulation so far, in memory that does not grow with their number."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations
from math import inf
from typing import NamedTuple

from game.core.statistics import Cell, Counts
from game.lab.intervals import Sample
from game.lab.one_game import Outcome

RESULTS = "results"
"""The section that every game has. Its rows are the bots."""
WINS, SCORE, RIVALS_BEATEN = "wins", "score", "rivals beaten"
HEAD_TO_HEAD = "head_to_head"
"""A round robin's section. A measure is the index of an opponent, as text."""


class Totals(NamedTuple):
    """Holds the sums so far.

    It is replaced and never changed, so Ctrl-C can't leave it half counted.
    """

    games_per_deal: int
    is_round_robin: bool = False
    games: int = 0
    draws: int = 0
    """Games in which first place was shared."""
    lowest_score: float = inf
    highest_score: float = -inf
    slowest: Mapping[int, float] = {}
    whole_deals: Mapping[Cell, Sample] = {}
    open_deal: tuple[Outcome, ...] = ()

    def with_game(self, outcome: Outcome) -> "Totals":
        scores = list(outcome.scores.values())
        slowest = {bot: max(s, self.slowest.get(bot, 0)) for bot, s in outcome.slowest.items()}
        totals = self._replace(
            games=self.games + 1,
            draws=self.draws + (scores.count(max(scores)) > 1),
            lowest_score=min(self.lowest_score, *scores),
            highest_score=max(self.highest_score, *scores),
            slowest={**self.slowest, **slowest},
            open_deal=(*self.open_deal, outcome),
        )
        if len(totals.open_deal) < self.games_per_deal:
            return totals
        return totals._replace(whole_deals=totals.samples(), open_deal=())

    def samples(self) -> dict[Cell, Sample]:
        """Return the samples, counting the latest deal even if some of its games are to come."""
        samples = dict(self.whole_deals)
        for cell, (amount, occasions) in _summed(self.open_deal, self.is_round_robin).items():
            if occasions:
                samples[cell] = samples.get(cell, Sample()).with_deal(amount, occasions)
        return samples


def _summed(deal: Sequence[Outcome], is_round_robin: bool) -> Counts:
    sums: Counts = {}
    for outcome in deal:
        pairs = _head_to_head(outcome.scores) if is_round_robin else ()
        counts = (*_results(outcome.scores), *pairs, *outcome.counts.items())
        for cell, (amount, occasions) in counts:
            amount_so_far, occasions_so_far = sums.get(cell, (0, 0))
            sums[cell] = (amount_so_far + amount, occasions_so_far + occasions)
    return sums


def _results(by_bot: Mapping[int, float]) -> Iterator[tuple[Cell, tuple[float, float]]]:
    scores = list(by_bot.values())
    best = max(scores)
    for bot, score in by_bot.items():
        equals = scores.count(score)
        beaten = sum(other < score for other in scores) + (equals - 1) / 2
        yield (RESULTS, bot, WINS), ((score == best) / equals, 1)
        yield (RESULTS, bot, SCORE), (score, 1)
        yield (RESULTS, bot, RIVALS_BEATEN), (beaten, len(scores) - 1)


def _head_to_head(by_bot: Mapping[int, float]) -> Iterator[tuple[Cell, tuple[float, float]]]:
    for (bot, score), (opponent, theirs) in permutations(by_bot.items(), 2):
        yield (HEAD_TO_HEAD, bot, str(opponent)), ((score > theirs) + (score == theirs) / 2, 1)
