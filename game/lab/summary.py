"""Works out the figures of a report from a simulation's totals."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from game.core.statistics import Cell, Measure, Section
from game.lab.intervals import Interval, Sample
from game.lab.running_totals import HEAD_TO_HEAD, RESULTS, SCORE, WINS, Totals

WIN_SHARE, MEAN_SCORE = Measure("Win share", share=True), Measure("Mean score")
SHARE_DIGITS = 9
"""Win shares that agree this far differ only by the rounding of split wins."""


class BotResult(Struct, frozen=True):
    name: str
    win_share: float
    """From 0 to 1. Those who tie for first place split the win."""
    win_share_interval: Interval
    mean_score: float
    mean_score_interval: Interval
    games: int
    """How many it played."""
    rank: int
    """1 for the highest win share. Bots with equal shares have the same rank."""


class Figure(Struct, frozen=True):
    value: float
    interval: Interval | None
    """None while the deals show no spread to judge by."""
    out_of: float
    """The number of occasions behind it."""


Rows = dict[str, dict[str, Figure]]
"""By row, then by measure."""


class Sheet(NamedTuple):
    """Represents one table of a report, ready to print or plot."""

    key: str
    title: str
    measures: tuple[Measure, ...]
    rows: Rows


def bot_results(names: Sequence[str], totals: Totals) -> list[BotResult]:
    """Return the results of the bots that have played. A round robin may stop before all have."""
    samples, results = totals.samples(), []
    played = [bot for bot in range(len(names)) if (RESULTS, bot, WINS) in samples]
    shares = [round(samples[RESULTS, bot, WINS].mean, SHARE_DIGITS) for bot in played]
    for bot, share in zip(played, shares, strict=True):
        wins, score = samples[RESULTS, bot, WINS], samples[RESULTS, bot, SCORE]
        # A duel scores a point for a win, and one figure should not have two intervals.
        spread = None if score == wins else score.interval()
        spread = spread or score.interval_within(totals.lowest_score, totals.highest_score)
        rank = 1 + sum(other > share for other in shares)
        figures = (wins.mean, wins.interval_within(0, 1), score.mean, spread)
        results.append(BotResult(names[bot], *figures, int(wins.occasions), rank))
    return results


def results_sheet(bots: Sequence[BotResult], ranked: bool) -> Sheet:
    """Return the table of results, in the order entered or, if `ranked`, with the best first."""
    labelled = list(zip(labels([bot.name for bot in bots]), bots, strict=True))
    if ranked:
        labelled.sort(key=lambda each: each[1].rank)
    rows = {
        label: {
            WIN_SHARE.name: Figure(bot.win_share, bot.win_share_interval, bot.games),
            MEAN_SCORE.name: Figure(bot.mean_score, bot.mean_score_interval, bot.games),
        }
        for label, bot in labelled
    }
    return Sheet(RESULTS, "Ranking" if ranked else "Results", (WIN_SHARE, MEAN_SCORE), rows)


def head_to_head_rows(bots: Sequence[BotResult], samples: Mapping[Cell, Sample]) -> Rows:
    """Return how often each bot of a round robin finished above each other, the best first."""
    label = labels([bot.name for bot in bots])
    ranking = sorted(range(len(bots)), key=lambda bot: bots[bot].rank)
    rows = {
        label[bot]: {
            f"vs {label[other]}": Figure(met.mean, met.interval_within(0, 1), met.occasions)
            for other in ranking
            if (met := samples.get((HEAD_TO_HEAD, bot, str(other))))
        }
        for bot in ranking
    }
    return {name: figures for name, figures in rows.items() if figures}


def head_to_head_sheet(rows: Rows) -> Sheet:
    measures = tuple(Measure(f"vs {label}", share=True) for label in rows)
    return Sheet(HEAD_TO_HEAD, "How often each bot finished above another", measures, rows)


def section_rows(section: Section, names: Sequence[str], samples: Mapping[Cell, Sample]) -> Rows:
    keys: Sequence[str | int] = section.rows or range(len(names))
    rows = {
        label: {
            measure.name: _figure(samples[cell], measure)
            for measure in section.measures
            if (cell := (section.key, key, measure.name)) in samples
        }
        for key, label in zip(keys, section.rows or labels(names), strict=True)
    }
    return {label: figures for label, figures in rows.items() if figures}


def section_sheet(section: Section, rows: Rows) -> Sheet:
    counted = {name for figures in rows.values() for name in figures}
    measures = tuple(measure for measure in section.measures if measure.name in counted)
    return Sheet(section.key, section.title, measures, rows)


def labels(names: Sequence[str]) -> list[str]:
    """Return the names, with a bot's place in the list added where they repeat."""
    return [
        f"{name} #{place}" if names.count(name) > 1 else name for place, name in enumerate(names, 1)
    ]


def _figure(sample: Sample, measure: Measure) -> Figure:
    interval = sample.interval()
    if interval and measure.share:
        interval = (max(0.0, interval[0]), min(1.0, interval[1]))
    return Figure(sample.mean, interval, sample.occasions)
