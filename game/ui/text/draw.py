"""Draws text: lines, paragraphs and titles. A position's y is the top of the capitals."""

from typing import Literal, NamedTuple, TypeAlias

import pygame
from pygame import Rect, Surface
from pygame.typing import Point, RectLike

from game.ui.graphics import sprites
from game.ui.graphics.image_cache import cached_image
from game.ui.graphics.palette import (
    AMBER,
    BLUE,
    CRIMSON,
    GOLD,
    PAPER,
    PINK,
    PLAYER_RAMPS,
    SILVER,
    SKY,
    SLATE,
    VOID,
    WOOD,
    Colour,
)
from game.ui.text.font import BODY, BOLD, LABEL, MARGIN, TITLE, Font, stencil
from game.ui.text.measure_and_wrap import (
    ELLIPSIS,
    Span,
    Spans,
    Text,
    fit,
    gold,
    measure,
    plain,
    spans_of,
    wrap,
)

__all__ = [
    "BODY",
    "BOLD",
    "LABEL",
    "TITLE",
    "Align",
    "Font",
    "Span",
    "Text",
    "aligned",
    "fit",
    "gold",
    "measure",
    "paragraph",
    "plain",
    "title",
    "wrap",
    "write",
]

Align: TypeAlias = Literal["left", "centre", "right"]

WIDEST_LINE = 2048  # pixels; longer lines are cut, so that no string can make a huge surface
EXTRUSION = 2
TOP_BAND_END = 3  # the rows of a title's capitals at which one colour blends into the next
MIDDLE_BAND_END = 10


class TitleStyle(NamedTuple):
    """Holds a title's colours below its white top, and that of its extruded side."""

    middle: Colour
    bottom: Colour
    side: Colour


TITLE_STYLES = {
    "gold": TitleStyle(GOLD, AMBER, WOOD),
    "paper": TitleStyle(PAPER, SILVER, SLATE),
    **{name: TitleStyle(PAPER, ramp.high, ramp.low) for name, ramp in PLAYER_RAMPS.items()},
    # Pink's highlight is too pale to name it, and navy is lost on a blue heading.
    "pink": TitleStyle(PINK, PINK, CRIMSON),
    "blue": TitleStyle(PAPER, SKY, BLUE),
}


HALF_WIDTHS = {"left": 0, "centre": 1, "right": 2}


def aligned(pos: Point, size: tuple[int, int], align: Align) -> Rect:
    """Return a box with its top at `pos`, and its left edge, middle or right edge too."""
    return Rect((round(pos[0]) - size[0] * HALF_WIDTHS[align] // 2, round(pos[1])), size)


def _one_line(text: Text, width: int | None, font: Font) -> Spans:
    return spans_of(fit(text, WIDEST_LINE if width is None else width, font))


def _inked(spans: Spans, font: Font, ink: Surface) -> Surface:
    """Draw the spans side by side. Those with no colour of their own are cut out of `ink`."""
    line = sprites.blank(ink.size)
    x = 0
    for span in spans:
        letters = stencil(span.text, font)
        if span.colour:
            letters.fill(span.colour, special_flags=pygame.BLEND_RGB_MULT)
        else:
            letters.blit(ink, (-x, 0), special_flags=pygame.BLEND_RGB_MULT)
        line.blit(letters, (x, 0))
        x += letters.width
    return line


def _ink(spans: Spans, font: Font, colour: Colour) -> Surface:
    ink = sprites.blank((measure(spans, font), font.height + 2 * MARGIN))
    ink.fill(colour)
    return ink


def _extruded(line: Surface, colour: Colour, depth: int) -> Surface:
    result = sprites.blank((line.width, line.height + depth))
    for drop in range(1, depth + 1):
        result.blit(sprites.shape(line, colour), (0, drop))
    result.blit(line)
    return result


@cached_image
def _line(
    text: str | Spans,
    width: int | None,
    font: Font,
    colour: Colour,
    shadow: Colour | None,
    outline: Colour | None,
) -> Surface:
    spans = _one_line(text, width, font)
    line = _inked(spans, font, _ink(spans, font, colour))
    if shadow:
        line = _extruded(line, shadow, 1)
    return sprites.ringed(line, outline) if outline else line


def write(
    surface: Surface,
    text: Text,
    pos: Point,
    colour: Colour = PAPER,
    font: Font = BODY,
    *,
    align: Align = "left",
    shadow: Colour | None = None,
    outline: Colour | None = None,
    width: int | None = None,
) -> Rect:
    """Draw one line, cut with an ellipsis at `width`. Returns the box of its capitals."""
    hashable = text if isinstance(text, str) else spans_of(text)
    line, rim = _line(hashable, width, font, colour, shadow, outline), 1 if outline else 0
    box = aligned(pos, (line.width - 2 * rim, font.height), align)
    surface.blit(line, (box.x - rim, box.y - MARGIN - rim))
    return box


def paragraph(
    surface: Surface,
    text: Text,
    rect: RectLike,
    colour: Colour = PAPER,
    font: Font = BODY,
    *,
    align: Align = "left",
    shadow: Colour | None = None,
) -> Rect:
    """Draw wrapped text, ending in an ellipsis if `rect` is too short. Returns the box used."""
    area = Rect(rect)
    lines = list(wrap(text, area.width, font))
    room = max(1, (area.height - font.height) // font.line_height + 1)
    if len(lines) > room:
        lines[room - 1 :] = [(*spans_of(lines[room - 1]), ELLIPSIS)]
    x = {"left": area.left, "centre": area.centerx, "right": area.right}[align]
    boxes = []
    for number, line in enumerate(lines):
        pos = (x, area.y + number * font.line_height)
        box = write(surface, line, pos, colour, font, align=align, shadow=shadow, width=area.width)
        boxes.append(box)
    return boxes[0].unionall(boxes)


@cached_image
def _title(spans: Spans, style: TitleStyle) -> Surface:
    ink = _ink(spans, TITLE, PAPER)
    for row, colour in ((TOP_BAND_END, style.middle), (MIDDLE_BAND_END, style.bottom)):
        ink.fill(colour, (0, MARGIN + row + 1, ink.width, ink.height))
        for x in range(0, ink.width, 2):
            ink.set_at((x, MARGIN + row), colour)
    return sprites.ringed(_extruded(_inked(spans, TITLE, ink), style.side, EXTRUSION), VOID)


def title(
    surface: Surface,
    text: Text,
    pos: Point,
    style: str = "gold",
    *,
    align: Align = "left",
    width: int | None = None,
) -> Rect:
    """Draw a 14px title in "gold", "paper" or a player's colour. Returns its capitals' box."""
    spans = _one_line(text, width, TITLE)
    box = aligned(pos, (measure(spans, TITLE), TITLE.height), align)
    surface.blit(_title(spans, TITLE_STYLES[style]), (box.x - 1, box.y - MARGIN - 1))
    return box
