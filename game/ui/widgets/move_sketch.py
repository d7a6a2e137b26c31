"""Draws a move on the table before it is made: rings on what it uses, and an arrow to its aim."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.canvas import HEIGHT, WIDTH
from game.ui.graphics.palette import CRIMSON, LEAF, LIME, PINK, VOID, Colour
from game.ui.text.draw import LABEL, measure
from game.ui.widgets import paint

TAG_ROOM = Rect(0, 0, WIDTH, HEIGHT - 28)
TAG_GAP = 4
OPEN_SPACE = Rect(WIDTH // 2, 238, 1, 1)
"""Above the near hand. The tag of a move that uses nothing on the screen goes beside it."""
MARKER_LENGTH, TALLEST_BUTTON = 16, 28
HEAD_LENGTH, HEAD_HALF_WIDTH, SHAFT_HALF_WIDTH = 9, 6, 1.5
OVERLAP = 5
"""How far an arrow reaches into the boxes at its ends."""


class Sketch(NamedTuple):
    """Says where a move lies on the screen."""

    boxes: Sequence[Rect] = ()
    """The cards, squares or buttons that it uses."""
    target: Rect | None = None
    """Where it takes them, or what it aims at, if the player has a say in that."""
    label: str = ""
    """A word or two, for what the boxes don't show."""

    @property
    def ends(self) -> list[Rect]:
        return [*self.boxes, self.target] if self.target else [*self.boxes]


class Pen(NamedTuple):
    """Holds the colours and the caption that tell one sketch from another."""

    light: Colour
    dark: Colour
    caption: str = ""


HINTED = Pen(LIME, LEAF)
BETTER = Pen(LIME, LEAF, "Better")
CHOSEN = Pen(PINK, CRIMSON, "Chosen")


def draw_sketches(canvas: Surface, *sketches: tuple[Sketch, Pen], clear_of: Sequence[Rect]) -> None:
    """Draw the sketches in order, with tags that cover neither them nor the boxes `clear_of`."""
    ringed: list[Rect] = []
    for sketch, pen in sketches:
        for box in sketch.ends:
            paint.glow(canvas, box.inflate(4, 4) if box in ringed else box, pen.light, pen.dark)
        ringed += sketch.ends
    for sketch, pen in sketches:
        if sketch.boxes and sketch.target:
            _arrow(
                canvas, *_between(sketch.boxes[len(sketch.boxes) // 2], sketch.target), pen.light
            )
        elif not (pen.caption or sketch.label):
            for box in sketch.boxes:
                _arrow(canvas, *_marker(box), pen.light)
    taken = [*ringed, *clear_of]
    for sketch, pen in sketches:
        if words := ": ".join(filter(None, (pen.caption, sketch.label))):
            place = _tag_place(_anchor(sketch, ringed), measure(words, LABEL) + 6, taken)
            taken.append(paint.tag(canvas, words, place.topleft, pen.light, VOID).inflate(2, 2))


def _anchor(sketch: Sketch, ringed: Sequence[Rect]) -> Rect:
    """Return a box of the sketch that no other shares, if it has one."""
    ends = sketch.ends or [OPEN_SPACE]
    return next((box for box in ends if ringed.count(box) == 1), ends[0])


def _tag_place(anchor: Rect, width: int, taken: Sequence[Rect]) -> Rect:
    tag, places = Rect(0, 0, width, LABEL.height + 4), list[Rect]()
    for gap in (TAG_GAP, TAG_GAP + tag.height + 3):
        around = anchor.inflate(2 * gap, 2 * gap)
        places += [
            tag.move_to(midbottom=around.midtop),
            tag.move_to(bottomright=(anchor.right, around.top)),
            tag.move_to(bottomleft=(anchor.left, around.top)),
            tag.move_to(midtop=around.midbottom),
            tag.move_to(midleft=around.midright),
            tag.move_to(midright=around.midleft),
        ]
    free = (place for place in places if TAG_ROOM.contains(place) and place.collidelist(taken) < 0)
    return next(free, places[0].clamp(TAG_ROOM))


def _marker(box: Rect) -> tuple[Vector2, Vector2]:
    """Point down at a box. A button gets only a head, on its rim, since words stand above it."""
    is_button = box.height <= TALLEST_BUTTON
    tip = Vector2(box.centerx, box.top + (HEAD_LENGTH // 2 if is_button else -2))
    return tip - (0, HEAD_LENGTH if is_button else MARKER_LENGTH), tip


def _between(source: Rect, target: Rect) -> tuple[Vector2, Vector2]:
    line = source.center, target.center
    leaving = source.inflate(-2 * OVERLAP, -2 * OVERLAP).clipline(line)
    entering = target.inflate(-4 * OVERLAP, -4 * OVERLAP).clipline(line)
    start = Vector2(leaving[1] if leaving else source.center)
    return start, Vector2(entering[0] if entering else target.center)


def _arrow(canvas: Surface, start: Vector2, tip: Vector2, ink: Colour) -> None:
    if start == tip:
        return
    along = (tip - start).normalize()
    across, neck = along.rotate(90), tip - along * HEAD_LENGTH
    side = [(start, SHAFT_HALF_WIDTH), (neck, SHAFT_HALF_WIDTH), (neck, HEAD_HALF_WIDTH)]
    outline = [
        *(point + across * half for point, half in side),
        tip,
        *(point - across * half for point, half in reversed(side)),
    ]
    pygame.draw.polygon(canvas, VOID, outline, 3)
    pygame.draw.polygon(canvas, ink, outline)
