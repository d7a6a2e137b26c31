"""Defines the kinds of player, each of which answers a view with a move."""

import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, Generic, Protocol, runtime_checkable

from game.core.habits import Habits
from game.core.rules import ViewT
from game.core.views import Event, View

LEVELS = ("random", "easy", "normal", "hard", "expert")
RESIGN = "resign"


@runtime_checkable
class Player(Protocol):
    """Chooses moves for one seat, as a person or a bot."""

    def choose(self, view: Any, legal: list[str]) -> str:
        """Return a move. `view` is all that the seat knows, and `legal` is never empty."""
        ...


def show_end(player: Player, view: View) -> None:
    """Show a player its seat's view of a finished game, if it has a method `game_over`."""
    if callable(game_over := getattr(player, "game_over", None)):
        game_over(view)


class ObservingPlayer(ABC):
    """Plays for a person in `Match.run`, is told what happens between turns, and may `RESIGN`.

    It is a class to inherit from, since someone's own bot may well have a method `observe`.
    """

    @abstractmethod
    def begin(self, people: Mapping[int, "ObservingPlayer"]) -> None:
        """Learn which seats people hold, this one's included, before anything is observed."""

    @abstractmethod
    def observe(self, view: View, events: Iterable[Event]) -> None: ...


class Bot(ABC, Generic[ViewT]):
    """This is the base class of the built-in bots.

    They count effort in steps, so a seed repeats them.
    """

    def __init__(self, seed: int | None = None) -> None:
        self.rng = Random(seed)
        self.deadline: float | None = None
        """On the monotonic clock. Only a live table sets one."""
        self.habits: Habits = {}
        """What it remembers of its opponent from earlier games. Only some rivals are told."""

    @abstractmethod
    def choose(self, view: ViewT, legal: list[str]) -> str: ...

    def out_of_time(self) -> bool:
        """Tell whether the deadline has passed.

        A search asks this every few milliseconds, and then answers with its best move so far.
        """
        return self.deadline is not None and time.monotonic() > self.deadline


class Analyst(Bot[ViewT]):
    """Plays as a bot, and can also say how good a move is, for the review of a game."""

    @abstractmethod
    def weigh(self, view: ViewT, moves: list[str]) -> list[float]:
        """Rate the seat's prospects in the game after each move, from 0 (lost) to 1 (won).

        The moves are judged on the same guesses at the hidden cards, so that they compare well.
        """


class RandomBot(Bot[View]):
    """Plays any legal move, at random."""

    def choose(self, view: View, legal: list[str]) -> str:
        return self.rng.choice(legal)


BotKind = type[Bot[Any]]


def five_levels(
    easy: BotKind, normal: BotKind, hard: BotKind, expert: BotKind, random: BotKind = RandomBot
) -> dict[str, BotKind]:
    """Return a game's bots by name, the weakest first."""
    return dict(zip(LEVELS, (random, easy, normal, hard, expert), strict=True))
