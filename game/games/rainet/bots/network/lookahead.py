"""Tries moves by letting the network play both sides for a few turns after each.

Each line guesses at the enemy's cards, and at how wary the enemy is of a fourth virus, by the
network's beliefs. Within it, each side still chooses from its own view, so no line counts on seeing
a hidden card, or on the enemy's seeing one.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from game.games.rainet.bots.network import simulator as sim
from game.games.rainet.bots.network.assessment import Assessment
from game.games.rainet.bots.network.habits import play_and_record
from game.games.rainet.bots.network.layout import ACTIONS, DRAW_COST, WARINESS, Array, Habit
from game.games.rainet.bots.network.match_point import is_last_chance, urged
from game.games.rainet.bots.network.observation import observe, secrets_of

TEMPERATURE = 0.6
"""Of the moves within a line."""
HASTE = 0.15
"""How much more a result counts when it is at hand. An enemy who must wait for a win may err."""
EDGE = 7.0
"""How many times better its odds are taken to be, in a game that goes on, than the critic says.

The critic learned from equals. A stronger player loses more by a gamble that may end the game.
"""
PATIENCE = (0.5, 0.7)
"""Between these shares of the quiet turns that make a draw, its edge and its wariness fade away."""
UNREAD_SHARE = 0.5
"""Of the lines, those whose enemy reads nothing into conduct. Few fall for every bluff."""
CONDUCT = np.tile(np.array(Habit) < Habit.REFUSED, 2)
"""Marks the habits that such an enemy overlooks."""


class Prospect(NamedTuple):
    """Says what a move is expected to bring."""

    result: float
    """From -1 for a loss to 1 for a win."""
    hope: float
    """The result that it expects with its edge. It serves only to compare moves."""
    cost: float
    """Of drawing or dawdling, which is 0 or less on the same scale."""
    ended: float
    """The share of its lines that were played to a win, less the share played to a loss."""
    guesses: int

    @property
    def worth(self) -> float:
        return self.hope + self.cost + HASTE * self.ended

    def joined(self, other: "Prospect") -> "Prospect":
        """Returns the mean of both sets of lines."""
        weights = (self.guesses, other.guesses)
        result, hope, cost, ended = np.average((self[:-1], other[:-1]), 0, weights).tolist()
        return Prospect(result, hope, cost, ended, sum(weights))


class Lines(NamedTuple):
    """Says how each move is tried."""

    guesses: int
    turns: int
    wariness: float = 0
    """The bot's own, in the turns that follow."""


def prospects(
    found: Assessment,
    moves: Sequence[str],
    lines: Lines,
    seed: int,
    out_of_time: Callable[[], bool],
) -> dict[str, Prospect]:
    """Averages the critic's judgement over the positions that follow each move.

    A later position counts for more, and a line that ends the game counts as its result alone.
    All the moves meet the same guesses and the same luck.
    """
    guesses, turns, wariness = lines
    rng, size = np.random.default_rng(seed), len(moves) * guesses
    games = guessed(found, guesses, rng).rows(np.arange(size) % guesses)
    patience = np.interp(games.quiet / games.limit, PATIENCE, (1, 0)).item(0)
    edge, games.wariness[:, 0] = 1 + (EDGE - 1) * patience, wariness * patience
    unread = np.tile(rng.permutation(guesses) + rng.random() < UNREAD_SHARE * guesses, len(moves))
    going, action = np.arange(size), found.numbers(moves).repeat(guesses)
    worth, total = np.zeros((2, size, 3))
    ended, turn = np.zeros(size), 0
    while turn < turns and len(going) and not (turn and out_of_time()):
        turn += 1
        sign = 1 if turn % 2 else -1
        games = play_and_record(games, action)
        if sign > 0:
            games.habits[unread[going], :8] *= ~CONDUCT
        outcome, over = sim.result(games)
        worth[going] = _worth(sign * outcome, -DRAW_COST * (outcome == 0), edge=1)
        ended[going] = sign * outcome
        games, going = sim.turn_round(games.rows(~over)), going[~over]
        if len(going):
            # Even a wary player gambles when there is nothing left to lose.
            now = games._replace(wariness=games.wariness * ~is_last_chance(games)[:, None])
            out = found.network(observe(now), secrets_of(now))
            worth[going] = _worth(-sign * out.critic[:, 0], out.critic[:, 1], edge)
            luck = rng.gumbel(size=(guesses, len(ACTIONS)))[going % guesses]
            action = (urged(out, games) / TEMPERATURE + luck).argmax(1)
        total += turn * worth
    worth[going] = total[going] / sum(range(turn + 1))
    # The edge flattens good results and spreads out bad ones. This restores the scale near at hand.
    worth[:, 1] *= (1 + (edge - 1) * min(found.score, 0.5)) ** 2 / edge
    means = np.column_stack((worth, ended)).reshape(-1, guesses, 4).mean(1).tolist()
    return {move: Prospect._make((*mean, guesses)) for move, mean in zip(moves, means, strict=True)}


def guessed(found: Assessment, guesses: int, rng: np.random.Generator) -> sim.Games:
    """Returns the game with guesses at the enemy's cards and wariness, spread by their chances."""
    for_cards, for_wariness = (np.arange(guesses) + rng.random((2, 1))) / guesses
    worlds = found.replay.worlds[np.searchsorted(found.world_chances[:-1].cumsum(), for_cards)]
    games = found.replay.game.rows(np.zeros(guesses, int))._replace(link=worlds)
    wariness = np.interp(for_wariness, (0, found.enemy_is_wary), WARINESS, right=0)
    games.wariness[:, 1] = rng.permutation(wariness)
    return games


def _worth(results: Array, costs: Array, edge: float) -> Array:
    """Returns a row for each line, with the first three fields of a `Prospect`."""
    chances = (1 + results.clip(-1, 1)) / 2
    hoped = edge * chances / (edge * chances + 1 - chances)
    return np.column_stack((results, 2 * hoped - 1, costs))
