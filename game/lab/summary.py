"""Works out the figures of a report from a simulation's totals."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from game.core.statistics import Cell, Measure, Section
from game.lab.intervals import Interval, Sample
from game.lab.running_totals import RESULTS, SCORE, WINS, Totals

WIN_SHARE, MEAN_SCORE = Measure("Win share", share=True), Measure("Mean score")


class BotResult(Struct, frozen=True):
    name: str
    win_share: float
    """From 0 to 1. Those who tie for first place split the win."""
    win_share_interval: Interval
    mean_score: float
    mean_score_interval: Interval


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
    samples, results = totals.samples(), []
    for bot, name in enumerate(names):
        wins, score = samples[RESULTS, bot, WINS], samples[RESULTS, bot, SCORE]
        # A duel scores a point for a win, and one figure should not have two intervals.
        spread = None if score == wins else score.interval()
        spread = spread or score.interval_within(totals.lowest_score, totals.highest_score)
        results.append(BotResult(name, wins.mean, wins.interval_within(0, 1), score.mean, spread))
    return results


def results_sheet(bots: Sequence[BotResult], games: int) -> Sheet:
    rows = {
        label: {
            WIN_SHARE.name: Figure(bot.win_share, bot.win_share_interval, games),
            MEAN_SCORE.name: Figure(bot.mean_score, bot.mean_score_interval, games),
        }
        for label, bot in zip(labels([bot.name for bot in bots]), bots, strict=True)
    }
    return Sheet(RESULTS, "Results", (WIN_SHARE, MEAN_SCORE), rows)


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
