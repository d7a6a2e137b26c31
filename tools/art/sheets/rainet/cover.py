"""Rai-Net in the menus: a link on an endless grid, before a city at night."""

import random

from game.ui.graphics.palette import (
    ABYSS,
    CRIMSON,
    CYAN,
    DEEP,
    NIGHT,
    PINK,
    PLAYER_RAMPS,
    PLUM,
    RED,
    TEAL,
    VOID,
)
from tools.art.grid import grid
from tools.art.picture import Named, Picture, gradient
from tools.art.sheets.home import COVER, icon_backdrop
from tools.art.sheets.rainet.cards import piece

HORIZON = 40


def _city(width: int) -> Picture:
    chance = random.Random(5)
    city = gradient(width, HORIZON, (VOID, NIGHT, PLUM, CRIMSON, RED), sharpness=1.5)
    for x in range(0, width, 9):
        height = chance.randint(8, 24)
        city.rect(x, HORIZON - height, 8, height, NIGHT)
        for _ in range(4):
            window = (x + chance.randrange(1, 7), HORIZON - chance.randrange(1, height))
            city.dot(*window, chance.choice((CYAN, PINK)))
    return city


def _cover() -> Picture:
    width, height = COVER
    cover = Picture(width, height, ABYSS)
    cover.paste(_city(width))
    for lane in range(-9, 10):
        ends = [(width // 2 + lane * 7, HORIZON), (width // 2 + lane * 26, height)]
        cover.line(ends, DEEP if lane % 2 else TEAL)
    for y, colour in ((0, CYAN), (3, DEEP), (8, DEEP), (16, TEAL), (28, TEAL), (44, TEAL)):
        cover.rect(0, HORIZON + y, width, 1, colour)
    cover.paste(piece(PLAYER_RAMPS["red"], False, "back"), 2, 34, shadow=3)
    cover.paste(piece(PLAYER_RAMPS["red"], False, "virus"), 78, 34, shadow=3)
    cover.paste(piece(PLAYER_RAMPS["blue"], True, "link").enlarged(2), 28, 28, shadow=4)
    cover.paste(grid("rainet/boost"), 68, 22)
    cover.sparkle(24, 10, CYAN)
    return cover


def sprites() -> Named:
    yield "cover", _cover()
    icon = icon_backdrop(PLAYER_RAMPS["teal"])
    icon.stamp(piece(PLAYER_RAMPS["blue"], True, "link"), *icon.centre)
    yield "icon", icon
