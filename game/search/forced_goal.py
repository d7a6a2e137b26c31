"""Searches for a plan that reaches a goal whatever the hidden cards, the luck and the replies are.

The search never holds a hidden card. Its states are a seat's `Knowledge`: all that the seat has
seen, which stands for every deal that fits. A move leads to one state for each thing that it may
show. So a plan has one move for each thing that the seat can tell apart, and can't peek.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias


class Knowledge(ABC):
    """Holds what the solver knows while a puzzle is undecided. Its moves are the rules' own."""

    __slots__ = ("key", "mover")

    key: Hashable
    """Equal for states that will play alike."""
    mover: int

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Knowledge) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    @abstractmethod
    def moves(self) -> Sequence[Any]:
        """Return each move that may be legal, the most obvious first. The solver's all are."""

    @abstractmethod
    def after(self, move: Any) -> Iterable["State"]:
        """Yield each state that the move may lead to, which is none if no deal allows it."""

    def is_hopeless(self) -> bool:
        """Tell whether a quick test shows that no plan exists. It may miss, but never errs."""
        return False

    def candidates(self) -> Sequence[Any]:
        """Return the solver's moves, less any that a quick test shows to fail."""
        return self.moves()


State: TypeAlias = Knowledge | bool
"""True once the goal is reached, and False once it is missed."""


class Plan(NamedTuple):
    """Describes a sure way to the goal. Plans compare by how hard their hardest line is."""

    length: int
    """The solver's moves in that line."""
    misses: int
    """The moves along it that are more obvious than the plan's, and fail."""


class OutOfEffort(Exception):
    """Says that a search has met more states than it was allowed."""


class PlanSearch:
    """Finds one seat's plans, and remembers every state that it has judged."""

    def __init__(self, seat: int, most_effort: float = float("inf")) -> None:
        self.seat = seat
        self.effort = 0
        self.most_effort = most_effort
        self._plans: dict[Hashable, Plan | None] = {}
        self._moves: dict[Hashable, Any] = {}

    def plan(self, state: State) -> Plan | None:
        self.effort += 1
        if isinstance(state, bool):
            return Plan(0, 0) if state else None
        if state.key not in self._plans:
            if self.effort > self.most_effort:
                raise OutOfEffort
            self._plans[state.key] = None if state.is_hopeless() else self._search(state)
        return self._plans[state.key]

    def wins(self, state: Knowledge, move: Any) -> bool:
        return self._hardest(state.after(move)) is not None

    def move(self, state: Knowledge) -> Any:
        """Return the solver's most obvious winning move, or its most obvious one if none wins."""
        return self._moves[state.key] if self.plan(state) else state.moves()[0]

    def worst(self, state: Knowledge, moves: Iterable[Any]) -> tuple[Any, State]:
        """Return the move and its result that refute the solver, or else resist the longest."""
        results = []
        for move in moves:
            for after in state.after(move):
                if (plan := self.plan(after)) is None:
                    return move, after
                results.append((plan, move, after))
        return max(results, key=lambda result: result[0])[1:]

    def line(self, state: State) -> Iterator[tuple[Knowledge, Any, State]]:
        """Yield the best play of both sides to the end: each state, its move and the result."""
        while not isinstance(state, bool):
            moves = [self.move(state)] if state.mover == self.seat else state.moves()
            move, after = self.worst(state, moves)
            yield state, move, after
            state = after

    def _search(self, state: Knowledge) -> Plan | None:
        if state.mover != self.seat:
            return self._hardest(after for move in state.moves() for after in state.after(move))
        for misses, move in enumerate(state.candidates()):
            if (rest := self._hardest(state.after(move))) is not None:
                self._moves[state.key] = move
                return Plan(rest.length + 1, rest.misses + misses)
        return None

    def _hardest(self, states: Iterable[State]) -> Plan | None:
        hardest = Plan(0, 0)
        for state in states:
            if (plan := self.plan(state)) is None:
                return None
            hardest = max(hardest, plan)
        return hardest
