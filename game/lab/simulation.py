"""Runs a schedule, in this process or in others, and counts its games in order."""

import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from typing import TYPE_CHECKING

from game.core.errors import quoted
from game.core.options import Value
from game.lab.bot_memory_check import Memory
from game.lab.entrants import Entrant
from game.lab.one_game import Outcome, SimulatedGame
from game.lab.progress import progress_bar
from game.lab.report import Report, report_of
from game.lab.running_totals import Totals
from game.lab.schedule import Schedule, checked_count

if TYPE_CHECKING:
    from concurrent.futures import Executor

USUAL_GAMES = 100
WORKERS_OF_AN_EXECUTOR = 64
"""How many to keep busy unless `jobs` says: an executor does not tell its size."""


def simulate(
    game: str,
    bots: Sequence[Entrant],
    games: int = USUAL_GAMES,
    seed: int | None = None,
    *,
    jobs: int | None = None,
    executor: "Executor | None" = None,
    **options: Value,
) -> Report:
    """Let bots play many games, each from every seat in turn, and report how they did.

    A bot is a name, "module:Class", a class or a player. The games stay in this process unless
    given `jobs` processes or an `executor`, and always if a bot remembers them, as a player
    may. More bots than seats play a round robin. Raises `BotError` for a bot that goes wrong.
    """
    simulation = Simulation(Schedule.of(game, bots, games, seed, options), jobs, executor)
    try:
        simulation.run()
    except (KeyboardInterrupt, Exception):
        if simulation.totals.games:  # They may have taken hours.
            print(simulation.report(), file=sys.stderr)
        raise
    return simulation.report()


class Simulation:
    """Runs a schedule's games. However the run ends, `totals` holds the games up to there."""

    def __init__(
        self, schedule: Schedule, jobs: int | None = None, executor: "Executor | None" = None
    ) -> None:
        if executor is not None and not hasattr(executor, "submit"):
            raise ValueError(f"Expected a concurrent.futures executor, not {quoted(executor)}.")
        self.schedule = schedule
        self.jobs = None if jobs is None else checked_count("jobs", jobs)
        self.executor = executor
        self.totals = Totals(schedule.games_per_deal, schedule.is_round_robin)

    def run(self, on_game: Callable[[Outcome], None] | None = None) -> None:
        """Play the games. `on_game` is given each one's outcome, in order."""
        bar = progress_bar(self.schedule.game.title, self.schedule.games)
        with bar as advance, closing(self._outcomes()) as outcomes:
            for outcome in outcomes:
                self.totals = self.totals.with_game(outcome)
                if on_game:
                    on_game(outcome)
                advance()

    def report(self) -> Report:
        return report_of(self.schedule, self.totals)

    def _outcomes(self) -> Generator[Outcome, None, None]:
        alone = self.executor is None and (self.jobs or 1) == 1
        # Elsewhere, a bot that learns would be many copies, each with a few of the lessons.
        if alone or self.schedule.memory is Memory.LIKELY:
            return (
                SimulatedGame(self.schedule, number).play() for number in range(self.schedule.games)
            )
        return self._outcomes_from_executor()

    def _outcomes_from_executor(self) -> Generator[Outcome, None, None]:
        # Imported here to keep `import game` quick.
        from game.lab.batches import check_sendable, play_in_batches
        from game.lab.pool import worker_pool

        workers = min(self.jobs or WORKERS_OF_AN_EXECUTOR, self.schedule.games)
        if self.executor is not None:
            yield from play_in_batches(self.executor, workers, self.schedule)
            return
        check_sendable(self.schedule)
        with worker_pool(workers) as pool:
            yield from play_in_batches(pool, workers, self.schedule)
