"""Defines the base class of the pages that list games."""

import time
from collections.abc import Sequence
from typing import Generic, TypeVar

from pygame import Rect, Surface

from game.app.widgets.icons import game_icon
from game.ui.graphics.palette import MIST, PAPER, SILVER, VOID
from game.ui.graphics.sprites import sprite
from game.ui.scene import Page
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import BOLD, Text, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Scroll
from game.ui.widgets.control_base import Control

T = TypeVar("T")

PANEL = Rect(8, 46, 624, 288)
ROWS = 6
PITCH = 44


class ListPage(Page, Generic[T]):
    """Shows a scrolling list of games, one to a row."""

    row_height = PITCH
    caption = ""
    when_empty = ""

    def __init__(self, scene_stack: SceneStack, total: int) -> None:
        super().__init__(scene_stack)
        self.total = total
        self.scrollbar = Scroll(ROWS)

    def items(self, shown: range) -> Sequence[T]:
        raise NotImplementedError

    def row_controls(self, item: T, number: int, row: Rect) -> Sequence[Control]:
        raise NotImplementedError

    def draw_row(self, canvas: Surface, item: T, row: Rect) -> None:
        raise NotImplementedError

    def page_controls(self) -> Sequence[Control]:
        rows = [
            c for n, (item, row) in enumerate(self._rows()) for c in self.row_controls(item, n, row)
        ]
        return [*rows, *self.scrollbar.controls(self.total, Rect(PANEL.right - 25, 68, 18, 260))]

    def scroll(self, rows: int) -> None:
        self.scrollbar.move(rows)

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        paint.panel(canvas, PANEL, self.caption, note=f"{self.total:,}" if self.total else None)
        for item, row in self._rows():
            paint.row(canvas, row)
            self.draw_row(canvas, item, row)
        if not self.total:
            paint.blit(canvas, sprite("ui/emblem_large"), (320, 165), centre=True, shadow=3)
            write(canvas, self.when_empty, (320, 198), SILVER, align="centre")

    def _rows(self) -> list[tuple[T, Rect]]:
        first = Rect(PANEL.x + 7, PANEL.y + 22, 610 if self.total <= ROWS else 588, 40)
        items = self.items(self.scrollbar.shown(self.total))
        return [(item, first.move(0, number * PITCH)) for number, item in enumerate(items)]


def draw_entry(
    canvas: Surface, row: Rect, game: str, heading: Text, detail: Text, when: float
) -> None:
    game_icon(canvas, game, (row.x + 4, row.y + 3))
    write(canvas, heading, (row.x + 47, row.y + 9), PAPER, BOLD, shadow=VOID, width=290)
    write(canvas, detail, (row.x + 47, row.y + 23), SILVER, width=290)
    date = time.strftime("%Y-%m-%d %H:%M", time.localtime(when))
    write(canvas, date, (row.right - 160, row.y + 16), MIST, align="right")


def button_box(row: Rect, index: int) -> Rect:
    """Return the box of the first or second button at a row's end."""
    return Rect(row.right - 152 + index * 75, row.y + 8, 71, 24)
