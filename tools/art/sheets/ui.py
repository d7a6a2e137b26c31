"""What every screen shares: furniture, icons, emotes, the emblem and the backs of cards."""

from game.ui.graphics.palette import (
    AMBER,
    CREAM,
    CRIMSON,
    DARKER,
    DUSK,
    GOLD,
    NAVY,
    PAPER,
    PINK,
    PLAYER_RAMPS,
    RED,
    SILVER,
    WOOD,
    Colour,
    Ramp,
)
from tools.art import fonts, furniture
from tools.art.grid import grid, grids
from tools.art.picture import Named, Picture, gradient, slab

BACK_SIZES = ((22, 30), (27, 37), (34, 46), (42, 58))
CODE_CARD = (39, 50)
LATTICE = 6
# A back is mostly its low shade. Pink's is red, so it takes its shades one step up.
BACK_RAMPS = {**PLAYER_RAMPS, "pink": Ramp(RED, PINK, CRIMSON, PAPER)}


def emblem(size: str, colour: Colour = GOLD) -> Picture:
    """The closed eye, "small" or "medium"."""
    return grid(f"emblem/{size}").tinted(colour)


def _gilded(eye: Picture, depth: int) -> Picture:
    face = gradient(eye.width, eye.height, (PAPER, GOLD, GOLD, AMBER)).within(eye)
    return face.extruded(WOOD, depth).outlined(corners=True)


def card_back(width: int, height: int, ramp: Ramp) -> Picture:
    card = slab(width, height, PAPER)
    card.rect(2, height - 2, width - 4, 1, SILVER)
    margin = 3 if width > 24 else 2
    x, y = card.centre
    cloth = Picture(width, height, ramp.low)
    for i, j in cloth.points():
        if (i - x + j - y) % LATTICE == 0 or (i - x - j + y) % LATTICE == 0:
            cloth.dot(i, j, ramp.dark)
    inner = (margin, margin, width - 2 * margin, height - 2 * margin)
    card.paste(cloth.cropped(*inner), margin, margin)
    if width > 24:
        card.frame(*inner, ramp.mid)
    roomy = width > 32
    radius = 11 if roomy else 7
    card.disc(x, y, radius, GOLD if roomy else ramp.mid)
    card.disc(x, y, radius - 1, ramp.dark)
    card.stamp(emblem("medium" if roomy else "small"), x, y + 1)
    return card


def paper_card(width: int, height: int) -> Picture:
    """The blank face of a card."""
    card = slab(width, height, CREAM)
    card.rect(1, 1, width - 3, height - 4, PAPER, cut=1)
    return card


def _code_cards() -> Named:
    yield "code_face", paper_card(*CODE_CARD)
    slot = slab(*CODE_CARD, DUSK)
    slot.rect(10, 38, 19, 3, GOLD)
    yield "code_slot", slot
    yield "code_back", card_back(*CODE_CARD, PLAYER_RAMPS["red"]).recoloured(DARKER)
    for figure in "0123456789":
        shape = fonts.doubled(fonts.lettering(figure, fonts.title()))
        digit = Picture(shape.width + 1, shape.height + 2)
        digit.paste(shape.tinted(CREAM), 1, 2)
        digit.paste(shape.tinted(NAVY))
        yield f"digit_{figure}", digit


def _window_icon() -> Picture:
    icon = slab(32, 32, GOLD, CRIMSON, cut=4)
    icon.stamp(_gilded(grid("emblem/icon"), 1), 16, 17)
    return icon


def sprites() -> Named:
    yield from furniture.slices()
    yield from grids("icons").items()
    yield from _code_cards()
    for name, emote in grids("emotes").items():
        yield f"emote_{name}", emote
    for colour, ramp in BACK_RAMPS.items():
        for width, height in BACK_SIZES:
            yield f"back_{colour}_{width}x{height}", card_back(width, height, ramp)
    yield "emblem_small", emblem("small")
    yield "emblem", emblem("medium")
    yield "emblem_large", _gilded(grid("emblem/large"), 2)
    yield "window_icon", _window_icon()
