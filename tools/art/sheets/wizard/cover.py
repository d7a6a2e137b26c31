"""The cover and the list icon."""

import math
import random

from game.ui.graphics.palette import (
    CREAM,
    CRIMSON,
    CYAN,
    GOLD,
    LILAC,
    NIGHT,
    PAPER,
    PLAYER_RAMPS,
    PLUM,
    VIOLET,
)
from tools.art.grid import grid
from tools.art.picture import Named, Picture, gradient
from tools.art.sheets.home import COVER, icon_backdrop


def _night() -> Picture:
    """Stars, the moon, and a tower on the hills."""
    width, height = COVER
    night = gradient(width, height, (NIGHT, PLUM, PLUM, VIOLET, CRIMSON), sharpness=1.5)
    chance = random.Random(1)
    for _ in range(20):
        night.dot(chance.randrange(width), chance.randrange(height // 2), LILAC)
    for x, y, radius, colour in (
        (82, 18, 10, CREAM),
        (83, 17, 9, PAPER),
        (80, 20, 2, CREAM),
        (86, 14, 1, CREAM),
    ):
        night.disc(x, y, radius, colour)
    for x in range(width):
        night.rect(x, height - int(16 + 5 * math.sin(x * 0.11)), 1, height, NIGHT)
    night.rect(88, 42, 12, 36, NIGHT)
    night.rect(86, 39, 16, 5, NIGHT)
    for x in (86, 92, 98):
        night.rect(x, 36, 4, 3, NIGHT)
    night.rect(93, 48, 2, 4, GOLD)
    return night


def _cover() -> Picture:
    cover = _night()
    cover.paste(grid("portraits/mage").enlarged(3), 6, 16)
    cover.paste(grid("portraits/imp"), 74, 61)
    cover.paste(grid("wizard/fireball"), 1, 8)
    cover.sparkle(68, 38)
    cover.sparkle(30, 8, CYAN, size=1)
    return cover


def sprites() -> Named:
    yield "cover", _cover()
    icon = icon_backdrop(PLAYER_RAMPS["violet"])
    icon.stamp(grid("portraits/mage"), 16, 18)
    yield "icon", icon
