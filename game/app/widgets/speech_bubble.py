"""Draws a line of speech in a bubble, beside the face that says it."""

from pygame import Rect, Surface

from game.ui.graphics.palette import NIGHT, PAPER, VOID
from game.ui.text.draw import BODY, measure, paragraph, wrap
from game.ui.widgets import paint

TEXT_WIDTH = 110
PADDING = 5
TAIL = 4


def draw_speech(canvas: Surface, text: str, face: Rect, width: int = TEXT_WIDTH) -> None:
    """Draw the bubble to the right of the face, or to its left where there is no room."""
    lines = wrap(text, width)
    size = max(map(measure, lines)), len(lines) * BODY.line_height - 3
    box = Rect((0, 0), size).inflate(2 * PADDING, 2 * PADDING)
    box.midleft, side = (face.right + TAIL + 1, face.centery), -1
    if box.right >= canvas.width:
        box.right, side = face.left - TAIL - 1, 1
    box.clamp_ip(canvas.get_rect().inflate(-2, -2))
    edge = box.left if side < 0 else box.right - 1
    for colour, rim in ((VOID, 1), (PAPER, 0)):
        paint.plate(canvas, box.inflate(2 * rim, 2 * rim), colour)
        for step in range(TAIL + rim):
            reach = TAIL - 1 + rim - step
            canvas.fill(colour, (edge + side * (step + 1), face.centery - reach, 1, 2 * reach + 1))
    words = Rect(box.x + PADDING, box.y + PADDING, width, box.height)
    paragraph(canvas, text, words, NIGHT)
