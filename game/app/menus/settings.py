"""Shows the settings. Each change applies at once, and is remembered."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect, Surface

from game.app.play.bot_pacing import SPEEDS
from game.app.widgets.icons import large_portrait
from game.app.widgets.name_prompt import ask_own_name
from game.core.options import YES_OR_NO, Option, Value
from game.core.portraits import PORTRAITS
from game.screens import GAME_UIS
from game.table.client.local_players import owner
from game.table.protocol.snapshot import COLOURS
from game.ui.canvas import HEIGHT, WIDTH
from game.ui.graphics.palette import SILVER
from game.ui.scene import Page
from game.ui.scene_stack import FULL_VOLUME
from game.ui.text.draw import BODY, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button, stepper
from game.ui.widgets.control_base import Control
from game.ui.window import Window

YOU = Rect(8, 46, 308, 128)
DEVICE = Rect(8, 180, 308, 154)
PLAY = Rect(324, 46, 308, 288)
PITCH = 29
CHOICE_WIDTH = 132

PERSONAL = {
    "portrait": Option("Portrait", "Your face at the table.", PORTRAITS),
    "colour": Option("Colour", "The colour that you take, if it is free.", COLOURS),
}
OF_PLAY = {
    "animation_speed": Option("Animation speed", "How fast cards move.", SPEEDS),
    "bot_speed": Option("Bot speed", "How long a bot waits before it moves.", SPEEDS),
    "auto_play_forced": Option(
        "Play forced moves",
        "When only one move is legal, it plays itself, after a pause that looks like thought.",
        YES_OR_NO,
    ),
    "reduced_motion": Option(
        "Reduced motion", "No shakes, flashes, drifting or confetti.", YES_OR_NO
    ),
    "rivals_talk": Option("Rivals talk", "Off: rivals play in silence.", YES_OR_NO),
    "high_contrast": Option("High-contrast suits", "Each suit has a colour of its own.", YES_OR_NO),
}


class Row(NamedTuple):
    """Holds one setting, its value, and the function that changes it."""

    id: str
    option: Option
    value: Value
    choose: Callable[[Any], None]


class SettingsPage(Page):
    """Shows the settings in three panels."""

    heading = "SETTINGS"

    def page_controls(self) -> Sequence[Control]:
        rename = partial(ask_own_name, self.scene_stack)
        controls: list[Control] = [
            Button("name", _box(YOU, 0), rename, self.scene_stack.settings.name, font=BODY)
        ]
        for row, box, _ in self._rows():
            option = row.option
            controls += stepper(row.id, box, option.choices, row.value, row.choose, option.caption)
        return controls

    def first_focus(self) -> str:
        return "name"

    def prompt(self) -> str:
        watched = (self.scene_stack.focus.attention or "").partition(":")[0]
        helps = (row.option.help for row, _, _ in self._rows() if row.id == watched)
        return next(helps, "Changes apply at once, and are remembered.")

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        for box, heading in ((YOU, "You"), (DEVICE, "Sound and window"), (PLAY, "Play")):
            paint.panel(canvas, box, heading)
        person = owner(self.scene_stack.store)
        canvas.blit(large_portrait(person.portrait, person.colour), (YOU.x + 14, YOU.y + 36))
        write(canvas, "Name", (YOU.x + 100, _box(YOU, 0).y + 7), SILVER)
        for row, box, left in self._rows():
            write(canvas, row.option.label, (left, box.y + 7), SILVER, width=box.x - left - 4)

    def _rows(self) -> list[tuple[Row, Rect, int]]:
        """Return each row with its box and the x at which its label starts."""
        groups = (
            (YOU, 1, 100, self._own(PERSONAL)),
            (DEVICE, 0, 12, self._own(_of_device())),
            (PLAY, 0, 12, self._own(OF_PLAY) + self._preferences()),
        )
        return [
            (row, _box(panel, number), panel.x + indent)
            for panel, first, indent, rows in groups
            for number, row in enumerate(rows, first)
        ]

    def _own(self, options: dict[str, Option]) -> list[Row]:
        now = self.scene_stack.settings
        return [
            Row(name, option, _valid(option, getattr(now, name)), partial(self._change, name))
            for name, option in options.items()
        ]

    def _preferences(self) -> list[Row]:
        rows = []
        for game, game_ui in GAME_UIS.items():
            for name, value in game_ui.preferred(self.scene_stack.settings).items():
                choose = partial(self._prefer, game, name)
                rows.append(Row(f"{game} {name}", game_ui.preferences[name], value, choose))
        return rows

    def _change(self, name: str, value: Value) -> None:
        self.scene_stack.store.settings.change(**{name: value})
        if name == "volume":
            self.scene_stack.sound("turn")

    def _prefer(self, game: str, name: str, value: Value) -> None:
        chosen = {**self.scene_stack.settings.for_game(game).preferences, name: value}
        self.scene_stack.store.settings.change_game(game, preferences=chosen)


def _of_device() -> dict[str, Option]:
    scales = range(Window.largest_scale() + 1)
    sizes: dict[Value, str] = {scale: f"{WIDTH * scale} × {HEIGHT * scale}" for scale in scales}
    levels = range(FULL_VOLUME + 1)
    volumes: dict[Value, str] = {level: f"{level / FULL_VOLUME:.0%}" for level in levels}
    return {
        "volume": Option(
            "Sounds", "Every sound also shows on the screen.", levels, captions=volumes
        ),
        "music_volume": Option(
            "Music",
            "One quiet tune plays in the menus, and another at the table.",
            levels,
            captions=volumes | {0: "Off"},
        ),
        "window_scale": Option(
            "Window size",
            "You can also drag the window's edges.",
            scales,
            captions=sizes | {0: "Auto"},
        ),
        "full_screen": Option("Full screen", "F11 switches it at any time.", YES_OR_NO),
    }


def _valid(option: Option, stored: Value) -> Value:
    """Return the stored value, or the first choice if only another release has that value."""
    return stored if option.allows(stored) else option.choices[0]


def _box(panel: Rect, number: int) -> Rect:
    return Rect(panel.right - CHOICE_WIDTH - 10, panel.y + 28 + number * PITCH, CHOICE_WIDTH, 22)
