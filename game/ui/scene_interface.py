"""Defines the methods that the window calls on a scene, each with a default that does nothing."""

from collections.abc import Sequence
from pathlib import Path

from pygame import Surface

from game.ui.text.draw import Text
from game.ui.widgets.control_base import Control, KeyHint


class BaseScene:
    """This is a screen or dialog, as the scene stack and the input router see it."""

    overlay = False
    """Whether the scene below stays in sight."""
    keeps_awake = False
    """Whether the screen must not sleep while it is open."""
    shows_a_game = False
    """Whether the table's music plays while it is open, in place of Home's."""
    is_notice = False
    """Whether it says something only once, and so must wait to be read."""

    def cause_of_error(self) -> str:
        """Name what has just caused an unexpected error, if the scene can tell."""
        return ""

    def controls(self) -> Sequence[Control]:
        return ()

    def first_focus(self) -> str | None:
        return None

    def prompt(self) -> Text:
        """Return the text that tells the player what to do next."""
        return ""

    def key_hints(self) -> Sequence[KeyHint]:
        return [KeyHint("escape", "Back", self.back)]

    def draw(self, canvas: Surface) -> None:
        """Draw all that lies under the widgets."""

    def draw_over(self, canvas: Surface) -> None:
        """Draw all that lies over the widgets."""

    def update(self, seconds: float) -> None:
        """Let time pass. This is called for every open scene, in sight or not."""

    @property
    def moving(self) -> bool:
        """Whether it needs frames while nothing is pressed."""
        return False

    def skip(self) -> bool:
        """Cut an animation short. The input that does so does nothing else."""
        return False

    def cancel(self) -> bool:
        """Drop a half-made choice, and say whether there was one."""
        return False

    def back(self) -> None:
        """Handle Escape or the Back button."""

    def key(self, name: str) -> bool:
        """Use a key before the focus does, and say whether it did."""
        return False

    @property
    def row_height(self) -> int:
        """How far a finger drags to scroll by one row, or 0 if there is nothing to scroll."""
        return 0

    def scroll(self, rows: int) -> None:
        """Handle a turn of the mouse wheel, or a finger's drag up or down."""

    def swipe(self, pages: int) -> bool:
        """Turn a page forward or back as a finger moves sideways, and say whether it did."""
        return False

    def take_file(self, path: Path) -> bool:
        """Use a file that was dropped on the window, and say whether it did."""
        return False

    def closed(self) -> None:
        """Let go of anything that it holds."""
