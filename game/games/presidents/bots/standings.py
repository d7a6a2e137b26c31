"""Estimates the chance of winning the game, from the totals and the way that a round ends."""

from collections.abc import Mapping
from random import Random
from statistics import fmean

from game.games.presidents.roles import result_of, roles_by_place
from game.games.presidents.view import PresidentsView, Role
from game.search.win_chance_from_totals import chance_to_win

# `python -m tools.train.presidents.standings` measures both.
SWING = 2.0
"""The standard deviation of a seat's points in a round, with what they lead to in later ones."""
CARRY = {"classic": 0.75, "fair": 0.42, "none": 0.01}
"""By exchange: the points that a role brings in the next round, for each that it scored."""
ORDERS = 200
"""How many finishing orders of the rivals are drawn."""


def chances_by_place(view: PresidentsView, rng: Random) -> list[float]:
    """Returns the seat's chance to win the game from each place that is still open, best first.

    The rivals finish in a random order, in which one with fewer cards tends to come earlier.
    """
    seat, sizes = view.to_act[0], view.hand_sizes
    rivals = [other for other, size in enumerate(sizes) if size and other != seat]
    orders = [
        sorted(rivals, key=lambda rival: rng.gammavariate(sizes[rival], 1)) for _ in range(ORDERS)
    ]
    return [
        fmean(_win_chance(view, (*view.out, *o[:ahead], seat, *o[ahead:])) for o in orders)
        for ahead in range(len(rivals) + 1)
    ]


def expected(view: PresidentsView, by_place: list[float], odds: Mapping[Role, float]) -> float:
    """Averages the open places' chances by the odds of their roles, which Citizens share."""
    roles = roles_by_place(view.options.players)[len(view.out) :]
    weights = [odds[role] / roles.count(role) for role in roles]
    return min(1.0, fmean(by_place, weights))


def _win_chance(view: PresidentsView, order: tuple[int, ...]) -> float:
    points = result_of(view.round, order).points
    rounds_left, carry = view.round_count - view.round, CARRY[view.options.exchange]
    # This round's points, and the ever smaller points that they bring in each round to come.
    multiplier = (1 - carry ** (rounds_left + 1)) / (1 - carry)
    totals = [total + multiplier * gain for total, gain in zip(view.scores, points, strict=True)]
    return chance_to_win(totals, view.to_act[0], SWING, rounds_left)
