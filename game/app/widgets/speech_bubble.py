"""Draws a line of speech in a bubble, by the face that says it."""

from typing import Literal

from pygame import Rect, Surface

from game.ui.graphics.palette import NIGHT, PAPER, VOID
from game.ui.text.draw import BODY, measure, paragraph, wrap
from game.ui.widgets import paint

Side = Literal["above", "left", "right"]

TEXT_WIDTH = 102
PADDING = 5
TAIL = 4
LEAST_WIDTH, LEAST_HEIGHT = TEXT_WIDTH + 2 * PADDING, 32
"""Beside a face, so that the words under the bubble do not peep out."""
HEADROOM = 60


def free_side(face: Rect) -> Side:
    """Return where a bubble hides least. A seat's figures lie to the right of its face."""
    if face.top >= HEADROOM:
        return "above"
    return "left" if face.left > TEXT_WIDTH + 2 * PADDING + TAIL else "right"


def draw_speech(
    canvas: Surface, text: str, face: Rect, side: Side, width: int = TEXT_WIDTH
) -> None:
    lines = wrap(text, width)
    words = Rect(0, 0, max(map(measure, lines)), len(lines) * BODY.line_height - 3)
    box = words.inflate(2 * PADDING, 2 * PADDING)
    if side == "above":
        box.bottomleft = face.left, face.top - TAIL - 1
    else:
        box.size = max(box.width, LEAST_WIDTH * (side == "right")), max(box.height, LEAST_HEIGHT)
        box.midleft = face.right + TAIL + 1, face.centery
        box.right = face.left - TAIL - 1 if side == "left" else box.right
    box.clamp_ip(canvas.get_rect().inflate(-4, -4))
    for colour, rim in ((VOID, 1), (PAPER, 0)):
        paint.plate(canvas, box.inflate(2 * rim, 2 * rim), colour)
        for step in range(TAIL + rim):
            reach = TAIL - 1 + rim - step
            if side == "above":
                canvas.fill(colour, (face.centerx - reach, box.bottom + step, 2 * reach + 1, 1))
            else:
                x = box.right + step if side == "left" else box.left - 1 - step
                canvas.fill(colour, (x, face.centery - reach, 1, 2 * reach + 1))
    corner = words.move_to(center=box.center).topleft
    paragraph(canvas, text, (corner, (width, box.height)), NIGHT)
