"""The levels' fixed ratings, from how each did against the one below."""

from collections.abc import Mapping
from itertools import accumulate
from math import log, sqrt

from game.core.player_interfaces import LEVELS
from game.store.ratings import BOT_SIGMA, POINTS_PER_MU
from tools.benchmarks.ladder.rungs import Result

ANCHOR, ANCHOR_POINTS = "normal", 1100
BETA = 25 / 6
"""openskill's default: how much a player's form varies from game to game."""
POINTS_PER_LOG_ODDS = POINTS_PER_MU * sqrt(2 * BOT_SIGMA**2 + 2 * BETA**2)
"""As BradleyTerryFull has it for two bots."""
SMALLEST_STEP, LARGEST_STEP = 10, 500
"""The levels stay in order, and above zero. A sweep says only that a gap is wide."""
ROUNDED_TO = 10


def step(result: Result) -> int:
    """The points between a contender and its opponents."""
    points = points_between(result.rivals_beaten, result.games)
    return min(max(points, SMALLEST_STEP), LARGEST_STEP)


def points_between(score: float, games: int) -> int:
    share = (score * games + 0.5) / (games + 1)
    return ROUNDED_TO * round(POINTS_PER_LOG_ODDS * log(share / (1 - share)) / ROUNDED_TO)


def ratings(steps: Mapping[str, Result]) -> dict[str, int]:
    """`steps` has, for every level but the lowest, its match against the level below."""
    heights = list(accumulate((step(steps[level]) for level in LEVELS[1:]), initial=0))
    base = ANCHOR_POINTS - heights[LEVELS.index(ANCHOR)]
    return {level: base + height for level, height in zip(LEVELS, heights, strict=True)}
