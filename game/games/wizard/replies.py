"""Tries a plan in an imagined duel, and lets the opponent answer it."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from game.games.wizard.duel import Duel
from game.games.wizard.forecast import chance, log_odds
from game.games.wizard.moves import END
from game.games.wizard.planning import Line, plans

T = TypeVar("T")

HASTY = 1
"""The width of the search for a turn that is only imagined."""


class Dice:
    """Luck that can be repeated, and that knows whether it has had a say."""

    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)
        self.rolled = False

    def __call__(self, items: Sequence[T], /) -> T:
        self.rolled |= len(items) > 1
        return items[int(self._rng.random() * len(items))]


def outcome(start: Duel, line: Line, seed: int, turns: int) -> float:
    """The active player's chance to win, after this line and then so many more turns.

    Each turn has its own dice, so that lines tried with one seed meet the same draws.
    """
    duel = start.copy()
    duel.pick = dice = Dice(seed)
    _follow(duel, line)
    if dice.rolled:
        duel = _played_out(duel)
    for turn in range(1, turns + 1):
        if not duel.over:
            duel.pick = Dice(seed + turn)
            duel.act(END)
            duel = _played_out(duel)
    odds = log_odds(duel)
    return chance(odds if duel.active == start.active else -odds)


def _follow(duel: Duel, line: Line) -> None:
    """Luck may fall otherwise than when the line was planned, and rule out some of it."""
    for move in line:
        if not duel.over and move in duel.moves():
            duel.act(move)


def _played_out(duel: Duel) -> Duel:
    return plans(duel, HASTY)[0].carried_out()
