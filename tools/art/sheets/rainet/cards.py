"""The pieces, the slots that captured ones go to, and the terminal cards."""

import itertools

from game.ui.graphics.palette import (
    ABYSS,
    AMBER,
    BARK,
    CRIMSON,
    CYAN,
    DEEP,
    DUSK,
    FELT,
    GOLD,
    GREYER,
    LEAF,
    MIST,
    NIGHT,
    PAPER,
    PINE,
    PLAYER_RAMPS,
    PLUM,
    TEAL,
    VIOLET,
    VOID,
    WINE,
    WOOD,
    Colour,
    Ramp,
)
from tools.art.grid import grid
from tools.art.picture import Named, Picture, slab
from tools.art.sheets.ui import emblem

PIECE = (24, 26)
SLOT = (26, 29)
TERMINAL_CARD = (76, 87)
# The light behind each terminal card's icon.
TERMINAL_HALOS = {
    "boost": (BARK, WOOD),
    "firewall": (WINE, CRIMSON),
    "checker": (PINE, FELT),
    "not_found": (PLUM, VIOLET),
}


def _taper(margin: int, near: bool) -> Picture:
    """A piece's shape, less a margin. It points at the other player."""
    shape = Picture(*PIECE)
    width, height = PIECE[0] - 2 * margin, PIECE[1] - 2 * margin
    shape.rect(margin, margin, width, height, PAPER, cut=5 - (margin + 1) // 2)
    shape.rect(margin, margin + height // 2, width, height // 2, PAPER)
    return shape if near else shape.upside_down()


def piece(ramp: Ramp, near: bool, face: str) -> Picture:
    """A piece that shows a "link", a "virus" or its "back"."""
    width, height = PIECE
    rim = Picture(width, height, ramp.high)
    rim.rect(2, 3, width, height, ramp.low)
    rim.rect(2, 3, width - 4, height - 6, ramp.mid)
    rim.rect(0, height - 3, width, 3, ramp.low)
    inside = Picture(width, height, ramp.dark if face == "back" else NIGHT)
    if face == "back":
        for x, y in inside.points():
            if (x + y) % 4 == 0 and not 7 < y < 18:
                inside.dot(x, y, ramp.low)
    picture = _taper(0, near).tinted(VOID)
    picture.paste(rim.within(_taper(1, near)))
    picture.paste(inside.within(_taper(3, near)))
    symbol = emblem("medium", ramp.high) if face == "back" else grid(f"rainet/{face}")
    picture.stamp(symbol, *picture.centre)
    return picture


def _slot(symbol: Picture, corners: Colour | None = None) -> Picture:
    width, height = SLOT
    hollow = Picture(width, height - 1)
    hollow.inset(0, VOID, cut=1)
    hollow.stamp(symbol.recoloured({VOID: None}).tinted(DUSK), *hollow.centre)
    if corners:
        hollow.brackets(0, 3, 1, corners)
    return hollow.extruded(DUSK, 1)


def _terminal_card(name: str, edge: Colour, lit: Colour) -> Picture:
    window = Picture(68, 43, ABYSS)
    window.halo(window.centre, (34, 21), (None, *TERMINAL_HALOS[name]), sharpness=1.5)
    for y, length in ((16, 4), (21, 7), (26, 4)):
        window.rect(1, y, length, 1, DEEP)
        window.rect(window.width - 1 - length, y, length, 1, DEEP)
    window.stamp(grid(f"rainet/{name}").enlarged(2), *window.centre, shadow=2)
    card = slab(*TERMINAL_CARD, edge, cut=3)
    card.rect(3, 1, 70, 1, lit)
    card.inset(3, NIGHT, cut=1)
    card.paste(window, 4, 4)
    card.rect(4, 47, 68, 1, edge)
    for left, pin in itertools.product((6, 59), range(4)):
        card.rect(left + pin * 3, 80, 2, 4, AMBER)
    return card


def _used(card: Picture) -> Picture:
    used = card.recoloured(GREYER)
    slash = [(5, 45), (70, 5)]
    used.line(slash, VOID, 3)
    used.line(slash, MIST)
    return used


def sprites() -> Named:
    for colour, ramp in PLAYER_RAMPS.items():
        for side, face in itertools.product(("near", "far"), ("link", "virus", "back")):
            yield f"piece_{colour}_{side}_{face}", piece(ramp, side == "near", face)
    for name in ("link", "virus", "mini_link", "mini_virus", "eye_badge", "firewall_badge"):
        yield name, grid(f"rainet/{name}")
    yield "boost_badge", grid("rainet/boost").outlined()
    yield "slot_unknown", _slot(grid("rainet/unknown"))
    for face, corners in (("link", LEAF), ("virus", VIOLET)):
        yield f"slot_{face}", _slot(grid(f"rainet/{face}"))
        yield f"slot_{face}_last", _slot(grid(f"rainet/{face}"), corners)
    for name in TERMINAL_HALOS:
        ready = _terminal_card(name, TEAL, CYAN)
        yield f"icon_{name}", grid(f"rainet/{name}")
        yield f"terminal_{name}_ready", ready
        yield f"terminal_{name}_active", _terminal_card(name, AMBER, GOLD)
        yield f"terminal_{name}_used", _used(ready)
