"""Has a worker judge one seat's moves, one at a time, and keeps the verdicts."""

from concurrent.futures import Future
from typing import Any

from game import review
from game.coach import Coach
from game.match import Match
from game.review import Verdict
from game.table.bot_process import Worker


class Analysis:
    """Holds all that the review knows of one seat's game. It goes on only while it is updated."""

    def __init__(
        self, record: str, steps: int, end: Match, seat: int, coach: Coach[Any], worker: Worker
    ) -> None:
        self.seat = seat
        self.steps = steps
        self.result = review.result_for(end, seat)
        self.is_possible = review.can_judge(end.view(seat))
        self.verdicts: list[Verdict] = []
        self.losing: Verdict | None = None
        """The move that lost the game, once every move has been judged."""
        self.mistakes: list[Verdict] = []
        self._coach, self._worker = coach, worker
        self._decisions = review.decisions(record, seat)
        self._judging: Future[Verdict] | None = None
        if self.is_possible:
            self._ask()

    @property
    def done(self) -> bool:
        return self._judging is None

    @property
    def worst(self) -> Verdict | None:
        return max(self.mistakes, key=lambda verdict: verdict.cost, default=None)

    @property
    def curve(self) -> list[tuple[int, float]]:
        """Return the chance to win by step. It ends at the result, once the analysis is done."""
        points = [(verdict.step, verdict.prospects) for verdict in self.verdicts]
        has_end = self.done and self.result is not None
        return [*points, (self.steps, self.result or 0)] if has_end else points

    def at(self, step: int) -> Verdict | None:
        """Return the listed move that is made at this step, if there is one."""
        return next((verdict for verdict in self.mistakes if verdict.step == step), None)

    def update(self) -> bool:
        """Take in a verdict if one has arrived, and return whether one has."""
        if not (self._judging and self._judging.done()):
            return False
        self.verdicts.append(self._judging.result())
        self._ask()
        if self.done and self.result == 0:
            self.losing = review.losing_move(self.verdicts, self.steps - 1)
        self.mistakes = review.mistakes(self.verdicts, self.losing)
        return True

    def _ask(self) -> None:
        decision = next(self._decisions, None)
        self._judging = self._worker.run(review.judge, self._coach, decision) if decision else None
