"""The playing cards, chips and table that Callbreak and Presidents share."""

import itertools
import math
from typing import NamedTuple

from game.ui.graphics.palette import (
    ABYSS,
    AMBER,
    BARK,
    BLUE,
    COPPER,
    CRIMSON,
    DARKER,
    FELT,
    GOLD,
    LEAF,
    LIME,
    NAVY,
    NIGHT,
    PAPER,
    PINE,
    PINK,
    RED,
    SKY,
    STEEL,
    VOID,
    WINE,
    WOOD,
    Colour,
)
from tools.art import fonts
from tools.art.grid import grid
from tools.art.picture import CANVAS, Ink, Named, Picture, gradient
from tools.art.sheets.ui import paper_card

CARD = (42, 58)
SMALL_CARD = (23, 28)
INDEX_CARD = (16, 25)
RANKS = "23456789TJQKA"
SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
COURTS = {"J": "jack", "Q": "queen", "K": "king"}
SHOWN_IN_A_FAN = 28  # the next card must cover all of the lower index
INDEX_MIDDLE = 8  # so that a whole index shows in the 14 pixels at a card's left
TABLE = (552, 290)
TABLE_CORNER = (44, 26)
TABLE_RADIUS = 110


class Inks(NamedTuple):
    """The colours that a suit is printed in."""

    pip: Colour
    gleam: Colour
    rank: Colour
    robe: Colour
    backdrop: Colour


BLACK_INKS = Inks(NIGHT, STEEL, NIGHT, BLUE, SKY)
RED_INKS = Inks(RED, PINK, CRIMSON, RED, GOLD)
INKS = {"S": BLACK_INKS, "H": RED_INKS, "D": RED_INKS, "C": BLACK_INKS}
FOUR_COLOUR_INKS = {"D": Inks(BLUE, SKY, BLUE, BLUE, GOLD), "C": Inks(LEAF, LIME, FELT, LEAF, SKY)}


def small_suit(suit: str, inks: Inks | None = None) -> Picture:
    return grid(f"cards/{SUITS[suit]}_small").tinted((inks or INKS[suit]).pip)


def large_suit(suit: str, inks: Inks | None = None) -> Picture:
    """With a gleam at its top left, and shade down its right."""
    colour, gleam, *_ = inks or INKS[suit]
    shape = grid(f"cards/{SUITS[suit]}")
    pip = shape.tinted(colour)
    for x, y in shape.points():
        if not shape.at(x, y):
            continue
        inside = shape.at(x - 1, y) and shape.at(x, y - 1)
        deep_inside = shape.at(x - 2, y - 1) and shape.at(x - 1, y - 2)
        if x > 6 and not shape.at(x + 1, y + 1):
            pip.dot(x, y, DARKER[colour])
        elif x < 7 and y < 8 and inside and not deep_inside:
            pip.dot(x, y, gleam)
    return pip


def _rank(rank: str, inks: Inks) -> Picture:
    return fonts.lettering("10" if rank == "T" else rank, fonts.bold(), inks.rank)


def _court(rank: str, suit: str, inks: Inks) -> Picture:
    figure = grid(f"cards/{COURTS[rank]}").recoloured({NAVY: DARKER[inks.robe], BLUE: inks.robe})
    painting = gradient(22, 35, (inks.backdrop, PAPER), sharpness=1.5)
    painting.paste(figure, 1, 13)
    painting.stamp(small_suit(suit, inks), 11, 6)
    return painting.outlined(AMBER, corners=True)


def face(rank: str, suit: str, inks: Inks | None = None) -> Picture:
    inks = inks or INKS[suit]
    card = paper_card(*CARD)
    index = _rank(rank, inks)
    card.stamp(index, INDEX_MIDDLE, 7)
    card.stamp(small_suit(suit, inks), INDEX_MIDDLE, 17)
    if rank in COURTS:
        card.paste(_court(rank, suit, inks), 14, 15)
        return card
    card.paste(index, max(37 - index.width, SHOWN_IN_A_FAN), 45)
    if rank == "A":
        card.ring(21, 31, 11, AMBER)
    card.stamp(large_suit(suit, inks), 21, 31)
    return card


def _small_face(rank: str, suit: str, inks: Inks, size: tuple[int, int]) -> Picture:
    card = paper_card(*size)
    card.stamp(_rank(rank, inks), card.width // 2, card.height // 4)
    card.stamp(small_suit(suit, inks), card.width // 2, card.height * 2 // 3)
    return card


def _suit(suit: str, inks: Inks) -> Named:
    for rank in RANKS:
        yield f"{rank}{suit}", face(rank, suit, inks)
        yield f"small_{rank}{suit}", _small_face(rank, suit, inks, SMALL_CARD)
        yield f"index_{rank}{suit}", _small_face(rank, suit, inks, INDEX_CARD)
    yield f"suit_{suit}", large_suit(suit, inks)
    yield f"suit_small_{suit}", small_suit(suit, inks)


def chip_stack(count: int) -> Picture:
    stack = Picture(13, 5 + 3 * count)
    for y in range(3 * (count - 1), -1, -3):
        stack.oval(0, y, 13, 8, VOID)
        stack.oval(1, y + 1, 11, 6, COPPER)
        stack.oval(1, y + 1, 11, 4, GOLD)
    return stack


def _chips() -> Named:
    for name, rim, top in (
        ("chip", AMBER, GOLD),
        ("chip_extra", LEAF, LIME),
        ("chip_empty", STEEL, VOID),
    ):
        chip = Picture(9, 9)
        for radius, colour in ((4, VOID), (3, rim), (2, top)):
            chip.disc(4, 4, radius, colour)
        if top != VOID:
            chip.rect(4, 3, 1, 3, DARKER[rim])
        yield name, chip
    yield "chip_stack", chip_stack(3)


def _medal() -> Picture:
    """What the trump suit is shown on."""
    medal = Picture(31, 31)
    for radius, colour in ((15, VOID), (14, AMBER), (13, GOLD), (11, PAPER)):
        medal.disc(15, 15, radius, colour)
    return medal


def _depth(x: int, y: int) -> float:
    """How far a pixel is inside the table's edge."""
    width, height = TABLE
    across = max(abs(x - width / 2 + 0.5) - (width / 2 - TABLE_RADIUS), 0)
    down = max(abs(y - height / 2 + 0.5) - (height / 2 - TABLE_RADIUS), 0)
    return TABLE_RADIUS - math.hypot(across, down)


def _rail(x: int, y: int, depth: float, far_side: bool) -> Ink:
    """Wood with a grain, and a brass strip inside it."""
    if depth < 0:
        return None
    if depth < 1 or depth >= 11:
        return VOID
    if depth < 2.3:
        return COPPER if far_side else BARK
    if depth >= 9:
        return AMBER if depth < 10 else COPPER
    if math.sin(depth * 2.1 + math.sin(x * 0.05) * 2 + math.sin(y * 0.09) * 2) > 0.96:
        return BARK
    return COPPER if far_side and 3 < depth < 4 and x // 9 % 5 else WOOD


def _table() -> Picture:
    width, height = TABLE
    table = Picture(width, height)
    table.halo((width // 2, 136), (292, 172), (PINE, FELT, FELT), sharpness=1.6)
    for x, y in table.points():
        depth = _depth(x, y)
        far_side = y < min(height // 2, TABLE_RADIUS)
        if depth < 12:
            table.dot(x, y, _rail(x, y, depth, far_side))
        elif depth < (17 if far_side else 14):
            table.dot(x, y, ABYSS)
        elif 22 <= depth < 23 and (x + y) // 3 % 2:
            table.dot(x, y, LEAF if table.at(x, y) == FELT else FELT)
        elif (x % 16, y % 16) in ((0, 0), (8, 8)):
            table.dot(x, y, PINE if table.at(x, y) == FELT else FELT)
    table.hoop(152, 66, 249, 140, PINE)
    table.hoop(148, 63, 257, 146, PINE)
    for suit, x, y in (("S", 172, 138), ("H", 380, 138), ("C", 218, 182), ("D", 334, 182)):
        table.stamp(large_suit(suit).tinted(PINE), x, y)
    return table.extruded(BARK, 5)


def sprites() -> Named:
    for suit, inks in INKS.items():
        yield from _suit(suit, inks)
    for suit, inks in FOUR_COLOUR_INKS.items():
        for name, picture in _suit(suit, inks):
            yield f"four_colour_{name}", picture
    yield "medal", _medal()
    yield from _chips()


def backgrounds() -> Named:
    room = Picture(*CANVAS)
    room.halo((320, 170), (420, 300), (VOID, NIGHT, WINE, WINE))
    carpet = [small_suit(suit) for suit in "SHCD"]
    for column, row in itertools.product(range(-1, 40), range(23)):
        room.darken(carpet[(column + row) % 4], column * 16 + row % 2 * 8, row * 16 + 4)
    room.paste(_table(), *TABLE_CORNER, shadow=5)
    yield "felt", room
