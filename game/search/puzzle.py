"""Defines what a game must say of its puzzles, and the luck under which they are played."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, TypeVar

from game.core.chance import Chance
from game.core.rules import Rules, ViewT
from game.search.forced_goal import Knowledge

T = TypeVar("T")
RulesT = TypeVar("RulesT", bound=Rules[Any, Any, Any])


class EveryOutcome(Chance):
    """Stands in for luck, and runs a move once for each way in which its picks may fall."""

    def __init__(self) -> None:
        super().__init__(0)
        self._script: list[int] = []
        self._sizes: list[int] = []

    def each(self, act: Callable[[], T]) -> Iterator[T]:
        """Yield what `act` gives under each outcome. It must start afresh on every call."""
        script: list[int] = []
        while True:
            sizes: list[int] = []
            self._script, self._sizes = script, sizes
            yield act()
            while script and script[-1] == sizes[len(script) - 1] - 1:
                script.pop()
            if not script:
                return
            script[-1] += 1

    def pick(self, items: Sequence[T], *stream: str | int) -> T:
        distinct, number = list(dict.fromkeys(items)), len(self._sizes)
        self._sizes.append(len(distinct))
        if number == len(self._script):
            self._script.append(0)
        return distinct[self._script[number]]

    def shuffled(self, items: Sequence[T], *stream: str | int) -> list[T]:
        raise ValueError("A puzzle must end before the next shuffle.")


class Puzzle(ABC, Generic[RulesT, ViewT]):
    """Holds one seat's view and its goal. It has no hidden cards: any that fit may be dealt."""

    plays_on = False
    """Whether the solver plays on after a mistake, because nobody replies to their moves."""

    def __init__(self, view: ViewT, turns: int = 0) -> None:
        if view.seat is None or view.to_act != (view.seat,):
            raise ValueError("A puzzle begins with the solver's move.")
        self.view = view
        self.seat = view.seat
        self.turns = turns
        """The solver's turns, in a game whose goal counts them."""
        self.luck = EveryOutcome()

    @classmethod
    def constant_fields(cls) -> dict[str, Any]:
        """Return the fields of the view that all puzzles share, and that are not stored."""
        return {}

    @abstractmethod
    def deals(self, view: ViewT) -> Iterator[RulesT]:
        """Yield a game for every deal that fits a view of the solver, each with `luck`."""

    @abstractmethod
    def copy(self, rules: RulesT) -> RulesT:
        """Return a copy that plays on by itself, far more quickly than `deepcopy` would."""

    @abstractmethod
    def outcome(self, rules: RulesT) -> bool | None:
        """Tell whether the goal has been reached or missed, or None if neither."""

    @abstractmethod
    def knowledge(self, view: ViewT) -> Knowledge:
        """Return what the search needs of a view of the solver, while there is no outcome."""
