"""Defines a line of text that the player edits."""

from dataclasses import KW_ONLY, dataclass, field

from pygame import Rect, Surface

from game.core.printable import JOINERS, replace_unprintable
from game.ui.graphics.palette import CYAN, GOLD, NAVY, PAPER, STEEL
from game.ui.input import clipboard
from game.ui.input.intents import Key, Typed
from game.ui.text.draw import Span, measure, write
from game.ui.widgets import paint
from game.ui.widgets.control_base import Control, Look

PADDING = 6


class Line:
    """Holds the text and its caret. A scene keeps this, since its controls last only a frame."""

    def __init__(self, text: str = "", limit: int = 200) -> None:
        self.limit = limit
        self.text = text[:limit]
        self.caret = len(self.text)
        self.selected = bool(text)
        """All of it, so that typing replaces a suggestion."""
        self.composing = ""

    def insert(self, text: str) -> None:
        self._drop_selection()
        room = self.limit - len(self.text)
        typed = "".join(" " if letter.isspace() else letter for letter in text[:room])
        typed = replace_unprintable(typed, "", keep=JOINERS)
        self.text = self.text[: self.caret] + typed + self.text[self.caret :]
        self.caret += len(typed)
        self.composing = ""

    def edit(self, key: str) -> bool:
        """Apply a key, and say whether it was of use here."""
        match key:
            case "paste":
                self.insert(clipboard.paste().strip())
            case "copy":
                clipboard.copy(self.text)
            case "select_all":
                self.selected = bool(self.text)
            case "backspace" | "delete" if self.selected:
                self._drop_selection()
            case "backspace":
                start = max(0, self.caret - 1)
                self.text, self.caret = self.text[:start] + self.text[self.caret :], start
            case "delete":
                self.text = self.text[: self.caret] + self.text[self.caret + 1 :]
            case "left" if self.caret:
                self._go(self.caret - 1)
            case "right" if self.selected or self.caret < len(self.text):
                self._go(self.caret + 1)
            case "home" | "end":
                self._go(0 if key == "home" else len(self.text))
            case _:
                return len(key) == 1 or key == "space"  # These arrive as typed text too.
        return True

    def _go(self, caret: int) -> None:
        self.caret, self.selected = min(caret, len(self.text)), False

    def _drop_selection(self) -> None:
        if self.selected:
            self.text, self.caret, self.selected = "", 0, False


@dataclass
class Field(Control):
    """This is a text field, which Enter presses.

    A click only focuses it, and a gamepad opens the on-screen keyboard.
    """

    line: Line = field(default_factory=Line)
    _: KW_ONLY
    placeholder: str = ""
    on_board: bool = False
    """The on-screen keyboard's own, which always shows its caret and opens no second board."""

    @property
    def keyboard_button(self) -> Rect:
        """The button that opens the on-screen keyboard, for someone with only a mouse."""
        return Rect(self.rect.right - 22, self.rect.y, 22, self.rect.height)

    def take(self, intent: Key | Typed) -> bool:
        if isinstance(intent, Key):
            return not intent.gamepad and (bool(self.line.composing) or self.line.edit(intent.name))
        if intent.composing:
            self.line.composing = intent.text
        else:
            self.line.insert(intent.text)
        return True

    def draw(self, canvas: Surface, look: Look) -> None:
        line, top = self.line, self.rect.centery - 4
        is_live = look.focused or self.on_board
        paint.field(canvas, self.rect, focused=is_live)
        if not self.on_board:
            paint.keycap(canvas, "ABC", (self.keyboard_button.x + 1, top - 1))
        room = Rect(self.rect.x + PADDING, self.rect.y, self.rect.width - PADDING - 24, self.rect.h)
        before = (line.text[: line.caret], Span(line.composing, CYAN))
        left = room.x - max(0, measure(before) + 2 - room.width)
        canvas.set_clip(room.inflate(2, 0))
        if line.selected and is_live:
            canvas.fill(NAVY, (left - 1, top - 2, measure(line.text) + 2, 12))
        write(canvas, (*before, line.text[line.caret :]), (left, top), PAPER)
        if not line.text and not line.composing:
            write(canvas, self.placeholder, (left + 2, top), STEEL)
        if is_live:
            canvas.fill(GOLD, (left + measure(before), top - 2, 1, 11))
        canvas.set_clip(None)
