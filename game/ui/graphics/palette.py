"""Defines the 32 colours that everything is drawn in, and the steps between them."""

from typing import NamedTuple, TypeAlias

Colour: TypeAlias = tuple[int, int, int]

VOID: Colour = (11, 10, 26)
NIGHT: Colour = (22, 20, 46)
DUSK: Colour = (36, 34, 72)
SLATE: Colour = (56, 56, 104)
STEEL: Colour = (86, 92, 143)
MIST: Colour = (139, 147, 189)
SILVER: Colour = (195, 200, 224)
PAPER: Colour = (251, 247, 238)
CREAM: Colour = (226, 205, 176)

ABYSS: Colour = (12, 38, 56)
DEEP: Colour = (17, 77, 94)
TEAL: Colour = (23, 145, 154)
CYAN: Colour = (79, 232, 220)

PINE: Colour = (15, 59, 56)
FELT: Colour = (23, 96, 74)
LEAF: Colour = (53, 160, 84)
LIME: Colour = (174, 232, 94)

WINE: Colour = (74, 18, 56)
CRIMSON: Colour = (156, 31, 74)
RED: Colour = (232, 59, 82)
PINK: Colour = (255, 148, 162)

BARK: Colour = (61, 33, 43)
WOOD: Colour = (119, 64, 47)
COPPER: Colour = (189, 106, 53)
AMBER: Colour = (245, 165, 49)
GOLD: Colour = (255, 228, 120)

NAVY: Colour = (29, 47, 134)
BLUE: Colour = (47, 107, 224)
SKY: Colour = (132, 192, 255)

PLUM: Colour = (68, 35, 122)
VIOLET: Colour = (138, 70, 204)
LILAC: Colour = (213, 156, 247)


class Ramp(NamedTuple):
    """Represents four shades of one colour.

    `mid` is the colour itself, and `high` reads well as text.
    """

    dark: Colour
    low: Colour
    mid: Colour
    high: Colour


PLAYER_RAMPS: dict[str, Ramp] = {
    "blue": Ramp(NIGHT, NAVY, BLUE, SKY),
    "red": Ramp(WINE, CRIMSON, RED, PINK),
    "green": Ramp(PINE, FELT, LEAF, LIME),
    "amber": Ramp(BARK, COPPER, AMBER, GOLD),
    "violet": Ramp(NIGHT, PLUM, VIOLET, LILAC),
    "teal": Ramp(ABYSS, DEEP, TEAL, CYAN),
    "silver": Ramp(DUSK, STEEL, MIST, SILVER),
    "pink": Ramp(PLUM, RED, PINK, CREAM),
}

# One step down each ramp: shade.
DARKER: dict[Colour, Colour] = {
    NIGHT: VOID,
    DUSK: NIGHT,
    SLATE: DUSK,
    STEEL: SLATE,
    MIST: STEEL,
    SILVER: MIST,
    PAPER: SILVER,
    CREAM: COPPER,
    ABYSS: VOID,
    DEEP: ABYSS,
    TEAL: DEEP,
    CYAN: TEAL,
    PINE: ABYSS,
    FELT: PINE,
    LEAF: FELT,
    LIME: LEAF,
    WINE: NIGHT,
    CRIMSON: WINE,
    RED: CRIMSON,
    PINK: RED,
    BARK: NIGHT,
    WOOD: BARK,
    COPPER: WOOD,
    AMBER: COPPER,
    GOLD: AMBER,
    NAVY: NIGHT,
    BLUE: NAVY,
    SKY: BLUE,
    PLUM: NIGHT,
    VIOLET: PLUM,
    LILAC: VIOLET,
}

# Out of the light, with red still red: a card that cannot be played now.
DIMMER: dict[Colour, Colour] = {
    SILVER: MIST,
    PAPER: MIST,
    CREAM: MIST,
    CRIMSON: WINE,
    RED: CRIMSON,
    PINK: CRIMSON,
    BARK: DUSK,
    WOOD: SLATE,
    COPPER: WOOD,
    AMBER: STEEL,
    GOLD: MIST,
    NAVY: DUSK,
    BLUE: NAVY,
    SKY: STEEL,
}

# Onto the grey ramp: disabled or used up.
GREYER: dict[Colour, Colour] = {
    SILVER: MIST,
    PAPER: MIST,
    CREAM: STEEL,
    DEEP: DUSK,
    TEAL: SLATE,
    CYAN: STEEL,
    LEAF: SLATE,
    LIME: STEEL,
    CRIMSON: DUSK,
    RED: SLATE,
    PINK: STEEL,
    WOOD: DUSK,
    COPPER: SLATE,
    AMBER: STEEL,
    GOLD: STEEL,
    NAVY: DUSK,
    BLUE: SLATE,
    SKY: STEEL,
    PLUM: DUSK,
    VIOLET: SLATE,
    LILAC: STEEL,
    FELT: DUSK,
    PINE: NIGHT,
    WINE: NIGHT,
    BARK: NIGHT,
    ABYSS: NIGHT,
}
