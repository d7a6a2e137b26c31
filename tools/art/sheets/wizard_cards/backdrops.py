"""The places that the subjects of Wizard Poker's cards stand in.

Each kind of place is painted from a ramp of four colours, darkest first, written in grid letters.
"""

import math
from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeAlias

from game.ui.graphics.palette import CREAM, VOID
from tools.art.picture import LETTERS, Ink, Picture, gradient

Backdrop: TypeAlias = Callable[[Random], Picture]
Shades: TypeAlias = list[Ink]

WIDTH, HEIGHT = 46, 32
GROUND = 28
SPECKS = 7
RAYS = 8
# Scenery stands here, to each side of the subject and still inside the narrowest window.
WINGS = (7, 38)


def _specks(picture: Picture, ink: Ink, chance: Random) -> None:
    for _ in range(SPECKS):
        picture.dot(chance.randrange(WIDTH), chance.randrange(HEIGHT // 2), ink)


def _sky(shades: Shades, chance: Random) -> Picture:
    sky = gradient(WIDTH, HEIGHT, shades, sharpness=1.5)
    _specks(sky, shades[-1], chance)
    return sky


def _ground(picture: Picture, shades: Shades, chance: Random) -> None:
    picture.rect(0, GROUND, WIDTH, HEIGHT, shades[0])
    for x in range(0, WIDTH, 6):
        picture.rect(x + chance.randrange(3), chance.randrange(GROUND, HEIGHT), 3, 1, shades[1])


def _hills(shades: Shades, chance: Random) -> Picture:
    picture = _sky(shades, chance)
    phase = chance.uniform(0, math.tau)
    for x in range(WIDTH):
        rise = int(8 + 2.5 * math.sin(x * 0.2 + phase))
        picture.rect(x, HEIGHT - rise, 1, rise, shades[1])
    _ground(picture, shades, chance)
    return picture


def _peaks(shades: Shades, chance: Random) -> Picture:
    picture = _sky(shades, chance)
    for x in (WIDTH // 2, *WINGS):
        summit = (x + chance.randint(-2, 2), chance.randint(14, 19))
        picture.polygon([summit, (x - 12, HEIGHT), (x + 12, HEIGHT)], shades[1])
        picture.polygon([summit, (x + 2, HEIGHT), (x + 12, HEIGHT)], shades[0])
    _ground(picture, shades, chance)
    return picture


def _cave(shades: Shades, chance: Random) -> Picture:
    picture = _hills(shades, chance)
    for x in range(0, WIDTH, 6):
        length = chance.randint(2, 6) + abs(x - WIDTH // 2) // 2
        picture.polygon([(x - 3, 0), (x + 3, 0), (x, length)], VOID)
    return picture


def _vault(shades: Shades, chance: Random) -> Picture:
    picture = Picture(WIDTH, HEIGHT)
    picture.halo((20, 14), (36, 28), shades, sharpness=1.5)
    mortar = Picture(WIDTH, HEIGHT)
    for row, y in enumerate(range(-2, GROUND, 6)):
        for x in range(-5 * (row % 2), WIDTH, 10):
            mortar.frame(x, y, 11, 7, VOID)
    picture.darken(mortar, 0, 0)
    _ground(picture, shades, chance)
    return picture


def _forest(shades: Shades, chance: Random) -> Picture:
    picture = _hills(shades, chance)
    for x in WINGS:
        picture.rect(x - chance.randint(1, 3), 0, 3, GROUND, shades[0])
        picture.line([(x, 14), (x + chance.choice((-6, 5)), 8)], shades[0])
        picture.oval(x - 10, -6, 20, 12, shades[0])
    return picture


def _marsh(shades: Shades, chance: Random) -> Picture:
    picture = _sky(shades, chance)
    picture.rect(0, 23, WIDTH, HEIGHT, shades[1])
    for y in range(24, HEIGHT):
        picture.rect(chance.randrange(WIDTH), y, 6, 1, shades[2])
    for x in (2, 5, 8, 38, 41, 44):
        top = chance.randint(11, 19)
        picture.rect(x, top, 1, GROUND - top, shades[0])
        picture.rect(x, top + 1, 2, 4, shades[0])
    return picture


def _underwater(shades: Shades, chance: Random) -> Picture:
    picture = _sky(shades[::-1], chance)
    for x in (2, *WINGS, 42):
        for y in range(chance.randint(12, 20), HEIGHT):
            picture.rect(x + round(math.sin(y * 0.7 + x)), y, 2, 1, shades[2])
    return picture


def _graves(shades: Shades, chance: Random) -> Picture:
    picture = _sky(shades, chance)
    picture.disc(9, 6, 3, CREAM)  # the moon, clear of the corner where the sleep mark goes
    cross, stone = chance.sample(WINGS, 2)
    picture.rect(cross - 1, 16, 2, 12, shades[0])
    picture.rect(cross - 3, 19, 6, 2, shades[0])
    picture.rect(stone - 3, 20, 7, 12, shades[0], cut=2)
    _ground(picture, shades, chance)
    return picture


def _towers(shades: Shades, chance: Random) -> Picture:
    picture = _sky(shades, chance)
    for x in WINGS:
        eaves = chance.randint(13, 19)
        picture.polygon([(x, eaves - 7), (x - 4, eaves), (x + 4, eaves)], shades[0])
        picture.rect(x - 3, eaves, 7, HEIGHT, shades[0])
        picture.rect(x, eaves + 3, 1, 2, CREAM)
    _ground(picture, shades, chance)
    return picture


def _clouds(shades: Shades, chance: Random) -> Picture:
    picture = _sky(shades[:3], chance)
    for x in range(0, WIDTH + 1, 7):
        picture.disc(x, HEIGHT + chance.randint(-2, 1), 5, shades[3])
    for x in WINGS:
        y = chance.randint(5, 16)
        picture.rect(x - 6, y, 11, 3, shades[2], cut=1)
        picture.disc(x - 1, y, 2, shades[2])
    return picture


def _meadow(shades: Shades, chance: Random) -> Picture:
    """The first two shades are the grass, and the other two the sky."""
    picture = _clouds([shades[2], shades[3], shades[3], shades[1]], chance)
    _ground(picture, shades, chance)
    return picture


def _rays(shades: Shades, chance: Random) -> Picture:
    turn = chance.uniform(0, math.tau)

    def light(x: int, y: int) -> float:
        across, down = x - WIDTH / 2, y - HEIGHT / 2
        ray = math.sin(math.atan2(down, across) * RAYS + turn)
        return 1 - math.hypot(across, down) / (WIDTH * 0.6) + 0.18 * ray

    picture = Picture(WIDTH, HEIGHT)
    picture.shade(shades, light)
    _specks(picture, shades[-1], chance)
    return picture


def _painted(place: Callable[[Shades, Random], Picture], ramp: str) -> Backdrop:
    return partial(place, [LETTERS[letter] for letter in ramp])


LAVA_FIELD = _painted(_hills, "nKOo")
DUNES = _painted(_hills, "KOoa")
MEADOW = _painted(_meadow, "FGBb")
CINDER_PEAKS = _painted(_peaks, "WRoa")
NIGHT_PEAKS = _painted(_peaks, "ndUV")
HIGH_PEAKS = _painted(_peaks, "dNBb")
LAVA_CAVE = _painted(_cave, "nWRr")
FORGE = _painted(_vault, "nWRo")
CELLAR = _painted(_vault, "ndst")
CRYPT = _painted(_vault, "nnUV")
FOREST = _painted(_forest, "APFG")
MARSH = _painted(_marsh, "nATC")
POND = _painted(_underwater, "ATCC")
GRAVEYARD = _painted(_graves, "nUUV")
GHOST_YARD = _painted(_graves, "kATC")
ROOFTOPS = _painted(_towers, "nNNB")
DAY_CLOUDS = _painted(_clouds, "Bbbw")
DAWN_CLOUDS = _painted(_clouds, "UVpe")
STORM_CLOUDS = _painted(_clouds, "nNst")
WINE_RAYS = _painted(_rays, "nWRR")
AMBER_RAYS = _painted(_rays, "KOoa")
GREEN_RAYS = _painted(_rays, "APFG")
TEAL_RAYS = _painted(_rays, "nATC")
BLUE_RAYS = _painted(_rays, "nNBB")
VIOLET_RAYS = _painted(_rays, "nUVV")
GREY_RAYS = _painted(_rays, "ndst")
