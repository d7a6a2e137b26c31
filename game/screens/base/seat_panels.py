"""Draws the seat's name and the turn's banner, which several games show alike."""

from pygame import Rect, Surface

from game.screens.base.seat_names import Names
from game.table.protocol.snapshot import Roster
from game.ui.graphics import tween
from game.ui.graphics.palette import CREAM, MIST, PAPER, VOID
from game.ui.text.draw import BOLD, TITLE, Text, measure, title, write
from game.ui.widgets import paint

SPARKLE_ROOM = 40


def seat_name(
    canvas: Surface, roster: Roster, names: Names, seat: int, face: Rect, right: int, line: Text
) -> None:
    """Draws a portrait at `face`, the name as large as fits before `right`, and a line below it."""
    colour, name = roster.colours[seat], names[seat]
    left = face.right + 5
    paint.portrait(canvas, roster.portraits[seat], colour, face.topleft)
    if measure(name.upper(), TITLE) <= right - left:
        title(canvas, name.upper(), (left, face.y + 2), colour)
    else:
        write(canvas, name, (left, face.y + 7), PAPER, BOLD, shadow=VOID, width=right - left)
    write(canvas, line, (left, face.y + 23), shadow=VOID, width=right - left)


def banner(
    canvas: Surface, box: Rect, headline: str, line: str, *, lit: bool, progress: float
) -> None:
    """Draws the turn's banner, in gold if it is `lit`. The headline drops in with `progress`."""
    paint.panel(canvas, box, style="gold" if lit else "plain")
    drop = round(8 * (1 - tween.ease_out(progress)))
    words = title(
        canvas,
        headline,
        (box.centerx, box.y + 8 - drop),
        "gold" if lit else "paper",
        align="centre",
        width=box.width - 6,
    )
    if lit and box.width - words.width >= SPARKLE_ROOM:
        paint.sparkle(canvas, (box.x + 13, box.y + 15))
        paint.sparkle(canvas, (box.right - 13, box.y + 15))
    ink, top = CREAM if lit else MIST, box.bottom - 16
    write(canvas, line, (box.centerx, top), ink, align="centre", shadow=VOID, width=box.width - 8)
