"""BoB9. Black cards are square, with diamonds; blue ones are rounded, with circles."""

import itertools
import math

from game.ui.graphics.palette import (
    AMBER,
    BLUE,
    DUSK,
    GOLD,
    MIST,
    NAVY,
    NIGHT,
    PAPER,
    PLAYER_RAMPS,
    SKY,
    SLATE,
    VOID,
    Colour,
)
from tools.art import fonts
from tools.art.picture import CANVAS, Named, Picture, gradient, slab
from tools.art.sheets.home import COVER, icon_backdrop

COLOURS = ("black", "blue")
VALUES = range(1, 10)
SIZES = {"board": (70, 96), "hand": (42, 58), "trash": (21, 25)}
ICON_CARD = (17, 24)


def _pip(colour: str, radius: int, centre: Colour | None = None) -> Picture:
    """A diamond for black or a circle for blue, which may have a centre of another colour."""
    pip = Picture(2 * radius + 1, 2 * radius + 1)
    rim = PAPER if colour == "blue" else AMBER
    for reach, ink in ((radius, rim), (radius - 2, centre or rim)):
        if colour == "blue":
            pip.disc(radius, radius, reach, ink)
        else:
            near, far = radius - reach, radius + reach
            pip.polygon([(radius, near), (far, radius), (radius, far), (near, radius)], ink)
    return pip


def _small_pip(colour: str) -> Picture:
    return _pip(colour, 2 if colour == "blue" else 3)


def _cloth(colour: str, width: int, height: int) -> Picture:
    blue = colour == "blue"
    cloth = gradient(width, height, (BLUE, BLUE, NAVY) if blue else (NIGHT, VOID, VOID), 1.5)
    if width <= SIZES["trash"][0]:
        return cloth
    for x, y in itertools.product(range(width), range(0, height, 6)):
        if blue:
            cloth.dot(x, y + round(math.sin(x * 0.6) * 1.2), NAVY if y < height * 0.7 else BLUE)
        else:
            cloth.dot(x, y + abs(x % 8 - 4), DUSK)
    return cloth


def _blank(colour: str, width: int, height: int) -> Picture:
    margin = 3 if width > SIZES["trash"][0] else 2
    lit, edge, cut = (SKY, BLUE, 2 * margin) if colour == "blue" else (PAPER, MIST, 0)
    card = slab(width, height, edge, cut=cut)
    rim = Picture(width, height)
    rim.inset(1, PAPER, max(0, cut - 1))
    card.paste(rim.tinted(lit))
    card.paste(rim.tinted(edge).cropped(-1, -1, width, height).within(rim))
    inside = Picture(width, height)
    inside.inset(margin, PAPER, max(0, cut - 2))
    card.paste(_cloth(colour, width, height).within(inside))
    return card


def _figure(colour: str, value: int, large: bool) -> Picture:
    shape = fonts.lettering(str(value), fonts.title())
    if large:
        shape = fonts.doubled(shape)
    ramp = (PAPER, PAPER, PAPER, SKY if colour == "blue" else GOLD)
    return gradient(shape.width, shape.height, ramp, 4).within(shape).outlined(corners=True)


def _card(colour: str, value: int, width: int, height: int) -> Picture:
    card = _blank(colour, width, height)
    x, y = card.centre
    if width <= SIZES["trash"][0]:
        card.stamp(fonts.lettering(str(value), fonts.bold()), x, 7)
        card.stamp(_small_pip(colour), x, height - 7)
        return card
    card.stamp(_pip(colour, x - 7, NAVY) if colour == "blue" else _pip(colour, x - 3, VOID), x, y)
    card.stamp(_figure(colour, value, large=width == SIZES["board"][0]), x, y)
    for corner in ((8, 8), (width - 9, height - 9)):
        card.stamp(_small_pip(colour).outlined(), *corner)
    return card


def _cover() -> Picture:
    width, height = COVER
    crack = [(60, 0), (48, 40), (58, 40), (44, height)]
    blue_side = gradient(width, height, (NAVY, BLUE, SKY), sharpness=1.5)
    blue_side.polygon([(0, 0), *crack, (0, height)], None)
    cover = gradient(width, height, (VOID, DUSK, SLATE), sharpness=1.5)
    cover.paste(blue_side)
    cover.line(crack, PAPER, 2)
    cover.paste(_card("black", 9, *SIZES["hand"]), 5, 9, shadow=3)
    cover.paste(_card("blue", 9, *SIZES["hand"]), 58, 22, shadow=3)
    cover.sparkle(53, 40, size=5)
    cover.sparkle(84, 10, PAPER)
    cover.sparkle(20, 78, size=1)
    return cover


def sprites() -> Named:
    yield "cover", _cover()
    icon = icon_backdrop(PLAYER_RAMPS["blue"])
    icon.paste(_card("black", 9, *ICON_CARD), 0, 1)
    icon.paste(_card("blue", 9, *ICON_CARD), 15, 5)
    yield "icon", icon
    for colour in COLOURS:
        yield f"pip_{colour}", _pip(colour, 3 if colour == "blue" else 4)
        yield f"pip_small_{colour}", _small_pip(colour)
        for value, (size, (width, height)) in itertools.product(VALUES, SIZES.items()):
            yield f"{size}_{colour}{value}", _card(colour, value, width, height)


def backgrounds() -> Named:
    width, height = CANVAS
    half = width // 2
    black, blue = Picture(half, height), Picture(half, height)
    black.halo((half, 150), (420, 420), (VOID, VOID, NIGHT))
    blue.halo((0, 150), (440, 440), (NIGHT, NIGHT, NAVY, NAVY), sharpness=5)
    for x, y in itertools.product(range(half), range(0, height, 8)):
        black.dot(x, y + abs(x % 12 - 6), DUSK if x > 60 else NIGHT)
        crest = y + round(math.sin(x * 0.3) * 2)
        blue.dot(x, crest, NIGHT if blue.at(x, crest) == NAVY else NAVY)
    split = Picture(width, height)
    split.paste(black)
    split.paste(blue, half)
    split.rect(half - 1, 0, 2, height, VOID)
    yield "split", split
