"""Shows the panel in which a guest types the table code."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.app.widgets.host_panel import code_card, draw_digit
from game.screens.base.game_ui import counted
from game.ui.graphics.palette import PAPER, SILVER
from game.ui.graphics.sprites import sprite
from game.ui.input import clipboard
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import BODY, Span, Text, fit, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Control
from net.errors import NetError
from net.passwords import CODE_LENGTH, Code, parse_code
from net.table_info import FoundTable

PANEL = Rect(416, 46, 216, 210)
NO_TABLE = "First pick a table, or connect to an address."


class CodePad:
    """Collects the code's digits from keys, buttons or the clipboard."""

    def __init__(
        self, scene_stack: SceneStack, enter: Callable[[Code, bool], None], digits: str, watch: bool
    ) -> None:
        self.scene_stack = scene_stack
        self.table: FoundTable | None = None
        self.digits = digits
        self._enter = enter
        self._watch = watch

    @property
    def watching(self) -> bool:
        """Tell whether the main button joins without a seat."""
        label = self.table.info if self.table else None
        return self._watch or bool(label and label.playing and label.seated >= label.seats)

    @property
    def verb(self) -> str:
        return "Watch" if self.watching else "Sit down"

    def key(self, name: str) -> bool:
        actions = {"backspace": self._delete, "delete": self._delete, "paste": self._paste}
        action = partial(self._type, name) if name.isdecimal() else actions.get(name)
        if action and self.table:
            action()
        elif action:
            self.scene_stack.refuse(NO_TABLE)
        return action is not None

    def controls(self, busy: bool) -> list[Control]:
        refusal = "Connecting. Go back to stop." if busy else "" if self.table else NO_TABLE
        controls: list[Control] = []
        for index, digit in enumerate("1234567890"):
            box = Rect(427 + index % 5 * 39, 144 + index // 5 * 27, 37, 24)
            controls.append(Button(digit, box, partial(self._type, digit), digit, refusal=refusal))
        missing = CODE_LENGTH - len(self.digits)
        unready = refusal or f"Type the {counted(missing, 'digit')} still missing." * bool(missing)
        label = self.verb
        if busy:
            label = "Connecting..."
        elif self.table and missing:
            label += f" ({missing} to go)"
        enter, watch = (partial(self._submit, watch) for watch in (self.watching, True))
        return [
            *controls,
            Button(
                "delete", Rect(427, 200, 62, 20), self._delete, "Delete", font=BODY, refusal=refusal
            ),
            Button(
                "paste", Rect(492, 200, 62, 20), self._paste, "Paste", font=BODY, refusal=refusal
            ),
            Button(
                "watch", Rect(557, 200, 63, 20), watch, "Just watch", font=BODY, refusal=unready
            ),
            Button("enter", Rect(427, 225, 193, 24), enter, label, "gold", refusal=unready),
        ]

    def draw(self, canvas: Surface) -> None:
        paint.panel(canvas, PANEL, "Table code", style="gold" if self.table else "plain")
        words: Text = "Pick a table first."
        if self.table:
            words = ["Ask ", Span(fit(self.table.info.name, 90), PAPER), " for the code."]
        write(canvas, words, (PANEL.centerx, 69), SILVER, align="centre")
        for index in range(CODE_LENGTH):
            card = code_card(PANEL.move(0, 38), index)
            if index < len(self.digits):
                draw_digit(canvas, self.digits[index], card)
            elif index == len(self.digits) and self.table:
                canvas.blit(sprite("ui/code_slot"), card)
                paint.glow(canvas, card)
            else:
                canvas.blit(sprite("ui/code_back"), card)

    def _type(self, digit: str) -> None:
        self.digits = (self.digits + digit)[:CODE_LENGTH]
        if len(self.digits) == CODE_LENGTH:
            self.scene_stack.focus.focused = "enter"

    def _delete(self) -> None:
        self.digits = self.digits[:-1]

    def _paste(self) -> None:
        try:
            self.digits = parse_code(clipboard.paste()).digits
        except NetError as error:
            self.scene_stack.refuse(str(error))

    def _submit(self, watch: bool) -> None:
        self._enter(Code(self.digits), watch)
