"""Estimates the chance of winning a game that is scored deal by deal, from the totals so far."""

from collections.abc import Sequence
from math import exp, pi, sqrt

SCALE_PER_DEVIATION = sqrt(6) / pi
"""Of the Gumbel distribution, which stands in for the bell curve since it has a closed form."""


def chance_to_win(totals: Sequence[float], seat: int, swing: float, deals_left: float) -> float:
    """Return a seat's chance to finish first.

    `swing` is the standard deviation of one seat's points in one deal. A tie is shared.
    """
    best = max(totals)
    if not deals_left:
        return (totals[seat] == best) / totals.count(best)
    scale = SCALE_PER_DEVIATION * swing * sqrt(deals_left)
    odds = [exp((total - best) / scale) for total in totals]
    return odds[seat] / sum(odds)
