"""Counts how each bot does in a simulation of BoB9, turn by turn and set by set."""

from game.core.statistics import Measure, Section, Statistics
from game.games.bob9.position import SEATS
from game.games.bob9.view import Revealed, SetEnded

POINTS = Measure("Points a turn")
TURNS_WON, TURNS_TIED = Measure("Turns won", share=True), Measure("Turns tied", share=True)
SETS_WON, SETS_DRAWN = Measure("Sets won", share=True), Measure("Sets drawn", share=True)

PLAY = Section("play", "Turns and sets", (POINTS, TURNS_WON, TURNS_TIED, SETS_WON, SETS_DRAWN))


class BoB9Statistics(Statistics):
    SECTIONS = (PLAY,)
    EVENTS = frozenset({Revealed, SetEnded})

    def note(self, event: Revealed | SetEnded) -> None:
        for seat in SEATS:
            if isinstance(event, Revealed):
                self.count(PLAY, seat, POINTS, event.turn.played[seat].points)
                self.count(PLAY, seat, TURNS_WON, event.turn.winners == (seat,))
                self.count(PLAY, seat, TURNS_TIED, event.turn.winners == SEATS)
            else:
                self.count(PLAY, seat, SETS_WON, event.result.winner == seat)
                self.count(PLAY, seat, SETS_DRAWN, event.result.winner is None)
