"""Draws the seat panels and scores that the games with playing cards have in common."""

from typing import Any

from pygame import Rect, Surface

from game.screens.base.card_frame import CardTableFrame
from game.screens.base.game_ui import figure
from game.ui.graphics.palette import GOLD, LIME, MIST, PAPER, PINK, SILVER
from game.ui.text.draw import BOLD, LABEL, Align, Span, Text, write
from game.ui.widgets import paint

PANEL_INDENT = 39
"""The distance from the left of a seat's panel to its text."""


def portrait_box(panel: Rect) -> Rect:
    return Rect(panel.move(3, 3).topleft, (32, 32))


def draw_seat_panel(canvas: Surface, frame: CardTableFrame[Any], seat: int) -> None:
    """Draws a seat's panel, lit while it owes a move, with its portrait, name and total."""
    is_due = seat in frame.view.to_act and not frame.beat
    box = frame.seat_panels[seat]
    paint.panel(canvas, box, style="active" if is_due else "plain")
    portrait, colour = frame.roster.portraits[seat], frame.roster.colours[seat]
    paint.portrait(canvas, portrait, colour, portrait_box(box).topleft)
    left, right = box.x + PANEL_INDENT, box.right - 5
    ink = GOLD if seat == frame.view.seat else PAPER
    write(canvas, frame.names[seat], (left, box.y + 7), ink, BOLD, width=right - left)
    draw_figure(canvas, "Total", signed(frame.view.scores[seat]), (right, box.y), "right")


def draw_figure(
    canvas: Surface, caption: str, number: Text, place: tuple[int, int], align: Align = "centre"
) -> None:
    """Draws a number under its caption. `place` is on the top edge of the seat's panel."""
    x, top = place
    write(canvas, caption, (x, top + 19), MIST, LABEL, align=align)
    write(canvas, number, (x, top + 27), PAPER, BOLD, align=align)


def signed(points: float) -> Span:
    """Returns a score with its sign, in the colour of a gain or a loss."""
    if points > 0:
        return Span(f"+{figure(points)}", LIME)
    return Span(figure(points), PINK if points else SILVER)
