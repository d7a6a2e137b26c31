"""Sums up what a seat can tell of its rivals' cards, and how its own sets would fare.

The trainer compiles these functions with numba, which is why they are plain loops.
"""

from typing import NamedTuple

import numpy as np

from game.games.presidents.bots.beliefs import COUNTS, holding_chances
from game.games.presidents.bots.numeric_round import (
    MOST_SEATS,
    NOBODY,
    RANK_COUNT,
    Array,
    Round,
)
from game.games.presidents.packed_hands import ACE, WILD

LARGEST_SET = 16


class Outlook(NamedTuple):
    """Holds what a seat can tell of its rivals' cards."""

    rivals: Array
    unseen: Array
    reach: Array
    """By number of cards, the highest rank that a rival might play, or else `NOBODY`."""
    holdings: Array
    """As `holding_chances` gives them."""
    holds: Array
    """By rank and number of cards, the chance of no match and no higher whole set of that size."""
    must_lead: Array
    """In the same way, roughly the chance that no rival has a set that it could follow."""


def rivals_of(state: Round, seat: int) -> Array:
    """Returns the other seats that hold cards, in the order of their turns."""
    rivals, found = np.empty(MOST_SEATS, np.int64), 0
    other = state["following"][seat]
    while other != seat:
        if state["sizes"][other]:
            rivals[found] = other
            found += 1
        other = state["following"][other]
    return rivals[:found]


def outlook_of(state: Round, seat: int, clue_odds: Array) -> Outlook:
    rivals, unseen = rivals_of(state, seat), state["unplayed"] - state["hands"][seat]
    holdings = holding_chances(state, seat, rivals, clue_odds)
    holds, must_lead = np.zeros((RANK_COUNT, COUNTS)), np.zeros((RANK_COUNT, COUNTS))
    for count in range(1, COUNTS):
        none_above = none_below = 1.0
        for low in range(ACE + 1):
            high, matches, above, below = ACE - low, 0.0, 0.0, 0.0
            for index in range(len(rivals)):
                matches += at_least(holdings, index, high, count)
                above += holdings[index, high, count]
                below += holdings[index, low, count]
            holds[high, count] = none_above * max(0.0, 1 - matches)
            none_above *= max(0.0, 1 - above)
            none_below *= 1 - min(below, 1.5) / 2
            must_lead[low, count] = none_below
    return Outlook(rivals, unseen, _reach(state, rivals, unseen), holdings, holds, must_lead)


def at_least(holdings: Array, index: int, rank: int, count: int) -> float:
    """Returns the chance that a rival holds so many of a rank, or more."""
    chance = 0.0
    for held in range(min(count, COUNTS - 1), COUNTS):
        chance += holdings[index, rank, held]
    return chance


def _reach(state: Round, rivals: Array, unseen: Array) -> Array:
    reach, longest, rank = np.full(LARGEST_SET + 1, NOBODY), 0, ACE
    for rival in rivals:
        longest = max(longest, state["sizes"][rival])
    for count in range(1, min(longest, LARGEST_SET) + 1):
        while rank >= 0 and unseen[rank] + unseen[WILD] < count:
            rank -= 1
        if rank < 0:
            break
        reach[count] = rank
    return reach


def can_be_answered(rank: int, count: int, outlook: Outlook) -> bool:
    """Returns whether a rival might beat or match a set without a two."""
    reach = outlook.reach[count]
    return bool(reach > rank or (reach == rank and outlook.unseen[rank] >= count))
