"""A match of the ladder: who plays, what they must reach, and what they did."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import ceil

from msgspec import Struct

from game.core.game import Game
from game.core.options import Value
from game.lab.entrants import Entrant, name_of
from game.lab.running_totals import RESULTS, RIVALS_BEATEN
from game.lab.schedule import Schedule
from game.lab.simulation import Simulation

SEED = 1
CONTENDER = 0


class Result(Struct, frozen=True):
    """The contender's."""

    games: int
    seats: int
    share: float
    """Of the wins. In a duel this is the score, with half a point for a draw."""
    interval: tuple[float, float]
    draws: int
    rivals_beaten: float
    """The share of opponents that it finished above, which is what ratings model."""
    slowest_move: float
    """In CPU seconds."""


@dataclass(frozen=True)
class Rung:
    contender: Entrant
    opponent: Entrant
    """It fills every other seat."""
    games: int
    options: Mapping[str, Value] = field(default_factory=dict)
    wins: bool = True
    """Whether the contender's whole interval must lie above an even share."""
    at_least: float | None = None
    """A share of the wins that it must reach."""
    draws_under: float | None = None
    """A share of the games."""
    name: str = ""
    """Needed only to tell two matches of the same bots apart."""

    def title(self, game: Game) -> str:
        return self.name or f"{name_of(game, self.contender)}-{name_of(game, self.opponent)}"

    def play(self, game: Game, scale: float, jobs: int) -> Result:
        seats = game.seats(game.options.of(self.options))
        games = seats * ceil(self.games * scale / seats)
        entrants = [self.contender] + [self.opponent] * (seats - 1)
        plan = Schedule.of(game.id, entrants, games, SEED, self.options)
        simulation = Simulation(replace(plan, timed=True), jobs)
        simulation.run()
        totals, contender = simulation.totals, simulation.report().bots[CONTENDER]
        return Result(
            games=games,
            seats=seats,
            share=contender.win_share,
            interval=contender.win_share_interval,
            draws=totals.draws,
            rivals_beaten=totals.samples()[RESULTS, CONTENDER, RIVALS_BEATEN].mean,
            slowest_move=totals.slowest[CONTENDER],
        )

    def targets(self, result: Result) -> dict[str, bool]:
        """Each target in words, and whether it holds."""
        targets = {}
        if self.wins:
            even = 1 / result.seats
            targets[f"interval above {even:.0%}"] = result.interval[0] > even
        if self.at_least is not None:
            targets[f"at least {self.at_least:.0%}"] = result.share >= self.at_least
        if self.draws_under is not None:
            drawn = result.draws / result.games
            targets[f"draws under {self.draws_under:.0%}"] = drawn < self.draws_under
        return targets
