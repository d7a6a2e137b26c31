"""Shows a keyboard on the screen, for typing with a gamepad, a mouse or a finger."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.ui.dialogs import CENTRE, Dialog
from game.ui.scene_stack import SceneStack
from game.ui.widgets.buttons import Button, spread
from game.ui.widgets.control_base import Action, Control
from game.ui.widgets.text_field import Field, Line

ROWS = ("1234567890", "abcdefghij", "klmnopqrst", "uvwxyz.:-'")
SHIFTED = dict(zip("1234567890.:-'", "!?#&+=()[]/\\_~", strict=True))
WIDTH, PITCH = 310, 25
THUMB_WIDTH, THUMB_PITCH = 520, 40


class OnScreenKeyboard(Dialog):
    """This is the dialog whose buttons type into a line of text."""

    heading = "Type"

    def __init__(self, scene_stack: SceneStack, line: Line) -> None:
        super().__init__(scene_stack)
        self.line = line
        self.capitals = False
        self._by_touch = scene_stack.focus.by_touch
        self._width, self._pitch = (THUMB_WIDTH, THUMB_PITCH) if self._by_touch else (WIDTH, PITCH)

    def box(self) -> Rect:
        return Rect(0, 0, self._width, 63 + (len(ROWS) + 1) * self._pitch).move_to(center=CENTRE)

    def controls(self) -> Sequence[Control]:
        box, line = self.box(), self.line
        strip = Rect(box.x + 10, box.y + 24, box.width - 20, self._pitch - 3)
        # A tap on a field opens this, so someone who has a real keyboard can type here too.
        field = Field("text", strip.move_to(height=22), self.back, line, on_board=True)
        field.focusable = self._by_touch
        controls: list[Control] = [field]
        for number, row in enumerate(ROWS):
            boxes = spread(strip.move(0, 30 + number * self._pitch), len(row), gap=3)
            for letter, rect in zip(row, boxes, strict=True):
                shown = SHIFTED.get(letter, letter.upper()) if self.capitals else letter
                controls.append(Button(letter, rect, partial(line.insert, shown), shown))
        actions: dict[str, Action] = {
            "Shift": self._shift,
            "Space": partial(line.insert, " "),
            "Delete": partial(line.edit, "backspace"),
            "Paste": partial(line.edit, "paste"),
            "Done": self.back,
        }
        boxes = spread(strip.move(0, 32 + len(ROWS) * self._pitch), len(actions), gap=3)
        for (label, action), rect in zip(actions.items(), boxes, strict=True):
            controls.append(
                Button(label, rect, action, label, "teal" if label == "Done" else "blue")
            )
        return controls

    def first_focus(self) -> str:
        return "text" if self._by_touch else "a"

    def prompt(self) -> str:
        return "Pick each letter, then Done."

    def _shift(self) -> None:
        self.capitals = not self.capitals
