"""Shows a table's options in the lobby: the three most used, and all of them in a dialog."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import Rect, Surface

from game.app.lobby.last_options import window_defaults
from game.core.options import Option, Value
from game.screens import GAME_UIS
from game.screens.base.game_ui import GameUI
from game.table.client.mirror import TableMirror
from game.ui.dialogs import CENTRE, Choice, Dialog
from game.ui.graphics.palette import SILVER
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import BODY, Text, gold, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button, stepper
from game.ui.widgets.control_base import Action, Control

ChooseOptions = Callable[[Mapping[str, Value]], object]

PANEL = Rect(416, 177, 216, 122)
PITCH = 25
ROWS = 3
MORE_WIDTH = 84
DIALOG_WIDTH = 260
HOST_ONLY = "Only the host can change the options."


class OptionRows:
    """Makes and labels a row for each of some options. Only the host can change them."""

    def __init__(self, mirror: TableMirror, choose: ChooseOptions) -> None:
        self.mirror, self._choose = mirror, choose

    @property
    def game_ui(self) -> GameUI:
        return GAME_UIS[self.mirror.snapshot.game]

    @property
    def described(self) -> Mapping[str, Option]:
        return self.game_ui.game.options.described()

    def controls(self, names: Sequence[str], panel: Rect) -> list[Control]:
        controls = []
        for row, name in enumerate(names):
            option, value = self.described[name], self.mirror.snapshot.options[name]
            choose = partial(self._choose_one, name) if self.mirror.is_host else None
            label, box = _boxes(panel, row, option)
            controls.append(Control(f"{name}:label", label, tip=option.help, focusable=False))
            controls += stepper(
                name, box, option.choices, value, choose, option.caption, option.help
            )
        return controls

    def draw(self, canvas: Surface, names: Sequence[str], panel: Rect) -> None:
        for row, name in enumerate(names):
            option = self.described[name]
            label, _ = _boxes(panel, row, option)
            write(canvas, option.label, (label.x, label.y + 6), SILVER, width=label.width)

    def listed(self, values: Mapping[str, Value]) -> str:
        """Return some values in words, as in "Decks: 2. Rounds: 10."."""
        options = self.described
        return " ".join(
            f"{options[name].label}: {options[name].caption(value)}."
            for name, value in values.items()
        )

    def _choose_one(self, name: str, value: Value) -> None:
        self._choose({name: value})


class OptionsPanel:
    """Shows the most used options, and buttons for the original rules and for the other options."""

    def __init__(self, scene_stack: SceneStack, mirror: TableMirror, choose: ChooseOptions) -> None:
        self.scene_stack, self.mirror, self._choose = scene_stack, mirror, choose
        self.rows = OptionRows(mirror, choose)

    def controls(self) -> list[Control]:
        shown = self._shown()
        controls = self.rows.controls(shown, PANEL)
        foot = Rect(PANEL.x + 6, PANEL.y + 21 + ROWS * PITCH, PANEL.width - 12, 20)
        hidden = [name for name in self.rows.described if name not in shown]
        if self.rows.game_ui.original_options:
            width = foot.width - (MORE_WIDTH + 4 if hidden else 0)
            controls.append(self._original_button(foot.move_to(width=width)))
        if hidden:
            box = Rect(foot.right - MORE_WIDTH, foot.y, MORE_WIDTH, foot.height)
            controls.append(self._more_button(box, hidden))
        return controls

    def draw(self, canvas: Surface, note: str) -> None:
        paint.panel(canvas, PANEL, "Options", note=note)
        self.rows.draw(canvas, self._shown(), PANEL)

    def _shown(self) -> Sequence[str]:
        return (self.rows.game_ui.main_options or list(self.rows.described))[:ROWS]

    def _defaults(self) -> dict[str, Value]:
        return window_defaults(self.rows.game_ui, self.mirror.is_solo).values()

    def _original_button(self, box: Rect) -> Button:
        """Return the button that chooses the original rules, or goes back to the usual ones."""
        original = self.rows.game_ui.original_options
        chosen = original.items() <= self.mirror.snapshot.options.items()
        values = {name: self._defaults()[name] for name in original} if chosen else original
        press: Action = partial(self._choose, values)
        if not self.mirror.is_host:
            press = partial(self.scene_stack.refuse, HOST_ONLY)
        elif chosen and values == original:
            press = partial(self.scene_stack.toast, "The original rules are chosen already.")
        lead = "These are" if chosen else "Choose"
        return Button(
            "original rules",
            box,
            press,
            "Original rules",
            "teal" if chosen else "grey",
            icon="ui/tick" if chosen else None,
            font=BODY,
            tip=f"{lead} the rules as first written. {self.rows.listed(original)}",
        )

    def _more_button(self, box: Rect, hidden: Sequence[str]) -> Button:
        """Return the button for the other options. It counts those that are off their defaults."""
        values = {name: self.mirror.snapshot.options[name] for name in hidden}
        changed = len(values.items() - self._defaults().items())
        label: Text = ["More: ", gold(f"{changed} set")] if changed else "More options"
        show = partial(self.scene_stack.open, AllOptions(self.scene_stack, self.rows))
        return Button("more options", box, show, label, font=BODY, tip=self.rows.listed(values))


class AllOptions(Dialog):
    """Shows every option of the table's game."""

    heading = "Options"

    def __init__(self, scene_stack: SceneStack, rows: OptionRows) -> None:
        super().__init__(scene_stack)
        self.rows = rows

    def box(self) -> Rect:
        height = len(self.rows.described) * PITCH + 56
        return Rect(0, 0, DIALOG_WIDTH, height).move_to(center=CENTRE)

    def controls(self) -> Sequence[Control]:
        box = self.box()
        done = Rect(0, 0, 130, 24).move_to(midbottom=(box.centerx, box.bottom - 8))
        rows = self.rows.controls(list(self.rows.described), box)
        return [*rows, self.button(Choice("Done", kind="gold"), done)]

    def first_focus(self) -> str:
        return "Done"

    def prompt(self) -> Text:
        if not self.rows.mirror.is_host:
            return HOST_ONLY
        return ["Choose the options. Then press ", gold("Done"), "."]

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        self.rows.draw(canvas, list(self.rows.described), self.box())


def _boxes(panel: Rect, row: int, option: Option) -> tuple[Rect, Rect]:
    """Return the boxes of an option's label and choice. Two choices side by side need more room."""
    width = 118 if len(option.choices) == 2 else 98
    choice = Rect(panel.right - 6 - width, panel.y + 21 + row * PITCH, width, 20)
    return Rect(panel.x + 8, choice.y, choice.x - panel.x - 10, choice.height), choice
