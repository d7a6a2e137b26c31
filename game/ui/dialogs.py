"""Defines small scenes that ask one thing, over the scene that asked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.graphics.palette import SILVER
from game.ui.scene import Scene
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import BODY, BOLD, Span, Text, gold, measure, paragraph, wrap
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button, spread
from game.ui.widgets.control_base import Action, Control, KeyHint
from game.ui.widgets.text_field import Field, Line

CENTRE = (320, 170)
WIDTH = 330
PADDING = 12
BUTTON_HEIGHT, THUMB_HEIGHT = 24, 32
MOST_LINES = 22
MENU_PITCH, THUMB_PITCH = 26, 38
MENU_ROOM = 296


class Choice(NamedTuple):
    label: str
    action: Action | None = None
    kind: str = "grey"
    icon: str | None = None
    refusal: str = ""


class Dialog(Scene):
    """This is the base class of the scenes that show a box over the scene below."""

    overlay = True
    heading: Text = ""

    def box(self) -> Rect:
        raise NotImplementedError

    def draw(self, canvas: Surface) -> None:
        paint.veil(canvas)
        paint.panel(canvas, self.box(), self.heading, style="gold")

    def key_hints(self) -> Sequence[KeyHint]:
        return [KeyHint("enter", "Choose"), KeyHint("escape", "Back", self.back)]

    def button(self, choice: Choice, rect: Rect) -> Button:
        """Make a button that closes the dialog, and then acts.

        Only the button that Enter presses is gold, whatever kind a choice asks for. A red one
        stays red, as a warning.
        """
        label, kind = choice.label, choice.kind
        if label == self.pressed_by_enter() and kind != "red":
            kind = "gold"
        elif kind == "gold":
            kind = "grey"
        act = partial(self.leave, choice.action)
        return Button(label, rect, act, label, kind, icon=choice.icon, refusal=choice.refusal)

    def pressed_by_enter(self) -> str | None:
        """Return the id of the control that Enter would press."""
        return self.scene_stack.focus.focused or self.first_focus()

    def leave(self, then: Action | None) -> None:
        self.scene_stack.close(self)
        if then:
            then()


class Message(Dialog):
    """Shows some text and a row of choices.

    The first has the focus, so it should be the safe one.
    """

    extra_height = 0

    def __init__(
        self, scene_stack: SceneStack, heading: Text, text: Text, *choices: Choice
    ) -> None:
        super().__init__(scene_stack)
        self.heading = heading
        self.text = text
        self.is_notice = not choices
        self.choices = choices or (Choice("OK", kind="gold"),)

    def box(self) -> Rect:
        lines = min(MOST_LINES, len(wrap(self.text, WIDTH - 2 * PADDING)))
        height = lines * BODY.line_height + self.extra_height + self._button_height + 46
        return Rect(0, 0, WIDTH, height).move_to(center=CENTRE)

    def controls(self) -> Sequence[Control]:
        box = self.box()
        row = Rect(0, 0, min(WIDTH - 2 * PADDING, 130 * len(self.choices)), self._button_height)
        row.midbottom = (box.centerx, box.bottom - 10)
        boxes = spread(row, len(self.choices))
        widths = [measure(choice.label, BOLD) + 2 * PADDING for choice in self.choices]
        if max(widths) > boxes[0].width + PADDING:  # A long label borrows from the short ones.
            boxes = spread(row, widths)
        return [self.button(*pair) for pair in zip(self.choices, boxes, strict=True)]

    def first_focus(self) -> str:
        return self.choices[0].label

    def prompt(self) -> Text:
        first, *others = (gold(choice.label) for choice in self.choices)
        words: list[str | Span] = ["Choose " if others else "Read this, then press ", first]
        for label in others:
            words += [" or ", label]
        return [*words, "."]

    def key_hints(self) -> Sequence[KeyHint]:
        pressed = self.pressed_by_enter()
        enter = KeyHint("enter", next((c.label for c in self.choices if c.label == pressed), "OK"))
        return [enter, KeyHint("escape", "Back", self.back)]

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        box = self.box()
        area = Rect(box.x + PADDING, box.y + 26, WIDTH - 2 * PADDING, box.height - 42)
        area.height -= self._button_height
        paragraph(canvas, self.text, area, SILVER)

    @property
    def _button_height(self) -> int:
        return THUMB_HEIGHT if self.scene_stack.focus.by_touch else BUTTON_HEIGHT


class TextPrompt(Message):
    """Asks for a line of text. `accept` takes it, or answers with what is wrong with it."""

    extra_height = 28

    def __init__(
        self,
        scene_stack: SceneStack,
        heading: str,
        text: Text,
        line: Line,
        accept: Callable[[str], str | None],
    ) -> None:
        super().__init__(scene_stack, heading, text, Choice("Cancel"), Choice("OK", kind="gold"))
        self.line = line
        self._accept = accept

    def controls(self) -> Sequence[Control]:
        box = self.box()
        cancel, ok = super().controls()
        ok.press = self._submit
        rect = Rect(box.x + PADDING, ok.rect.y - 32, WIDTH - 2 * PADDING, 22)
        return [Field("text", rect, self._submit, self.line), cancel, ok]

    def first_focus(self) -> str:
        return "text"

    def pressed_by_enter(self) -> str | None:
        focused = super().pressed_by_enter()
        return "OK" if focused == "text" else focused

    def prompt(self) -> Text:
        if self.scene_stack.focus.by_touch:
            return ["Tap the field to type, then press ", gold("OK"), "."]
        return "Type, then press Enter."

    def _submit(self) -> None:
        self.scene_stack.close(self)
        if fault := self._accept(self.line.text.strip()):
            self.scene_stack.open(self)
            self.scene_stack.refuse(fault)


class Menu(Dialog):
    """Shows a column of choices."""

    def __init__(
        self, scene_stack: SceneStack, heading: str, prompt: Text, *choices: Choice
    ) -> None:
        super().__init__(scene_stack)
        self.heading = heading
        self.choices = choices
        self._prompt = prompt

    def box(self) -> Rect:
        return Rect(0, 0, 190, len(self.choices) * self._pitch + 31).move_to(center=CENTRE)

    def controls(self) -> Sequence[Control]:
        box = self.box()
        first = Rect(box.x + 10, box.y + 24, box.width - 20, self._pitch - 3)
        return [
            self.button(choice, first.move(0, row * self._pitch))
            for row, choice in enumerate(self.choices)
        ]

    def first_focus(self) -> str:
        return self.choices[0].label

    def prompt(self) -> Text:
        return self._prompt

    @property
    def _pitch(self) -> int:
        if self.scene_stack.focus.by_touch:
            return min(THUMB_PITCH, MENU_ROOM // len(self.choices))
        return MENU_PITCH
