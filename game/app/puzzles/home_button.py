"""Makes Home's button for the daily puzzles, which shows the streak."""

from pygame import Rect

from game.puzzles.progress import Progress, today
from game.screens import GAME_UIS
from game.ui.scene_stack import SceneStack
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Action

PUZZLES = "Daily puzzle"


class PuzzleButton:
    """Reads the stored results once for each visit to Home, and not for each frame."""

    def __init__(self, scene_stack: SceneStack) -> None:
        self._scene_stack = scene_stack
        self._read_at: object = None
        self._streak, self._is_done = 0, False

    def at(self, box: Rect, press: Action) -> Button:
        if self._read_at != (moment := (self._scene_stack.changed_at, today())):
            progress = Progress(self._scene_stack.store.documents)
            self._read_at, self._streak = moment, progress.streak(GAME_UIS)
            self._is_done = any(progress.result(game, today()).on_the_day for game in GAME_UIS)
        label = f"Puzzle streak: {self._streak}" if self._streak else PUZZLES
        kind, icon = ("grey", "ui/tick") if self._is_done else ("teal", "ui/star")
        return Button(PUZZLES, box, press, label, kind, icon=icon)
