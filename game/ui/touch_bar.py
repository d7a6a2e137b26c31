"""Draws the prompt bar of a touch screen, which is taller and has buttons in place of keys."""

from functools import lru_cache

from pygame import Rect, Surface

from game.ui.canvas import HEIGHT, WIDTH
from game.ui.graphics.sprites import nine_slice, sprite
from game.ui.text.draw import BODY, BOLD, Span, measure, paragraph, wrap
from game.ui.widgets import paint

BAR = Rect(0, HEIGHT - 25, WIDTH, 25)
LINES = 2
NARROWEST_BUTTON = 50
GAP = 4
ALWAYS_SHOWN = 2
"""So many buttons on the right never give way to the sentence."""


@lru_cache(1)
def button_boxes(sentence: tuple[Span, ...], labels: tuple[str, ...]) -> list[Rect]:
    """Return where each button goes.

    They give way to a long sentence from the left, and one that was dropped has an empty box.
    """
    right = BAR.right - paint.EDGE
    shown: list[Rect] = []
    for label in reversed(labels):
        width = max(NARROWEST_BUTTON, measure(label, BOLD) + 12)
        box = Rect(right - width, BAR.y + 3, width, BAR.height - 4)
        room = _room(box.left)
        if len(shown) >= ALWAYS_SHOWN and (room <= 0 or len(wrap(sentence, room)) > LINES):
            break
        shown.insert(0, box)
        right = box.left - GAP
    return [Rect(0, 0, 0, 0) for _ in labels[len(shown) :]] + shown


def draw(
    canvas: Surface,
    sentence: tuple[Span, ...],
    labels: tuple[str, ...],
    pressed: str | None,
    shift: int,
) -> None:
    canvas.blit(nine_slice("ui/prompt_bar", BAR.size), BAR)
    canvas.blit(sprite("ui/prompt_arrow"), (9, BAR.y + 10))
    boxes = button_boxes(sentence, labels)
    for label, box in zip(labels, boxes, strict=True):
        if box:
            paint.button(canvas, box, label, pressed=label == pressed)
    room = _room(min((box.left for box in boxes if box), default=BAR.right))
    height = BODY.height + BODY.line_height * (len(wrap(sentence, room)) > 1)
    top = BAR.centery + 1 - (height + 1) // 2
    paragraph(canvas, sentence, (paint.PROMPT_INDENT + shift, top, room, height))


def _room(edge: int) -> int:
    """Return how wide the sentence may be, if the buttons begin at `edge`."""
    return edge - paint.EDGE - paint.PROMPT_INDENT
