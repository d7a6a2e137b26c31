"""Shows a game's illustrated rules."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.app.widgets.icons import cover
from game.core.options import Options
from game.screens.base.game_ui import GameUI
from game.ui.graphics.palette import SILVER
from game.ui.scene import Page
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import paragraph
from game.ui.text.measure_and_wrap import reworded
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Control

SHEET = Rect(136, 46, 496, 288)
PICTURE = Rect(SHEET.x + 13, SHEET.y + 22, 470, 126)
WORDS = Rect(PICTURE.x, PICTURE.bottom + 9, PICTURE.width, 126)
PAGE_TURNS = {"left": -1, "right": 1}


class RulesPages(Page):
    """Shows one page of the rules, beside a button for each page."""

    def __init__(self, scene_stack: SceneStack, game_ui: GameUI, options: Options) -> None:
        super().__init__(scene_stack)
        self.game_ui = game_ui
        self.heading = f"{game_ui.game.title.upper()} RULES"
        self.pages = game_ui.screen().rule_pages_for(options)
        self.number = 0

    def page_controls(self) -> Sequence[Control]:
        return [
            Button(
                f"page {number}",
                Rect(8, 46 + number * 28, 122, 25),
                partial(self._turn_to, number),
                page.title,
                "gold" if number == self.number else "grey",
                key=str(number + 1),
            )
            for number, page in enumerate(self.pages)
        ]

    def first_focus(self) -> str:
        return f"page {self.number}"

    def prompt(self) -> str:
        if self.scene_stack.focus.by_touch:
            return "Swipe to turn the page. Hold a finger on any words to enlarge them."
        return "Pick a page on the left."

    def key(self, name: str) -> bool:
        if name == "f1":
            self.back()
        elif name in PAGE_TURNS:
            self.scroll(PAGE_TURNS[name])
        return name == "f1" or name in PAGE_TURNS

    def scroll(self, rows: int) -> None:
        self._turn_to(max(0, min(self.number + rows, len(self.pages) - 1)))

    def swipe(self, pages: int) -> bool:
        self.scroll(pages)
        return True

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        page = self.pages[self.number]
        cover(canvas, self.game_ui, (17, 243))
        paint.panel(canvas, SHEET, page.title, style=self.game_ui.colour)
        paint.well(canvas, PICTURE)
        canvas.set_clip(PICTURE)
        page.picture(canvas, PICTURE.copy())
        canvas.set_clip(None)
        worded = partial(self.game_ui.worded, settings=self.scene_stack.settings)
        paragraph(canvas, reworded(page.text, worded), WORDS, SILVER)

    def _turn_to(self, number: int) -> None:
        self.number = number
        self.scene_stack.focus.focused = self.first_focus()
