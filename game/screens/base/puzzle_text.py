"""Defines how a game puts its puzzles into words, for the window and the terminal."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.screens.base.seat_names import Names

if TYPE_CHECKING:
    from game.search.puzzle import Puzzle


@dataclass(frozen=True, kw_only=True)
class PuzzleText:
    """Describes a game's daily puzzle to the app. Each function is given the solver's view."""

    kind: "Callable[[], type[Puzzle[Any, Any]]]"
    """Imports the class of its puzzles."""
    about: str
    """What every one of them asks, in about 30 letters."""
    goal: Callable[[Any, Any], str]
    """Given the puzzle and a view: what is still to be done."""
    shortfall: Callable[[Any, Any, Names], str]
    """Given the puzzle and the view at the end of a failed try: how it fell short."""
    clues: Callable[[Any, Names], str] | None = None
    """For a terminal: what earlier play has shown, and the position's text does not."""
    opens_hands: bool = False
    """Whether a refutation is shown with every hand face up."""
