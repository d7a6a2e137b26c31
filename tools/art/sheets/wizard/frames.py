"""The frames of cards, each with a transparent window for its picture, and their backs."""

from typing import NamedTuple

from game.ui.graphics.palette import (
    AMBER,
    BARK,
    BLUE,
    COPPER,
    CREAM,
    CRIMSON,
    DUSK,
    GOLD,
    LILAC,
    NAVY,
    NIGHT,
    PAPER,
    PLUM,
    RED,
    SILVER,
    SLATE,
    STEEL,
    VIOLET,
    VOID,
    WINE,
    WOOD,
    Colour,
)
from tools.art.grid import grid
from tools.art.picture import Named, Picture, slab

TABLE = (46, 54)
HAND = (58, 72)
LARGE = (126, 188)
TABLE_WINDOW = (4, 4, 38, 32)
HAND_WINDOW = (6, 8, 46, 32)
LARGE_WINDOW = (6, 5, 114, 90)
LATTICE = 6


class Trim(NamedTuple):
    """What sets a creature's frame apart from a spell's."""

    lit: Colour
    face: Colour
    shaded: Colour
    foot: Colour
    ribbon: tuple[Colour, Colour, Colour]  # lit, face and shaded
    cut: int


TRIMS = {
    "creature": Trim(AMBER, COPPER, WOOD, BARK, (RED, CRIMSON, WINE), cut=3),
    "spell": Trim(LILAC, VIOLET, PLUM, NIGHT, (BLUE, NAVY, NIGHT), cut=6),
}


def _blank(width: int, height: int, trim: Trim) -> Picture:
    card = slab(width, height, trim.shaded, cut=trim.cut)
    card.rect(1, 1, width - 3, height - 4, trim.face, cut=trim.cut - 1)
    card.rect(trim.cut, 1, width - 2 * trim.cut - 1, 1, trim.lit)
    return card


def _cut_window(frame: Picture, x: int, y: int, width: int, height: int) -> None:
    frame.rect(x - 1, y - 1, width + 2, height + 2, VOID)
    frame.rect(x, y, width, height, None)


def _table_plain() -> Picture:
    frame = Picture(*TABLE)
    frame.paste(_blank(46, 50, TRIMS["creature"]))
    frame.rect(3, 37, 40, 9, BARK)
    _cut_window(frame, *TABLE_WINDOW)
    return frame


def _table_guard() -> Picture:
    """A steel shield with battlements."""
    frame = Picture(*TABLE)
    for inset, colour in enumerate((VOID, SILVER, STEEL, VOID, SLATE)):
        left, right, shoulder, tip = inset, 45 - inset, 41 - inset // 2, 53 - inset
        top = [(left, inset), (right, inset)]
        frame.polygon([*top, (right, shoulder), (23, tip), (22, tip), (left, shoulder)], colour)
    for x in (1, 20, 39):
        frame.rect(x, 1, 6, 2, PAPER)
    _cut_window(frame, *TABLE_WINDOW)
    return frame


def _hand(trim: Trim) -> Picture:
    frame = Picture(*HAND)
    frame.paste(_blank(54, 67, trim), 2, 3)
    _cut_window(frame, *HAND_WINDOW)
    # The name's band overhangs the card, to be wide enough for the longest name.
    frame.rect(0, 40, 58, 13, VOID, cut=1)
    frame.rect(1, 41, 56, 10, PAPER)
    frame.rect(1, 51, 56, 1, CREAM)
    frame.rect(6, 53, 46, 12, trim.foot, cut=1)
    return frame


def _large(trim: Trim) -> Picture:
    frame = _blank(*LARGE, trim)
    frame.rect(1, trim.cut + 2, 1, 180 - 2 * trim.cut, trim.lit)
    _cut_window(frame, *LARGE_WINDOW)
    lit, face, shaded = trim.ribbon
    for y, height, colour in ((95, 18, VOID), (96, 16, shaded), (96, 15, face), (96, 1, lit)):
        frame.rect(2, y, 122, height, colour)
    frame.rect(6, 115, 114, 56, trim.foot, cut=2)
    frame.rect(7, 116, 112, 54, CREAM, cut=1)
    frame.rect(7, 116, 111, 52, PAPER, cut=1)
    return frame


def _back(width: int, height: int, margin: int) -> Picture:
    back = slab(width, height, PAPER)
    back.rect(2, height - 2, width - 4, 1, SILVER)
    cloth = Picture(width - 2 * margin, height - 2 * margin, PLUM)
    middle_x, middle_y = cloth.centre
    for x, y in cloth.points():
        across, down = x - middle_x, y - middle_y
        if 0 in ((across + down) % LATTICE, (across - down) % LATTICE):
            cloth.dot(x, y, NIGHT)
    cloth.frame(0, 0, cloth.width, cloth.height, VIOLET)
    cloth.disc(middle_x, middle_y, 7, VIOLET)
    cloth.disc(middle_x, middle_y, 6, NIGHT)
    cloth.stamp(grid("emblem/small").tinted(GOLD), middle_x, middle_y + 1)
    back.paste(cloth, margin, margin)
    return back


def _deck() -> Picture:
    deck = Picture(21, 26)
    for depth in (2, 1, 0):
        deck.paste(_back(19, 24, margin=2), depth, depth)
    return deck


def _discard() -> Picture:
    pile = slab(19, 26, STEEL, STEEL, DUSK)
    pile.stamp(grid("wizard/icon_death"), *pile.centre)
    return pile


def sprites() -> Named:
    yield "table_plain", _table_plain()
    yield "table_guard", _table_guard()
    for kind, trim in TRIMS.items():
        yield f"hand_{kind}", _hand(trim)
        yield f"large_{kind}", _large(trim)
    yield "back", _back(28, 36, margin=3)
    yield "deck", _deck()
    yield "discard", _discard()
