"""Lists a game's lessons."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.app.learn.lesson import LessonScene
from game.app.widgets.icons import cover
from game.core.options import Options
from game.screens.base.game_ui import GameUI, OpenRules
from game.ui.graphics.palette import MIST, PAPER, SILVER, VOID
from game.ui.graphics.sprites import sprite
from game.ui.scene import Page
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import BOLD, paragraph, title, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Action, Control

LESSONS = Rect(8, 46, 400, 288)
ABOUT = Rect(416, 46, 216, 222)


class LessonList(Page):
    """Shows which lessons are done, and starts the one that is picked."""

    def __init__(
        self,
        scene_stack: SceneStack,
        game_ui: GameUI,
        options: Options,
        open_rules: OpenRules,
        play_solo: Action,
    ) -> None:
        super().__init__(scene_stack)
        self.game_ui = game_ui
        self.options = options
        self._open_rules = open_rules
        self._play_solo = play_solo
        self.heading = f"LEARN {game_ui.game.title.upper()}"
        self.lessons = game_ui.screen().lessons_for(options)
        scene_stack.store.settings.change_game(game_ui.game.id, lessons_offered=True)

    def page_controls(self) -> Sequence[Control]:
        controls: list[Control] = []
        for number in range(len(self.lessons)):
            row, begin = _row(number), partial(self._begin, number)
            label, kind = ("Again", "grey") if self._is_done(number) else ("Start", "violet")
            box = Rect(row.right - 78, row.y + 8, 71, 24)
            controls.append(Button(f"lesson {number}", box, begin, label, kind))
        rules = partial(self._open_rules, self.game_ui, self.options)
        return [
            *controls,
            Button(
                "rules", Rect(416, 274, 216, 26), rules, "Read the rules", icon="ui/learn", key="f1"
            ),
            Button(
                "play", Rect(416, 304, 216, 30), self._play, "Play solo", "gold", icon="ui/play"
            ),
        ]

    def first_focus(self) -> str:
        fresh = (number for number in range(len(self.lessons)) if not self._is_done(number))
        return next((f"lesson {number}" for number in fresh), "play")

    def prompt(self) -> str:
        if self.first_focus() == "play":
            return "You have taken every lesson. Time for a real game!"
        return "Each lesson takes about a minute. Start at the top, or skip to any."

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        done = sum(map(self._is_done, range(len(self.lessons))))
        paint.panel(canvas, LESSONS, "Lessons", note=f"{done} of {len(self.lessons)} done")
        for number, lesson in enumerate(self.lessons):
            row = _row(number)
            paint.row(canvas, row)
            style = "green" if self._is_done(number) else "paper"
            title(canvas, str(number + 1), (row.x + 20, row.y + 12), style, align="centre")
            end = write(
                canvas, lesson.title, (row.x + 40, row.y + 9), PAPER, BOLD, shadow=VOID
            ).right
            write(canvas, lesson.about, (row.x + 40, row.y + 23), MIST, width=262)
            if self._is_done(number):
                canvas.blit(sprite("ui/tick"), (end + 5, row.y + 8))
        paint.panel(canvas, ABOUT, self.game_ui.game.title, style=self.game_ui.colour)
        box = cover(canvas, self.game_ui, (ABOUT.centerx - 52, ABOUT.y + 24))
        words = Rect(ABOUT.x + 9, box.bottom + 9, ABOUT.width - 18, ABOUT.bottom - box.bottom - 12)
        paragraph(canvas, self.game_ui.how_to_play(self.options), words, SILVER)

    def _is_done(self, number: int) -> bool:
        return (
            self.lessons[number].id
            in self.scene_stack.settings.for_game(self.game_ui.game.id).lessons_done
        )

    def _begin(self, number: int) -> None:
        self.scene_stack.close_above(self)
        self.scene_stack.focus.focused = None
        is_last = number + 1 == len(self.lessons)
        onward = (
            ("Play a game", self._play)
            if is_last
            else ("Next lesson", partial(self._begin, number + 1))
        )
        self.scene_stack.open(
            LessonScene(
                self.scene_stack, self.game_ui, self.lessons[number], *onward, self._open_rules
            )
        )

    def _play(self) -> None:
        self.scene_stack.close(self)
        self._play_solo()


def _row(number: int) -> Rect:
    return Rect(LESSONS.x + 7, LESSONS.y + 22 + number * 44, 386, 40)
