"""The home screen: the logo, the swirl behind every menu, and the tiles that hold covers."""

import math

from game.ui.graphics.palette import (
    AMBER,
    BLUE,
    COPPER,
    CREAM,
    CRIMSON,
    DUSK,
    GOLD,
    NAVY,
    NIGHT,
    PAPER,
    PLAYER_RAMPS,
    PLUM,
    SILVER,
    SKY,
    VOID,
    WINE,
    Colour,
    Ramp,
)
from tools.art.grid import grid
from tools.art.picture import CANVAS, Named, Picture, gradient, slab
from tools.art.sheets.ui import emblem

COVER = (104, 88)
ICON = (32, 30)
TILE = (114, 142)
LETTER_HEIGHT = 40
GOLDEN = (PAPER, GOLD, GOLD, AMBER, AMBER, COPPER)
SILVERY = (PAPER, PAPER, SILVER, SILVER, SKY, BLUE)


def icon_backdrop(ramp: Ramp) -> Picture:
    """What a game's list icon is drawn on."""
    return gradient(*ICON, (NIGHT, ramp.low))


def _logo_letter(letter: str, ramp: tuple[Colour, ...], side: Colour) -> Picture:
    shape = grid(f"logo/{letter}").rounded_double().rounded_double()
    face = gradient(shape.width, LETTER_HEIGHT, ramp, sharpness=4).within(shape)
    for x, y in shape.points():
        if not shape.at(x, y):
            continue
        if not (shape.at(x - 1, y) and shape.at(x, y - 1)):
            face.dot(x, y, PAPER)
        elif not (shape.at(x + 1, y) and shape.at(x, y + 1)):
            face.dot(x, y, ramp[-1])
    return face.extruded(side, 5).outlined(corners=True)


def _logo_card() -> Picture:
    """The O: a card, with the closed eye in its counter."""
    card = slab(37, 54, PAPER, cut=3)
    card.rect(3, 52, 31, 1, CREAM)
    card.rect(3, 3, 31, 47, CRIMSON, cut=1)
    card.rect(9, 12, 19, 29, WINE, cut=3)
    shape = Picture(29, 41)
    for radius, ink in ((14, PAPER), (7, None)):
        shape.disc(14, 14, radius, ink)
        shape.disc(14, 26, radius, ink)
        shape.rect(14 - radius, 14, 2 * radius + 1, 12, ink)
    card.paste(gradient(29, 41, SILVERY, sharpness=4).within(shape).outlined(), 3, 5)
    card.stamp(emblem("small"), 18, 27)
    return card


def _logo() -> Picture:
    letters = [_logo_letter(letter, GOLDEN, CRIMSON) for letter in "FACE"]
    letters += [
        _logo_card() if letter == "O" else _logo_letter(letter, SILVERY, NAVY) for letter in "DOWN"
    ]
    logo = Picture(sum(letter.width + 1 for letter in letters), 54)
    x = 0
    for letter in letters:
        logo.paste(letter, x, min(5, logo.height - letter.height))
        x += letter.width + 1
    return logo.trimmed().outlined(corners=True)


def _tile(ramp: Ramp) -> Picture:
    """The cover goes at (5, 5), over a band for the name and room for two lines."""
    tile = slab(*TILE, ramp.low, cut=4)
    tile.rect(1, 1, 111, 138, ramp.mid, cut=3)
    tile.rect(4, 1, 106, 1, ramp.high)
    tile.rect(4, 4, 106, 132, VOID)
    tile.rect(5, 94, 104, 41, NIGHT)
    tile.rect(5, 94, 104, 15, ramp.low)
    tile.rect(5, 94, 104, 1, ramp.mid)
    return tile


def _swirl_level(x: int, y: int) -> float:
    dx, dy = x - 320, (y - 40) * 1.25
    distance, angle = math.hypot(dx, dy), math.atan2(dy, dx)
    arms = math.sin(angle * 7 + distance * 0.022 + math.sin(distance * 0.035))
    return 0.8 - distance / 620 + 0.17 * arms


def sprites() -> Named:
    yield "logo", _logo()
    for colour, ramp in PLAYER_RAMPS.items():
        yield f"tile_{colour}", _tile(ramp)
        yield f"icon_frame_{colour}", slab(ICON[0] + 4, ICON[1] + 4, ramp.mid)


def backgrounds() -> Named:
    swirl = Picture(*CANVAS)
    swirl.shade((VOID, NIGHT, DUSK, PLUM), _swirl_level, sharpness=2.2)
    yield "swirl", swirl
