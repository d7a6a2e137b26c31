"""The nine-slices of the ui sheet. The outer thirds of each are kept and the middle stretched."""

from game.ui.graphics.palette import (
    ABYSS,
    AMBER,
    BARK,
    BLUE,
    COPPER,
    CREAM,
    CRIMSON,
    CYAN,
    DEEP,
    DUSK,
    FELT,
    GOLD,
    LEAF,
    LILAC,
    LIME,
    MIST,
    NAVY,
    NIGHT,
    PAPER,
    PINK,
    PLAYER_RAMPS,
    PLUM,
    RED,
    SILVER,
    SKY,
    SLATE,
    STEEL,
    VIOLET,
    VOID,
    Colour,
)
from tools.art.picture import Named, Picture, slab

SLICE = 15
BUTTON_SLICE = 21

# Each panel's edge, lit top, fill and heading band.
PANELS = {
    "plain": (SLATE, STEEL, NIGHT, DUSK),
    "active": (AMBER, GOLD, NIGHT, DUSK),
    "gold": (AMBER, GOLD, BARK, BARK),
    **{
        name: (ramp.low, ramp.mid, NIGHT, ramp.low if ramp.dark == NIGHT else ramp.dark)
        for name, ramp in PLAYER_RAMPS.items()
    },
    "pink": (PINK, CREAM, NIGHT, PLUM),  # its low shade would pass for red
}
# Each button's lit top, face and lip.
BUTTONS = {
    "gold": (GOLD, AMBER, COPPER),
    "blue": (SKY, BLUE, NAVY),
    "teal": (CYAN, DEEP, ABYSS),
    "violet": (LILAC, VIOLET, PLUM),
    "red": (PINK, RED, CRIMSON),
    "green": (LIME, LEAF, FELT),
    "grey": (STEEL, SLATE, DUSK),
}


def panel(
    edge: Colour, lit: Colour, fill: Colour, width: int = SLICE, height: int = SLICE
) -> Picture:
    picture = slab(width, height, edge, fill, cut=3)
    picture.rect(3, 1, width - 6, 1, lit)
    for x in (1, width - 4):
        picture.rect(x, height - 4, 3, 2, edge)
    return picture


def _band(fill: Colour) -> Picture:
    picture = Picture(9, 9)
    picture.rect(0, 0, 9, 12, fill, cut=2)
    picture.rect(0, 8, 9, 1, VOID)
    return picture


def _button(lit: Colour, face: Colour, lip: Colour, lip_height: int = 2) -> Picture:
    picture = slab(BUTTON_SLICE, BUTTON_SLICE, lip)
    width, height = BUTTON_SLICE - 2, BUTTON_SLICE - 3 - lip_height
    picture.rect(1, 1, width, height, lit, cut=1)
    picture.rect(1, 2, width, height, face, cut=1)
    picture.line([(3, 4), (3, 3), (5, 3)], lit)
    return picture


def _lit_slab(fill: Colour, lit: Colour) -> Picture:
    picture = slab(SLICE, SLICE, fill)
    picture.rect(2, 1, SLICE - 4, 1, lit)
    return picture


def _plate(*layers: Colour) -> Picture:
    picture = Picture(9, 9)
    for margin, colour in enumerate(layers):
        picture.inset(margin, colour, cut=1)
    return picture


def _ring(margin: int, cut: int, colour: Colour = PAPER) -> Picture:
    picture = Picture(SLICE, SLICE)
    picture.inset(margin, colour, cut)
    picture.inset(2 if margin or cut > 2 else 1, None, cut=2)
    return picture


def _keycap() -> Picture:
    picture = _plate(STEEL)
    picture.rect(0, 0, 9, 7, SILVER, cut=1)
    return picture


def _prompt_bar() -> Picture:
    picture = Picture(9, 9, VOID)
    picture.rect(0, 0, 9, 1, SLATE)
    picture.rect(0, 1, 9, 1, DUSK)
    return picture


def slices() -> Named:
    for style, (edge, lit, fill, band) in PANELS.items():
        yield f"panel_{style}", panel(edge, lit, fill)
        yield f"band_{style}", _band(band)
    for kind, (lit, face, lip) in BUTTONS.items():
        yield f"button_{kind}", _button(lit, face, lip)
        yield f"button_{kind}_pressed", _button(face, face, lip, lip_height=0)
    yield "button_off", _button(DUSK, DUSK, NIGHT)
    yield "row", _lit_slab(DUSK, SLATE)
    yield "row_selected", _lit_slab(SLATE, STEEL)
    yield "field", _plate(STEEL, VOID)
    yield "field_focused", _plate(GOLD, VOID)
    yield "plate", _plate(PAPER)
    yield "tag", slab(9, 9)
    yield "tooltip", slab(SLICE, SLICE, MIST, DUSK)
    yield "keycap", _keycap()
    yield "prompt_bar", _prompt_bar()
    yield "hover", _ring(0, 2, GOLD)
    yield "glow_inner", _ring(1, 2)
    yield "glow_outer", _ring(0, 3)
