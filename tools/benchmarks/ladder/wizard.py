"""Wizard Poker's ladder. Each deal is played twice, and the bots swap both seats and decks."""

from dataclasses import replace
from math import ceil

from game.core.game import Game
from game.lab.schedule import Schedule
from game.lab.simulation import Simulation
from tools.benchmarks.ladder.rungs import CONTENDER, SEED, Result, Rung

SEATS = 2


class PairedPlan(Schedule):
    """A bot's first random choice is its deck, so a seat that keeps its seed keeps its deck."""

    def seed_for(self, purpose: str) -> int:
        match purpose.split():
            case ["bot", number, seat]:
                return super().seed_for(f"bot {int(number) // SEATS} {seat}")
        return super().seed_for(purpose)


class PairedRung(Rung):
    def play(self, game: Game, scale: float, jobs: int) -> Result:
        games = SEATS * ceil(self.games * scale / SEATS)
        plan = PairedPlan.of(game.id, [self.contender, self.opponent], games, SEED, self.options)
        simulation = Simulation(replace(plan, timed=True), jobs)
        simulation.run()
        totals, contender = simulation.totals, simulation.report().bots[CONTENDER]
        return Result(
            games=games,
            seats=SEATS,
            share=contender.win_share,
            interval=contender.win_share_interval,
            draws=totals.draws,
            rivals_beaten=contender.win_share,
            slowest_move=totals.slowest[CONTENDER],
        )


RUNGS = [
    PairedRung("easy", "random", games=200),
    PairedRung("normal", "easy", games=200),
    PairedRung("hard", "normal", games=200),
    PairedRung("expert", "hard", games=280),
    PairedRung("expert", "normal", games=80, at_least=0.65),
]
