"""Says what a deal's points are worth to a seat, given the totals and the deals still to come."""

import numpy as np

from game.games.callbreak.bots.card_arrays import Array
from game.games.callbreak.bots.heuristics import SWING
from game.games.callbreak.position import PLAYERS
from game.search.win_chance_from_totals import SCALE_PER_DEVIATION

UNPLAYED = 0.4
"""How much doubt is left in a deal whose likely points are counted, as a share of a whole deal."""
POINT_WORTH = 0.01
"""As a chance to win. It rules out wild gambles, and keeps a bot trying in a settled game."""
TRICK_WORTH = 0.1
"""In points. A spare trick covers a danger that nobody foresaw."""
LEAST_SCALE = 1e-3
"""Far under a tenth of a point, so that with no deal left the best total wins outright."""


def scale(deals_left: Array) -> Array:
    """Returns the lead, in points, that makes a seat e times as likely to win as another."""
    points: Array = np.maximum(SCALE_PER_DEVIATION * SWING * np.sqrt(deals_left), LEAST_SCALE)
    return points


def win_chances(totals: Array, deals_left: Array) -> Array:
    """Returns each seat's chance to finish first. A tie is shared."""
    odds = np.exp((totals - totals.max(axis=1, keepdims=True)) / scale(deals_left)[:, None])
    chances: Array = odds / odds.sum(axis=1, keepdims=True)
    return chances


def point_worth(chance: Array, deals_left: Array) -> Array:
    """Returns what one more point is worth to a seat that has this chance to win."""
    worth: Array = POINT_WORTH + chance * (1 - chance) / scale(deals_left + UNPLAYED)
    return worth


def stakes(totals: Array, deals_left: Array) -> Array:
    """Returns, for each seat, what a point for each seat is worth to it.

    Its own is worth 1. The rivals' come to -1, most of which falls on the likeliest winner.
    """
    chances, own = win_chances(totals, deals_left + UNPLAYED), np.eye(PLAYERS)
    contest = chances[:, :, None] * chances[:, None] / scale(deals_left + UNPLAYED)[:, None, None]
    rivals = (contest + POINT_WORTH / (PLAYERS - 1)) * (1 - own)
    weights: Array = own - rivals / rivals.sum(axis=2, keepdims=True)
    return weights
