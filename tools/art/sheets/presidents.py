"""Presidents in the menus. Its cards and table are on the cards sheet."""

import math
import random

from game.ui.graphics.palette import (
    AMBER,
    COPPER,
    CRIMSON,
    CYAN,
    GOLD,
    MIST,
    PAPER,
    PLAYER_RAMPS,
    RED,
    SILVER,
    STEEL,
    WINE,
    WOOD,
    Colour,
)
from tools.art.grid import grid
from tools.art.picture import Named, Picture, slab
from tools.art.sheets.cards import small_suit
from tools.art.sheets.home import COVER, icon_backdrop

GOLDEN = (GOLD, AMBER, COPPER)
STONE = (SILVER, MIST, STEEL)
# Who stands where on the podium: the middle of the step, its height and its colours.
PODIUM = (("owl", 21, 18, STONE), ("mushroom", 83, 11, STONE), ("fox", 52, 28, GOLDEN))


def _rays(x: int, y: int) -> float:
    dx, dy = x - 52, y - 36
    return 0.75 - math.hypot(dx, dy) / 90 + 0.2 * math.sin(math.atan2(dy, dx) * 10)


def _step(height: int, lit: Colour, front: Colour, shaded: Colour) -> Picture:
    step = slab(32, height + 1, front, cut=0)
    step.rect(29, 1, 2, height, shaded)
    step.rect(1, 1, 30, 2, lit)
    return step


def _cover() -> Picture:
    cover = Picture(*COVER)
    cover.shade((WINE, CRIMSON, RED), _rays, sharpness=2)
    for name, x, height, colours in PODIUM:
        top = cover.height - height
        figure = grid(f"portraits/{name}")
        cover.paste(_step(height, *colours), x - 16, top)
        cover.paste(figure, x - figure.width // 2, top - figure.height + 1)
    cover.stamp(small_suit("C").tinted(WOOD), 52, 76)
    cover.stamp(grid("presidents/crown"), 52, 31, shadow=2)
    for x, y in ((30, 14), (76, 20), (16, 30), (90, 38)):
        cover.sparkle(x, y)
    chance = random.Random(2)
    for x in range(3, cover.width, 7):
        cover.rect(x, chance.randrange(16), 2, 1, chance.choice((GOLD, CYAN, PAPER)))
    return cover


def sprites() -> Named:
    yield "cover", _cover()
    yield "crown", grid("presidents/crown")
    icon = icon_backdrop(PLAYER_RAMPS["red"])
    icon.stamp(grid("presidents/crown"), *icon.centre)
    yield "icon", icon
