"""Whoever answers a view with a move."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, Generic, Protocol, runtime_checkable

from game.core.rules import ViewT
from game.core.views import View

LEVELS = ("random", "easy", "normal", "hard", "expert")


@runtime_checkable
class Player(Protocol):
    """A person or a bot."""

    def choose(self, view: Any, legal: list[str]) -> str:
        """Return a move. `view` is all that the seat knows, and `legal` is never empty."""
        ...


class Bot(ABC, Generic[ViewT]):
    """A built-in bot. It counts its effort in steps, so a seed makes it repeatable."""

    def __init__(self, seed: int | None = None) -> None:
        self.rng = Random(seed)

    @abstractmethod
    def choose(self, view: ViewT, legal: list[str]) -> str: ...


class RandomBot(Bot[View]):
    def choose(self, view: View, legal: list[str]) -> str:
        return self.rng.choice(legal)
