"""Wizard Poker's ladder. Each deal is played twice, and the bots swap seats."""

from dataclasses import replace
from math import ceil

from game.core.game import Game
from game.core.views import View
from game.games.wizard.bots.mulligan import sensible_mulligan
from game.games.wizard.bots.strong import ExpertBot
from game.games.wizard.view import WizardView
from game.lab.schedule import Schedule
from game.lab.simulation import Simulation
from tools.benchmarks.ladder.released import ReleasedExpert
from tools.benchmarks.ladder.rungs import CONTENDER, SEED, Result, Rung

SEATS = 2
EVEN = {"opening": "even"}


class Released(ReleasedExpert):
    """Is the release's `expert`, with the mulligan of today's bots, since it knows none.

    It needs no other help: a view holds the cards' figures, the starter decks and both lives.
    """

    def choose(self, view: View, legal: list[str]) -> str:
        assert isinstance(view, WizardView)
        return str(sensible_mulligan(view)) if view.in_mulligan else super().choose(view, legal)


class ReleasedWithSearchedDecks(Released):
    """Brings the decks of today's `expert`, so that only the play differs."""

    def choose(self, view: View, legal: list[str]) -> str:
        assert isinstance(view, WizardView)
        if view.first is None:
            return self.rng.choice(ExpertBot().decks(view))
        return super().choose(view, legal)


class ExpertWithStarters(ExpertBot):
    """Brings a starter, as `normal` and the release's bots do, so that only the play differs."""

    def decks(self, view: WizardView) -> list[str]:
        return []


class PairedPlan(Schedule):
    """A bot's first random choice is its deck, so bots with the same decks swap those too."""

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
    PairedRung("easy", "random", 200, EVEN),
    PairedRung("normal", "easy", 200, EVEN),
    PairedRung("hard", "normal", 200, EVEN),
    PairedRung("expert", "hard", 120, EVEN),
    PairedRung("expert", "normal", 60, EVEN, at_least=0.85),
    PairedRung("expert", Released, 40, EVEN, at_least=0.65, name="expert-release"),
    PairedRung(
        "expert", ReleasedWithSearchedDecks, 60, EVEN, at_least=0.65, name="searched-release"
    ),
    PairedRung(ExpertWithStarters, "normal", 200, EVEN, at_least=0.85, name="starters-normal"),
    PairedRung(ExpertWithStarters, Released, 120, EVEN, at_least=0.65, name="starters-release"),
]
