"""Defines a rival as data, and the one bot that plays for all of them.

A rival is a level, weakened by `slips` and coloured by leanings. The level chooses first. Each
leaning is then shown that choice, and may put a move of its own taste in its place. What a leaning
means lies in its game's `rivals.py`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic

from game.core.player_interfaces import Bot, BotKind, show_end
from game.core.rivals.cast import Mood
from game.core.rules import ViewT
from game.core.views import View


@dataclass(frozen=True)
class Decision(Generic[ViewT]):
    """Holds a move that a level has chosen, and all that its seat knew."""

    view: ViewT
    legal: list[str]
    move: str
    level: Bot[ViewT]
    rng: Random


Leaning = Callable[[Decision[Any]], str | None]
"""Returns the move that it would rather make, or None to let the level's choice stand."""
Moods = Mapping[int, Mood]
"""By seat, how an event would make a rival there feel."""


@dataclass(frozen=True)
class Rival:
    """Describes how one of the cast plays one game."""

    level: str
    habit: str
    """What a player can notice about it."""
    advice: str
    """How to use that."""
    leanings: Mapping[Leaning, float] = field(default_factory=dict)
    """Each with the share of decisions in which it has a say."""
    slips: float = 0
    """The share of its moves that the level below chooses. More is always weaker."""
    rating: int = 0


class RivalBot(Bot[View]):
    """Plays as a `Rival` says, with the bots of its level and of the level below."""

    def __init__(self, rival: Rival, level: BotKind, below: BotKind, seed: int | None) -> None:
        super().__init__(seed)
        self.rival = rival
        self.level, self.below = level(), below()
        self.level.rng = self.below.rng = self.rng

    def choose(self, view: View, legal: list[str]) -> str:
        chooser = self.below if self.rng.random() < self.rival.slips else self.level
        chooser.deadline = self.deadline
        self.level.habits = self.below.habits = self.habits
        move = chooser.choose(view, legal)
        for leaning, share in self.rival.leanings.items():
            if len(legal) > 1 and self.rng.random() < share:
                move = leaning(Decision(view, legal, move, self.level, self.rng)) or move
        return move

    def game_over(self, view: View) -> None:
        show_end(self.level, view)
        show_end(self.below, view)


def gain_in_a_duel(seat: int) -> Moods:
    return {seat: "pleased", 1 - seat: "rattled"}
