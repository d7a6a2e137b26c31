"""The frames of Rai-Net's animations. Each is drawn centred on a piece."""

import math
import random

from game.ui.graphics.palette import (
    AMBER,
    COPPER,
    CYAN,
    GOLD,
    MIST,
    NIGHT,
    PAPER,
    PINK,
    SILVER,
    SLATE,
    STEEL,
    TEAL,
    VIOLET,
    VOID,
)
from tools.art.picture import Named, Picture, gradient, slab

FRAMES = 6
COVERED = (26, 28)  # a piece and a pixel more
BURST = 48
SHARDS = 8
BURST_COLOURS = (PAPER, PAPER, GOLD, GOLD, AMBER, COPPER)
STATIC_COLOURS = (VOID, NIGHT, SLATE, STEEL, MIST, SILVER, PAPER)


def _static(frame: int) -> Picture:
    """Opaque, so that nothing shows of whether two pieces were swapped."""
    chance = random.Random(frame)
    width, height = COVERED
    picture = slab(width, height, cut=0)
    for y in range(1, height - 1):
        for x in range(1, width - 1, 2):
            picture.rect(x, y, 2, 1, chance.choice(STATIC_COLOURS))
    for colour in (CYAN, PINK, VIOLET):
        picture.rect(chance.randrange(-4, 14), chance.randrange(1, height - 3), 16, 2, colour)
    return picture


def _scan(frame: int) -> Picture:
    width, height = COVERED
    picture = Picture(width + 4, height + 4)
    y = 3 + frame * (height - 3) // (FRAMES - 1)
    picture.paste(gradient(width, 8, (None, TEAL), sharpness=1), 2, y - 8)
    picture.rect(0, y - 1, picture.width, 3, CYAN, cut=1)
    picture.rect(2, y, width, 1, PAPER)
    picture.brackets(0, 5, 1, CYAN)
    return picture


def _burst(frame: int) -> Picture:
    picture = Picture(BURST, BURST)
    x, y = picture.centre
    colour = BURST_COLOURS[frame]
    if frame < FRAMES - 2:
        picture.disc(x, y, 7 + 3 * frame, colour)
        picture.disc(x, y, 5 * frame, None if frame else colour)
    reach, size = 11 + 2.2 * frame, max(1, 3 - frame // 2)
    for shard in range(SHARDS):
        angle = math.tau * shard / SHARDS
        dx, dy = round(reach * math.cos(angle)), round(reach * math.sin(angle))
        picture.sparkle(x + dx, y + dy, CYAN if shard % 2 else colour, size)
    return picture


def sprites() -> Named:
    for frame in range(FRAMES):
        yield f"static_{frame}", _static(frame)
        yield f"scan_{frame}", _scan(frame)
        yield f"burst_{frame}", _burst(frame)
