"""Tries a plan in an imagined duel, and lets the opponent answer it."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from game.games.wizard.bots.evaluation import chance, log_odds
from game.games.wizard.bots.lethal import lethal_line
from game.games.wizard.bots.turn_planner import Line, never, plans
from game.games.wizard.engine.turns import Duel
from game.games.wizard.moves import END

T = TypeVar("T")

REPLY_WIDTH = 1
"""The width of the search for a turn that is only imagined."""
REPLY_EFFORT = 30
"""The moves tried in search of a win in such a turn."""


class Guess(NamedTuple):
    """Holds one guess at the hidden cards and at the luck to come."""

    duel: Duel
    """With cards that the opponent may hold."""
    seed: int
    """For the luck to come."""


class SeededLuck:
    """Makes random picks that can be repeated, and notes whether any had a choice."""

    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)
        self.used = False

    def __call__(self, items: Sequence[T], /, *stream: str | int) -> T:
        self.used |= len(items) > 1
        return items[int(self._rng.random() * len(items))]


def outcomes(
    guess: Guess, lines: Sequence[Line], out_of_time: Callable[[], bool] = never
) -> list[float]:
    """Returns the active player's chance to win, after each line and the opponent's reply."""
    duels = [_after_reply(guess, line, out_of_time) for line in lines]
    odds = log_odds([(duel, 0) for duel in duels], both_hands=True)
    signs = [1 if duel.active == guess.duel.active else -1 for duel in duels]
    return [chance(sign * each) for sign, each in zip(signs, odds, strict=True)]


def _after_reply(guess: Guess, line: Line, out_of_time: Callable[[], bool]) -> Duel:
    duel = guess.duel.copy()
    duel.pick = luck = SeededLuck(guess.seed)
    _follow(duel, line)
    if luck.used:
        duel = _played_out(duel, out_of_time)
    if not duel.over:
        # Fresh dice, so that all the lines tried on one guess meet the same draw.
        duel.pick = SeededLuck(guess.seed + 1)
        duel.act(END)
        duel = _played_out(duel, out_of_time)
    return duel


def involves_luck(start: Duel, line: Line) -> bool:
    duel = start.copy()
    duel.pick = luck = SeededLuck(seed=0)
    for move in line:
        if not duel.over and not luck.used:
            duel.act(move)
    return luck.used


def _follow(duel: Duel, line: Line) -> None:
    """Plays a line, skipping any move that different luck has made illegal."""
    for move in line:
        if not duel.over and move in duel.moves():
            duel.act(move)


def _played_out(duel: Duel, out_of_time: Callable[[], bool]) -> Duel:
    """Finishes the active player's turn as they would, without a look at the other hand."""
    if duel.over:
        return duel
    if lethal_line(duel, REPLY_EFFORT):
        duel.defender.life = 0
        return duel
    return plans(duel, REPLY_WIDTH, out_of_time)[0].carried_out()
