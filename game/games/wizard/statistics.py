"""Counts what a simulation of Wizard Poker reports: how long duels last, and what each bot does."""

from collections import Counter

from game.core.statistics import Measure, Section, Statistics
from game.games.wizard.view import Attacked, Played, WizardView

TURNS, FIRST_PLAYER = Measure("Turns"), Measure("First player's score", share=True)
CREATURES, SPELLS, ENERGY = Measure("Creatures"), Measure("Spells"), Measure("Energy spent")
ATTACKS, LIFE = Measure("Attacks"), Measure("Life left")

EVERY_DUEL = "Mean"
GAMES = Section("games", "A duel", (TURNS, FIRST_PLAYER), (EVERY_DUEL,))
PLAY = Section("play", "In a duel", (CREATURES, SPELLS, ENERGY, ATTACKS, LIFE))


class WizardStatistics(Statistics):
    """Counts the turns, cards played and attacks of one duel."""

    SECTIONS = (GAMES, PLAY)
    EVENTS = frozenset({Played, Attacked})

    def __init__(self) -> None:
        super().__init__()
        self.per_seat: Counter[tuple[int, Measure]] = Counter()

    def note(self, event: Played | Attacked) -> None:
        if isinstance(event, Played):
            self.per_seat[event.seat, SPELLS if event.spell else CREATURES] += 1
            self.per_seat[event.seat, ENERGY] += event.cost
        else:
            self.per_seat[event.attacker.seat, ATTACKS] += 1

    def finish(self, view: WizardView) -> None:
        self.count(GAMES, EVERY_DUEL, TURNS, sum(side.turns for side in view.sides))
        if view.first is not None:
            self.count(GAMES, EVERY_DUEL, FIRST_PLAYER, view.scores[view.first])
        for seat, life in enumerate(view.life):
            self.count(PLAY, seat, LIFE, max(life, 0))
            for measure in (CREATURES, SPELLS, ENERGY, ATTACKS):
                self.count(PLAY, seat, measure, self.per_seat[seat, measure])
