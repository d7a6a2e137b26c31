"""Defines buttons, and the small controls that are made of them."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from itertools import accumulate, pairwise
from typing import TypeVar

from pygame import Rect, Surface

from game.ui.graphics.palette import MIST, PAPER, SLATE, STEEL
from game.ui.input.intents import Position
from game.ui.text.draw import BODY, BOLD, Font, Span, Text, plain, write
from game.ui.widgets import paint
from game.ui.widgets.control_base import Control, Look

T = TypeVar("T")

ARROW_WIDTH = 17


@dataclass
class Button(Control):
    """This is a control that draws itself as a button, with a label or an icon."""

    label: Text = ""
    kind: str = "grey"
    _: KW_ONLY
    icon: Surface | str | None = None
    font: Font = BOLD
    sound: str | None = "click"

    def draw(self, canvas: Surface, look: Look) -> None:
        paint.button(
            canvas,
            self.rect,
            self.label,
            "off" if self.refusal else self.kind,
            icon=self.icon,
            hovered=look.hovered,
            pressed=look.pressed,
            font=self.font,
        )


@dataclass
class Plate(Control):
    """Shows a value in a sunken box."""

    label: Text = ""

    def draw(self, canvas: Surface, look: Look) -> None:
        paint.well(canvas, self.rect)
        centre = (self.rect.centerx, self.rect.centery - 3)
        write(canvas, self.label, centre, PAPER, align="centre", width=self.rect.width - 4)


def stepper(
    name: str,
    rect: Rect,
    choices: Sequence[T],
    value: T,
    choose: Callable[[T], object] | None,
    caption: Callable[[T], Text] = str,
    tip: Text = "",
) -> list[Control]:
    """Make a value between two arrows, `name:less` and `name:more`.

    Without `choose` it can't be changed.

    Where there are just two choices, those controls are the choices themselves, side by side.
    """
    if choose is None:
        return [Plate(name, rect.inflate(0, -2), None, caption(value), tip=tip, focusable=False)]
    if len(choices) == 2:
        return [
            Button(
                f"{name}:{end}",
                box,
                partial(choose, choice),
                caption(choice) if choice == value else Span(plain(caption(choice)), MIST),
                "teal" if choice == value else "grey",
                font=BODY,
                tip=tip,
            )
            for end, choice, box in zip(("less", "more"), choices, spread(rect, 2, 2), strict=True)
        ]
    index = choices.index(value) if value in choices else 0

    def step(by: int) -> Callable[[], object]:
        return lambda: choose(choices[(index + by) % len(choices)])

    middle = rect.inflate(-2 * ARROW_WIDTH - 2, -2)
    left = Rect(rect.x, rect.y, ARROW_WIDTH, rect.height)
    right = left.move_to(right=rect.right)
    return [
        Button(f"{name}:less", left, step(-1), icon="ui/left", tip=tip),
        Plate(name, middle, step(1), caption(value), tip=tip, focusable=False, sound="click"),
        Button(f"{name}:more", right, step(1), icon="ui/right", tip=tip),
    ]


def spread(area: Rect, shares: int | Sequence[int], gap: int = 6) -> list[Rect]:
    """Return boxes side by side: that many equal ones, or one for each share of the width."""
    shares = [1] * shares if isinstance(shares, int) else shares
    unit = (area.width + gap) / sum(shares)
    edges = [area.x + round(total * unit) for total in accumulate(shares, initial=0)]
    return [Rect(x, area.y, end - gap - x, area.height) for x, end in pairwise(edges)]


class Scroll:
    """Tracks which part of a long list is in sight."""

    def __init__(self, visible: int) -> None:
        self.visible = visible
        self.top = 0

    def move(self, rows: int) -> None:
        self.top += rows

    def shown(self, total: int) -> range:
        self.top = max(0, min(self.top, total - self.visible))
        return range(self.top, min(total, self.top + self.visible))

    def controls(self, total: int, bar: Rect) -> list[Control]:
        """Return a scroll bar with a page button at each end, if the list needs one."""
        rows = self.shown(total)
        if total <= self.visible:
            return []
        up = Rect(bar.x, bar.y, bar.width, 18)
        down = up.move_to(bottom=bar.bottom)
        track = Rect(bar.x, up.bottom + 3, bar.width, down.top - up.bottom - 5)
        page = self.visible
        ends = {"home": partial(self.move, -total), "end": partial(self.move, total)}
        slide = partial(self._slide, track, total)
        return [
            _Thumb(
                "scroll", track, None, rows, total, focusable=False, slide=slide, more_keys=ends
            ),
            Button("scroll:up", up, lambda: self.move(-page), icon="ui/up", key="pageup"),
            Button("scroll:down", down, lambda: self.move(page), icon="ui/down", key="pagedown"),
        ]

    def _slide(self, track: Rect, total: int, pointer: Position) -> None:
        """Scroll so that the middle of the thumb is at the pointer."""
        thumb = _thumb_height(track, self.visible, total)
        share = (pointer[1] - track.y - thumb / 2) / max(1, track.height - thumb)
        self.top = round(share * (total - self.visible))


def _thumb_height(track: Rect, visible: int, total: int) -> int:
    return max(6, track.height * visible // total)


@dataclass
class _Thumb(Control):
    """Draws the part of a scroll bar that marks the rows in sight."""

    rows: range = range(0)
    total: int = 1

    def draw(self, canvas: Surface, look: Look) -> None:
        track = Rect(self.rect.centerx - 2, self.rect.y, 4, self.rect.height)
        height = _thumb_height(track, len(self.rows), self.total)
        top = (track.height - height) * self.rows.start // (self.total - len(self.rows))
        canvas.fill(SLATE, track.inflate(-2, 0))
        canvas.fill(MIST if look.hovered else STEEL, (track.x, track.y + top, track.width, height))
