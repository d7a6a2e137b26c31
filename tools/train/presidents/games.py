"""Begins the games and rounds of the training, and gives each seat its reward for a round."""

from typing import NamedTuple

import numpy as np
from numba import njit

from game.games.presidents.bots.numeric_round import (
    Array,
    remember,
)
from game.games.presidents.bots.standings import CARRY, SWING
from game.games.presidents.roles import EXCHANGES
from game.search.win_chance_from_totals import SCALE_PER_DEVIATION
from tools.train.presidents.habits import HABITS, NORMAL
from tools.train.presidents.simulator import (
    Table,
    compiled,
    deal,
    score_round,
)

CARRIES = np.array([CARRY[exchange] for exchange in EXCHANGES])
LENGTHS = np.array([1, 3, 5, 5, 5, 5, 5, 10])
POINT_REWARD, WIN_REWARD = 0.1, 2.5


class Mix(NamedTuple):
    """Says which games are played."""

    varied: float
    """The share of games whose options are drawn at random. The rest have the defaults."""
    scripted: float
    """The share of games in which the network sits among scripted players."""
    normal: float = 0.0
    """The share of those games in which they are all `normal`."""
    forgets: float = 0.0
    """The chance that earlier rounds are forgotten at a deal, as they are after Continue."""
    slips: float = 0.0
    """The chance that the network makes a random move in place of its own."""


@njit(cache=True)
def deal_all(tables: Array, mix: Mix, rewards: Array) -> None:
    for number, table in enumerate(tables):
        for seat in range(table["players"]):
            remember(table["memory"][seat], table["conduct"][seat])
        if not table["rounds_left"] or np.random.random() < mix.forgets:
            table["memory"][:] = table["conduct"][:] = 0
        if not table["rounds_left"]:
            _begin_game(table, mix)
        for seat in range(table["players"]):
            rewards[number, seat] = -WIN_REWARD * _win_chance(table, seat)
        table["rounds_left"] -= 1
        deal(table)


@compiled
def _begin_game(table: Table, mix: Mix) -> None:
    draw, chance = np.random.randint, np.random.random
    players, decks, common, exchange, reseats, rounds = 4, 1, 0, 0, 0, 5
    if chance() < mix.varied:
        players = (3, 3, 4, 4, 4, 5, 5, 6, 7, 8)[draw(10)]
        decks = 1 + ((players > 5) != (chance() < 0.2))
        common, exchange, reseats = draw(2), (0, 0, 1, 2)[draw(4)], draw(2)
        rounds = LENGTHS[draw(len(LENGTHS))]
    table["players"], table["decks"], table["common"] = players, decks, common
    table["exchange"], table["reseats"], table["rounds_left"] = exchange, reseats, rounds
    scripted, normal = chance() < mix.scripted, chance() < mix.normal
    for seat in range(players):
        table["scores"][seat] = table["roles"][seat] = 0
        table["following"][seat] = (seat + 1) % players
        habit = NORMAL if normal else 1 + draw(HABITS)
        table["habits"][seat] = habit if scripted and seat else 0


@njit(cache=True)
def score_all(tables: Array, rewards: Array) -> None:
    for number, table in enumerate(tables):
        score_round(table)
        for seat in range(table["players"]):
            rewards[number, seat] += WIN_REWARD * _win_chance(table, seat)
            rewards[number, seat] += POINT_REWARD * table["roles"][seat]


@compiled
def _win_chance(table: Table, seat: int) -> float:
    """Returns a seat's chance between two rounds, as `standings.py` in the game has it."""
    left, carry = table["rounds_left"], CARRIES[table["exchange"]]
    to_come = carry * (1 - carry**left) / (1 - carry)
    scale = max(SCALE_PER_DEVIATION * SWING * np.sqrt(left), 0.05)
    scores, roles, odds = table["scores"], table["roles"], 0.0
    for other in range(table["players"]):
        ahead = scores[other] - scores[seat] + to_come * (roles[other] - roles[seat])
        odds += np.exp(min(ahead / scale, 50.0))
    return 1 / odds
