"""Defines what a game's lessons and rule pages are made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field

from pygame import Rect, Surface

from game.core.options import Value
from game.match import Match
from game.ui.text.draw import Text

LEARNER = 0
"""The seat of whoever takes a lesson."""
Moves = Sequence[tuple[int, str]]
"""Each with its seat."""


@dataclass(frozen=True)
class Task:
    """Describes one step of a lesson: something to read, or a move to make."""

    say: Text
    move: str | None = None
    """The learner's move. Without one, they press Next."""
    _: KW_ONLY
    wrong: Text = "Not that one. Follow the arrow."
    """The kind answer to another legal move, which is then not played."""
    accepts: Callable[[str], bool] | None = None
    """Other moves that will do. The rest of the lesson must work after any of them."""
    then: Moves = ()
    """What is played next, by anyone."""
    point: Rect | None = None
    """The thing that it speaks of. For a move, the arrow finds its own way."""
    quiz: bool = False
    """The arrow shows only after a wrong try."""
    area: Rect | None = None
    """Where the words go, if the screen's usual place would hide the point."""


@dataclass(frozen=True)
class Lesson:
    """Describes a lesson: the position where it starts, and its tasks."""

    id: str
    """Stored, to remember that it was taken."""
    title: str
    about: str
    tasks: Sequence[Task]
    _: KW_ONLY
    seed: int = 0
    options: Mapping[str, Value] = field(default_factory=dict)
    before: Moves = ()
    """Played out of sight, to reach the lesson's position."""

    def match(self, game: str) -> Match:
        match = Match(game, self.seed, **self.options)
        for seat, move in self.before:
            match.play(seat, move)
        return match


@dataclass(frozen=True)
class RulePage:
    """Describes one page of a game's rules, with its picture."""

    title: str
    """Up to about 16 letters, for its tab."""
    text: Text
    """Up to 11 lines of 95 letters. A newline starts a line."""
    picture: Callable[[Surface, Rect], None]
    """Draws into an area of about 470 by 126."""
