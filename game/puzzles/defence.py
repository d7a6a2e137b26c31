"""Plays a puzzle's other side: the replies, the luck and the hidden cards, all at their worst."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

from game.core.errors import IllegalMove
from game.core.views import View
from game.match import Match, game_of, match_of, rules_of
from game.puzzles.collection import AnyPuzzle
from game.search.forced_goal import PlanSearch, State


class Step(NamedTuple):
    """Holds a move that the search has chosen, with what the solver is to know after it."""

    seat: int
    move: Any
    result: State


class Defence:
    """Joins the search, which knows no hidden cards, to matches, which have them."""

    def __init__(self, puzzle: AnyPuzzle) -> None:
        self.puzzle = puzzle
        self.search = PlanSearch(puzzle.seat)
        self._game = game_of(puzzle.view)

    def deals(self, view: View) -> Iterator[Match]:
        return (match_of(self._game, rules) for rules in self.puzzle.deals(view))

    def outcome(self, match: Match) -> bool | None:
        return self.puzzle.outcome(rules_of(match))

    def state(self, match: Match) -> State:
        outcome = self.outcome(match)
        return self.puzzle.knowledge(match.view(self.puzzle.seat)) if outcome is None else outcome

    def results(self, match: Match, seat: int, move: str) -> Iterator[Match]:
        """Yield a copy of the match after a move, for each way in which its luck may fall."""

        def play() -> Match:
            after = match_of(self._game, self.puzzle.copy(rules_of(match)))
            after.play(seat, move)
            return after

        return self.puzzle.luck.each(play)

    def carry_out(self, match: Match, steps: Sequence[Step]) -> list[Match]:
        """Return the match after each step.

        If the steps can't happen in its deal, they are played in another that looks the same.
        """
        view = match.view(self.puzzle.seat)
        others = (deal for deal in self.deals(view) if deal.view(view.seat) == view)
        for start in chain([match], others):
            with suppress(IllegalMove, StopIteration):
                matches = [start]
                for seat, move, result in steps:
                    results = self.results(matches[-1], seat, rules_of(match).notation(move))
                    matches.append(next(one for one in results if self.state(one) == result))
                return matches[1:]
        raise ValueError("No deal gives the line that the search chose.")
