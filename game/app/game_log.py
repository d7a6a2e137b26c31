"""Shows the whole log of a game in a dialog."""

from collections.abc import Sequence
from typing import Any

from pygame import Rect, Surface

from game.core.views import Event
from game.screens.base.screen import GameScreen
from game.ui.dialogs import CENTRE, Choice, Dialog
from game.ui.graphics.palette import MIST, PLAYER_RAMPS, SILVER
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Span, Text, wrap, write
from game.ui.widgets.buttons import Scroll
from game.ui.widgets.control_base import Control

ROWS = 20
PITCH = 12
WHEEL_ROWS = 3


class FullLog(Dialog):
    """Lists every event that the viewer has seen, with a scrollbar."""

    heading = "Log"
    row_height = PITCH

    def __init__(self, scene_stack: SceneStack, screen: GameScreen[Any]) -> None:
        super().__init__(scene_stack)
        told = filter(None, (_line(event, screen) for event in screen.log))
        self.lines = [line for text in told for line in wrap(text, self.box().width - 46)]
        self.scrollbar = Scroll(ROWS)
        self.scrollbar.top = len(self.lines)

    def box(self) -> Rect:
        return Rect(0, 0, 380, ROWS * PITCH + 62).move_to(center=CENTRE)

    def controls(self) -> Sequence[Control]:
        box = self.box()
        bar = Rect(box.right - 26, box.y + 22, 18, ROWS * PITCH)
        close = self.button(
            Choice("Close", kind="gold"), Rect(box.centerx - 50, box.bottom - 32, 100, 24)
        )
        return [*self.scrollbar.controls(len(self.lines), bar), close]

    def first_focus(self) -> str:
        return "Close"

    def prompt(self) -> str:
        return "All that you have seen happen, the latest last."

    def scroll(self, rows: int) -> None:
        self.scrollbar.move(rows if self.scene_stack.focus.by_touch else WHEEL_ROWS * rows)

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        box = self.box()
        for row, number in enumerate(self.scrollbar.shown(len(self.lines))):
            write(canvas, self.lines[number], (box.x + 12, box.y + 25 + row * PITCH), SILVER)
        if not self.lines:
            write(canvas, "Nothing has happened yet.", box.center, MIST, align="centre")


def _line(event: Event, screen: GameScreen[Any]) -> Text:
    """Return an event in words. A name at their start takes that seat's colour."""
    names = screen.names
    line = screen.game_text.tell(event, names) or ""
    seat = screen.game_text.subject(event, len(names))
    if seat is not None:
        ink = PLAYER_RAMPS[screen.roster.colours[seat]].high
        for name in (names.possessive(seat), names[seat]):
            if line.startswith(name):
                return [Span(name, ink), line.removeprefix(name)]
    return line
