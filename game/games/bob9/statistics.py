"""Counts how each bot does in a simulation of BoB9, turn by turn and set by set."""

from typing import ClassVar

from game.core.statistics import Measure, Section, Statistics
from game.games.bob9.position import SEATS
from game.games.bob9.view import Revealed, SetEnded, Turn

POINTS = Measure("Points a turn")
TURNS_WON, TURNS_TIED = Measure("Turns won", share=True), Measure("Turns tied", share=True)
SETS_WON, SETS_DRAWN = Measure("Sets won", share=True), Measure("Sets drawn", share=True)

PLAY = Section("play", "Turns and sets", (POINTS, TURNS_WON, TURNS_TIED, SETS_WON, SETS_DRAWN))

EARLY_TURNS, EXTREMES, BIG_CARDS, MIDDLE_BOARDS = 3, "19", "789", range(4, 7)
FIRST, EARLY, MIDDLE = Measure("First turn"), Measure("First three"), Measure("Board 4 to 6")
AHEAD = Measure("While ahead")
BLACK_FIRST, EARLY_BLUE = Measure("Black first", share=True), Measure("Blue early", share=True)
EARLY_EXTREME, EARLY_BIG = Measure("1 or 9 early", share=True), Measure("7 up early", share=True)

EFFORT = Section("effort", "Points a turn, by when", (FIRST, EARLY, MIDDLE, AHEAD))
CARDS = Section("cards", "A set's first cards", (BLACK_FIRST, EARLY_BLUE, EARLY_EXTREME, EARLY_BIG))


class BoB9Statistics(Statistics):
    SECTIONS = (PLAY, EFFORT, CARDS)
    EVENTS = frozenset({Revealed, SetEnded})
    PROFILE: ClassVar = {
        "Sets won": (PLAY, SETS_WON),
        "Turns won": (PLAY, TURNS_WON),
        "Points a turn": (PLAY, POINTS),
    }

    def __init__(self) -> None:
        super().__init__()
        self.earlier: list[Revealed] = []
        """The turns of this set."""

    def note(self, event: Revealed | SetEnded) -> None:
        for seat in SEATS:
            if isinstance(event, Revealed):
                self.count(PLAY, seat, POINTS, event.turn.played[seat].points)
                self.count(PLAY, seat, TURNS_WON, event.turn.winners == (seat,))
                self.count(PLAY, seat, TURNS_TIED, event.turn.winners == SEATS)
                self._count_style(seat, event.turn)
            else:
                self.count(PLAY, seat, SETS_WON, event.result.winner == seat)
                self.count(PLAY, seat, SETS_DRAWN, event.result.winner is None)
        self.earlier = [*self.earlier, event] if isinstance(event, Revealed) else []

    def _count_style(self, seat: int, turn: Turn) -> None:
        played, last = turn.played[seat], self.earlier[-1] if self.earlier else None
        occasions = {
            FIRST: last is None,
            EARLY: len(self.earlier) < EARLY_TURNS,
            MIDDLE: turn.board in MIDDLE_BOARDS,
            AHEAD: last and last.turn_wins[seat] > last.turn_wins[1 - seat],
        }
        for measure in filter(occasions.get, occasions):
            self.count(EFFORT, seat, measure, played.points)
        if occasions[FIRST]:
            self.count(CARDS, seat, BLACK_FIRST, played.card.startswith("black"))
        if occasions[EARLY]:
            self.count(CARDS, seat, EARLY_BLUE, played.card.startswith("blue"))
            self.count(CARDS, seat, EARLY_EXTREME, played.card[-1] in EXTREMES)
            self.count(CARDS, seat, EARLY_BIG, played.card[-1] in BIG_CARDS)
