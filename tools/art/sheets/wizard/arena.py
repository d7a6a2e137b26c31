"""The room: a brick wall, two torches, and the board with its rune circle."""

import itertools
import math
import random

from game.ui.graphics.palette import (
    AMBER,
    BARK,
    COPPER,
    DUSK,
    GOLD,
    NIGHT,
    PAPER,
    PLUM,
    SLATE,
    STEEL,
    VIOLET,
    VOID,
    WOOD,
)
from tools.art.grid import from_rows, grid
from tools.art.picture import CANVAS, Picture, slab

BRICK_WIDTH, BRICK_HEIGHT = 32, 16
CRACKED_SHARE = 0.3
TORCH_COLUMNS = (150, 464)
BOARD_CORNER = (118, 48)
BOARD = (378, 186)
# The rest are measured from the board's corner.
CIRCLE = (189, 92)
SLOT_COLUMNS = range(13, 320, 51)
SLOT_ROWS = (20, 112)
RUNES = 24


def _wall() -> Picture:
    picture = Picture(*CANVAS, VOID)
    chance = random.Random(3)
    for row, column in itertools.product(range(23), range(-1, 21)):
        x = column * BRICK_WIDTH + row % 2 * BRICK_WIDTH // 2
        y = row * BRICK_HEIGHT
        face, lit = chance.choice([(NIGHT, DUSK)] * 3 + [(DUSK, SLATE)])
        picture.rect(x, y, BRICK_WIDTH - 1, BRICK_HEIGHT - 1, face, cut=1)
        picture.rect(x + 1, y, BRICK_WIDTH - 3, 1, lit)
        if chance.random() < CRACKED_SHARE:
            crack = x + chance.randrange(24)
            picture.line([(crack, y + 3), (crack + 3, y + 7), (crack + 2, y + 10)], VOID)
    return picture


def _rune(chance: random.Random) -> Picture:
    halves = ["".join(chance.choices("VV.", k=2)) for _ in range(5)]
    return from_rows([half + half[0] for half in halves])


def _cloth() -> Picture:
    cloth = Picture(*BOARD)
    x, y = CIRCLE
    cloth.shade(
        (DUSK, DUSK, PLUM), lambda i, j: 1.4 - math.hypot((i - x) / 190, (j - y) / 110), 1.6
    )
    for radius in (68, 80):
        cloth.ring(x, y, radius, VIOLET)
    chance = random.Random(3)
    for step in range(RUNES):
        angle = math.tau * step / RUNES
        cloth.stamp(_rune(chance), x + round(74 * math.cos(angle)), y + round(74 * math.sin(angle)))
    for dash in range(x - 180, x + 180, 4):
        cloth.rect(dash, y, 2, 1, VIOLET)
    for radius, colour in ((11, VOID), (10, AMBER), (9, PLUM)):
        cloth.disc(x, y, radius, colour)
    cloth.stamp(grid("emblem/medium").tinted(GOLD), x, y + 1)
    return cloth


def _slot() -> Picture:
    slot = Picture(46, 50)
    slot.inset(0, NIGHT, cut=3)
    slot.brackets(0, 4, 1, STEEL)
    slot.stamp(grid("emblem/small").tinted(SLATE), *slot.centre)
    return slot


def _board() -> Picture:
    width, height = BOARD
    board = slab(width, height, WOOD, cut=7)
    board.rect(1, 1, width - 2, height - 4, COPPER, cut=6)
    board.rect(2, 2, width - 4, height - 5, WOOD, cut=6)
    board.rect(5, 5, width - 10, height - 11, VOID, cut=3)
    board.paste(_cloth().cropped(6, 6, width - 12, height - 13), 6, 6)
    stud = slab(9, 9, AMBER, cut=3)
    stud.rect(3, 3, 2, 2, PAPER)
    for x, y in itertools.product((2, width - 11), (2, height - 12)):
        board.paste(stud, x, y)
    for x, y in itertools.product(SLOT_COLUMNS, SLOT_ROWS):
        board.paste(_slot(), x, y)
    return board


def arena() -> Picture:
    room = _wall()
    # Only what both frames cover, so that either can be drawn over it.
    steady_flame = grid("wizard/flame_0").within(grid("wizard/flame_1"))
    for x in TORCH_COLUMNS:
        room.halo((x, 19), (26, 24), (None, BARK, WOOD), sharpness=1.2)
        room.paste(grid("wizard/sconce"), x - 7, 23)
        room.paste(steady_flame, x - 7, 8)
    room.paste(_board(), *BOARD_CORNER, shadow=4)
    return room
