"""Runs one day's puzzle for the window or the terminal: its tries, its result and its words."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from game.core.views import Event
from game.match import Match
from game.puzzles.attempt import Attempt
from game.puzzles.collection import Collection, grade_of
from game.puzzles.defence import Defence
from game.puzzles.progress import Progress, Result, today
from game.screens.base.game_ui import GameUI, counted
from game.screens.base.seat_names import Names


def day_name(day: date) -> str:
    return f"{day.day} {day:%b}"


class DailyPuzzle:
    """Holds the try in hand, and stores each slip and solution as soon as it is made."""

    def __init__(self, game_ui: GameUI, day: date, progress: Progress) -> None:
        if game_ui.puzzles is None:
            raise ValueError(f"{game_ui.game.title} has no daily puzzle.")
        self.game_ui, self.text = game_ui, game_ui.puzzles
        self.day, self.grade = day, grade_of(day)
        self.attempt = Attempt(Defence(Collection(game_ui.game, self.text.kind()).of_day(day)))
        self._progress = progress
        self._opened = today()
        self._is_clean = progress.result(game_ui.game.id, day) == Result()

    @property
    def view(self) -> Any:
        return self.attempt.match.view(self.attempt.puzzle.seat)

    def restart(self) -> None:
        self.attempt = Attempt(self.attempt.defence)
        self._is_clean = self._progress.result(self.game_ui.game.id, self.day) == Result()

    def play(self, move: str) -> list[Match]:
        """Makes a move and any that are automatic after it, and returns the match after each."""
        matches = self.attempt.play(move)
        while self.attempt.outcome is None and (forced := self.game_ui.automatic_move(self.view)):
            matches += self.attempt.play(forced)
        if self.attempt.mistake:
            self._slip()
        elif self.attempt.outcome:
            self._progress.note_solved(self.game_ui.game.id, self.day, self._opened)
        return matches

    def hint(self) -> str | None:
        self._slip()
        return self.attempt.hint()

    def goal(self) -> str:
        """Returns what is left to do. It confirms a move, unless mistakes are told later."""
        is_right = self.attempt.moves and not self.attempt.puzzle.plays_on
        return "Right so far. " * bool(is_right) + self.text.goal(self.attempt.puzzle, self.view)

    def praise(self, games: Iterable[str]) -> str:
        words = "At the first try, and with no hint." if self._is_clean else "That wins for sure."
        if self.day not in (self._opened, today()):
            return f"{words} Only a puzzle that is solved on its own day counts for the streak."
        return f"{words}\nYour streak is {counted(self._progress.streak(games), 'day')}."

    def refutation(self, names: Names, is_answered: bool = True, is_over: bool = True) -> str:
        """Returns the mistake, then the reply if it `is_answered`, and the end if it `is_over`."""
        mistake, puzzle = self.attempt.mistake, self.attempt.puzzle
        if mistake is None:
            return ""
        move = self._told(mistake.events, names, puzzle.seat) or "You ended your turn."
        gamble = "A gamble always loses here." * mistake.was_gamble
        end = self.text.shortfall(puzzle, self.view, names) * is_over
        if puzzle.plays_on:
            slip = f"The slip was move {mistake.number}, when {move[0].lower()}{move[1:]}"
            lines = [end, slip, gamble]
        else:
            is_quoted = is_answered and len(names) == 2
            reply = self._told(mistake.reply, names, 1 - puzzle.seat) if is_quoted else ""
            lines = [move, gamble, reply, end]
        return " ".join(filter(None, lines))

    def _told(self, events: tuple[Event, ...], names: Names, seat: int) -> str:
        """Returns the log's line for a move's first event, if that is about the seat."""
        is_about = events and self.game_ui.subject(events[0], len(names)) == seat
        return (self.game_ui.tell(events[0], names) or "") if is_about else ""

    def _slip(self) -> None:
        self._is_clean = False
        self._progress.note_slip(self.game_ui.game.id, self.day)
