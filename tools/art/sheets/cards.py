"""The playing cards, chips and table that Callbreak and Presidents share."""

import itertools
import math

from game.ui.palette import (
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
)
from tools.art import fonts
from tools.art.grid import grid
from tools.art.picture import CANVAS, Ink, Named, Picture, gradient
from tools.art.sheets.ui import paper_card

CARD = (42, 58)
SMALL_CARD = (23, 28)
RANKS = "23456789TJQKA"
SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
RED_SUITS = "HD"
COURTS = {"J": "jack", "Q": "queen", "K": "king"}
INDEX_MIDDLE = 8  # so that a whole index shows in the 14 pixels at a card's left
TABLE = (552, 290)
TABLE_CORNER = (44, 26)
TABLE_RADIUS = 110


def small_suit(suit: str) -> Picture:
    return grid(f"cards/{SUITS[suit]}_small").tinted(RED if suit in RED_SUITS else NIGHT)


def large_suit(suit: str) -> Picture:
    """With a gleam at its top left, and shade down its right."""
    colour, gleam = (RED, PINK) if suit in RED_SUITS else (NIGHT, STEEL)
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


def _rank(rank: str, suit: str) -> Picture:
    text = "10" if rank == "T" else rank
    return fonts.lettering(text, fonts.bold(), CRIMSON if suit in RED_SUITS else NIGHT)


def _court(rank: str, suit: str) -> Picture:
    red = suit in RED_SUITS
    figure = grid(f"cards/{COURTS[rank]}")
    painting = gradient(22, 35, (GOLD if red else SKY, PAPER), sharpness=1.5)
    painting.paste(figure.recoloured({NAVY: CRIMSON, BLUE: RED}) if red else figure, 1, 13)
    painting.stamp(small_suit(suit), 11, 6)
    return painting.outlined(AMBER, corners=True)


def face(rank: str, suit: str) -> Picture:
    card = paper_card(*CARD)
    index = _rank(rank, suit)
    card.stamp(index, INDEX_MIDDLE, 7)
    card.stamp(small_suit(suit), INDEX_MIDDLE, 17)
    if rank in COURTS:
        card.paste(_court(rank, suit), 14, 15)
        return card
    card.paste(index, 37 - index.width, 45)
    if rank == "A":
        card.ring(21, 31, 11, AMBER)
    card.stamp(large_suit(suit), 21, 31)
    return card


def _small_face(rank: str, suit: str) -> Picture:
    card = paper_card(*SMALL_CARD)
    card.stamp(_rank(rank, suit), 11, 7)
    card.stamp(small_suit(suit), 11, 18)
    return card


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
    for rank, suit in itertools.product(RANKS, SUITS):
        yield f"{rank}{suit}", face(rank, suit)
        yield f"small_{rank}{suit}", _small_face(rank, suit)
    for suit in SUITS:
        yield f"suit_{suit}", large_suit(suit)
        yield f"suit_small_{suit}", small_suit(suit)
    yield from _chips()


def backgrounds() -> Named:
    room = Picture(*CANVAS)
    room.halo((320, 170), (420, 300), (VOID, NIGHT, WINE, WINE))
    carpet = [small_suit(suit) for suit in "SHCD"]
    for column, row in itertools.product(range(-1, 40), range(23)):
        room.darken(carpet[(column + row) % 4], column * 16 + row % 2 * 8, row * 16 + 4)
    room.paste(_table(), *TABLE_CORNER, shadow=5)
    yield "felt", room
