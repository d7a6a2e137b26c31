"""Short animations, each drawn around the middle of a square that covers a creature."""

import math
from collections.abc import Iterator

from game.ui.graphics.palette import (
    AMBER,
    BLUE,
    CYAN,
    GOLD,
    LILAC,
    MIST,
    PAPER,
    PLUM,
    RED,
    SILVER,
    SKY,
    STEEL,
    TEAL,
    VIOLET,
)
from tools.art.grid import grid
from tools.art.picture import Named, Picture, Point

SIDE = 48
MIDDLE = SIDE // 2
FRAMES = 4
# Where each drifting mark starts, and the frames in which it shows.
DRIFTS = ((24, 30, range(4)), (11, 36, range(3)), (37, 40, range(1, 4)), (19, 47, range(2, 4)))
DRIFT_STEP = 6


def _around(radius: float, count: int, turn: float = 0) -> Iterator[Point]:
    """Points evenly round the middle, moved on by `turn` of the gap between two."""
    for step in range(count):
        angle = math.tau * (step + turn) / count
        yield MIDDLE + round(radius * math.cos(angle)), MIDDLE + round(radius * math.sin(angle))


def _star(radius: float, points: int) -> list[Point]:
    tips, notches = _around(radius, points, 0.2), _around(radius * 0.45, points, 0.7)
    return [corner for pair in zip(tips, notches, strict=True) for corner in pair]


def _hit(picture: Picture, frame: int) -> None:
    radius = (11, 20, 22, 22)[frame]
    for share, colour in ((1, RED), (0.8, AMBER), (0.6, GOLD), (0.4, PAPER)):
        picture.polygon(_star(radius * share, 7), colour)
    if hollow := (0, 0, 8, 15)[frame]:
        picture.disc(MIDDLE, MIDDLE, hollow, None)


def _drift(picture: Picture, frame: int, mark: str, *, sinks: bool = False) -> None:
    for x, start, frames in DRIFTS:
        y = start - frame * DRIFT_STEP
        if frame in frames:
            picture.stamp(grid(f"wizard/{mark}"), x, SIDE - y if sinks else y)


def _heal(picture: Picture, frame: int) -> None:
    _drift(picture, frame, "mark_heal")


def _buff(picture: Picture, frame: int) -> None:
    _drift(picture, frame, "mark_buff")


def _curse(picture: Picture, frame: int) -> None:
    _drift(picture, frame, "mark_curse", sinks=True)


def _burst(picture: Picture, frame: int) -> None:
    radius = (6, 12, 17, 20)[frame]
    layers = ((PLUM, VIOLET, LILAC, PAPER), (VIOLET, LILAC, LILAC, PAPER, None))
    thinning = ((VIOLET, LILAC, None), (VIOLET, None))
    for depth, colour in enumerate((*layers, *thinning)[frame]):
        picture.disc(MIDDLE, MIDDLE, radius - depth, colour)
    for x, y in _around(min(radius + 4, 21), 6, frame / 4):
        picture.sparkle(x, y, LILAC)


def _summon(picture: Picture, frame: int) -> None:
    height = (8, 24, 38, 16)[frame]
    picture.hoop(3, 35, 42, 12, TEAL)
    picture.hoop(5, 36, 38, 10, CYAN)
    for ray, x in enumerate(range(7, 43, 5)):
        length = height * (3 + ray * 2 % 3) // 5
        foot = 41 if frame < FRAMES - 1 else 20
        picture.rect(x, foot - length, 1, length, (SKY, CYAN, BLUE)[ray % 3])
        picture.sparkle(x, foot - length, CYAN, size=1)


def _puff(picture: Picture, frame: int) -> None:
    spread, size = ((4, 6), (10, 8), (15, 6), (19, 3))[frame]
    for shrink, colour in enumerate((STEEL, MIST, SILVER)):
        for x, y in _around(spread, 7, 0.25):
            picture.disc(x - shrink, y - shrink, size - shrink, colour)
    if frame:
        picture.stamp(grid("wizard/icon_death"), MIDDLE, MIDDLE + 3 - 3 * frame)


EFFECTS = {
    "hit": _hit,
    "heal": _heal,
    "buff": _buff,
    "curse": _curse,
    "burst": _burst,
    "summon": _summon,
    "puff": _puff,
}


def sprites() -> Named:
    for name, draw in EFFECTS.items():
        for frame in range(FRAMES):
            picture = Picture(SIDE, SIDE)
            draw(picture, frame)
            yield f"{name}_{frame}", picture
