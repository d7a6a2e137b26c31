"""Proves a puzzle by playing it through `Match`, in every deal that fits the solver's view.

The search only suggests moves, and nothing that it concludes is believed.

That a plan exists is shown by playing it in every deal, against every legal move of the other
seats and every outcome of luck. The plan is a function that is handed the solver's view and nothing
else, so it must make the same move in deals that look the same.

That the obvious move fails is shown by trying every legal move of the solver after it. For each,
one deal, one outcome and one reply must lead to a view that fails in the same way. A view holds all
that the solver has seen, so a plan can't tell that deal from any other that gives the view.
"""

from collections.abc import Callable
from functools import cache

from game.core.errors import IllegalMove
from game.core.views import View
from game.match import Match, rules_of
from game.puzzles.collection import AnyPuzzle
from game.puzzles.defence import Defence, Step
from game.search.forced_goal import Knowledge

PlanByView = Callable[[View], str]


class FalsePuzzle(Exception):
    """Says why a puzzle could not be proved."""


class Prover:
    """Proves one puzzle, and counts the deals and the moves that this took."""

    def __init__(self, puzzle: AnyPuzzle) -> None:
        self.puzzle = puzzle
        self.defence = Defence(puzzle)
        self.deals = self.moves = 0
        start = next(self.defence.deals(puzzle.view), None)
        if start is None:
            raise FalsePuzzle("No deal fits the view.")
        self._start, self._notation = start, rules_of(start).notation
        self._refuted: set[View] = set()

    def prove(self, obvious: str) -> None:
        """Raise `FalsePuzzle` unless the search's plan always wins, and `obvious` does not."""
        self.prove_plan(cache(self._suggestion))
        self.prove_failure(obvious)

    def rough_cost(self) -> int:
        """Return about how many moves it would take to prove the plan, from its first deal."""
        self._play_out(self._start, self._suggestion, ())
        return self.moves * sum(1 for _ in self.puzzle.deals(self.puzzle.view))

    def prove_plan(self, plan: PlanByView) -> None:
        for match in self.defence.deals(self.puzzle.view):
            if match.view(self.puzzle.seat) != self.puzzle.view:
                raise FalsePuzzle("A deal does not give the solver's view.")
            self.deals += 1
            self._play_out(match, plan, ())

    def prove_failure(self, move: str) -> None:
        match = self._start
        if move not in match.legal(self.puzzle.seat):
            raise FalsePuzzle(f"The obvious move, {move}, is not legal.")
        if not self._fails(match, self.puzzle.knowledge(self.puzzle.view), move):
            raise FalsePuzzle(f"The obvious move, {move}, wins.")

    def _suggestion(self, view: View) -> str:
        return self._notation(self.defence.search.move(self.puzzle.knowledge(view)))

    def _play_out(self, match: Match, plan: PlanByView, line: tuple[str, ...]) -> None:
        if (outcome := self.defence.outcome(match)) is not None:
            if not outcome:
                raise FalsePuzzle(f"The plan fails after {', '.join(line)}.")
            return
        (seat,) = match.to_act
        for move in [plan(match.view(seat))] if seat == self.puzzle.seat else match.legal(seat):
            try:
                results = list(self.defence.results(match, seat, move))
            except IllegalMove as error:
                raise FalsePuzzle(f"The plan's move {move} is not legal. {error}") from error
            self.moves += len(results)
            for after in results:
                self._play_out(after, plan, (*line, move))

    def _fails(self, match: Match, state: Knowledge, move: str) -> bool:
        """Tell whether every plan that begins with this move of the solver can be beaten."""
        seat, search = self.puzzle.seat, self.defence.search
        self.moves += 1
        if self.defence.outcome(next(self.defence.results(match, seat, move))) is False:
            return True
        steps = [Step(seat, *search.worst(state, [rules_of(match).parse(seat, move)]))]
        while isinstance(last := steps[-1].result, Knowledge) and last.mover != seat:
            steps.append(Step(last.mover, *search.worst(last, last.moves())))
        self.moves += len(steps)
        return self._is_lost(self.defence.carry_out(match, steps)[-1])

    def _is_lost(self, match: Match) -> bool:
        if (outcome := self.defence.outcome(match)) is not None:
            return not outcome
        view = match.view(self.puzzle.seat)
        if view not in self._refuted:
            state = self.puzzle.knowledge(view)
            if not all(self._fails(match, state, move) for move in match.legal(self.puzzle.seat)):
                return False
            self._refuted.add(view)
        return True
