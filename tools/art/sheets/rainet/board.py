"""The board, its servers, and the tiles that mark its squares.

A tile covers one square, grid line included, so it is drawn at the square's own corner.
"""

import itertools
import random
from collections.abc import Sequence

from game.ui.graphics.palette import (
    ABYSS,
    AMBER,
    COPPER,
    CYAN,
    DEEP,
    DUSK,
    GOLD,
    LIME,
    NIGHT,
    PINE,
    PLAYER_RAMPS,
    SILVER,
    TEAL,
    VOID,
    WOOD,
    Colour,
    Ramp,
)
from tools.art import fonts
from tools.art.furniture import panel
from tools.art.grid import grid
from tools.art.picture import CANVAS, Named, Picture, Point, gradient, slab

SQUARE = 32
FLOOR = SQUARE - 1  # a square less its grid line
FILES = 8
SPAN = FILES * SQUARE
BOARD = (277, 276)
FIRST_SQUARE = (13, 8)  # the frame is wider at the left and bottom, to hold coordinates
SERVER = (248, 32)
PLATE = (132, 26)
TRACE_PITCH = 6
HEADINGS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))


def _wander(picture: Picture, taken: set[Point], chance: random.Random) -> list[Point]:
    """A track that keeps off the others, and soon straightens out of a diagonal."""
    columns, rows = (
        range(1, picture.width - 1, TRACE_PITCH),
        range(1, picture.height - 1, TRACE_PITCH),
    )
    x, y = chance.choice(columns), chance.choice(rows)
    heading = chance.randrange(0, len(HEADINGS), 2)
    track = []
    for _ in range(chance.randint(4, 16)):
        if (x, y) in taken or x not in columns or y not in rows:
            break
        taken.add((x, y))
        track.append((x, y))
        if chance.random() < (0.6 if heading % 2 else 0.2):
            heading = (heading + chance.choice((-1, 1))) % len(HEADINGS)
        x += HEADINGS[heading][0] * TRACE_PITCH
        y += HEADINGS[heading][1] * TRACE_PITCH
    return track


def _etch(picture: Picture, tries: int, colours: Sequence[Colour], chance: random.Random) -> None:
    """Draw the tracks of a printed circuit, with a pad at each end."""
    taken: set[Point] = set()
    for _ in range(tries):
        track = _wander(picture, taken, chance)
        if len(track) > 2:
            colour = chance.choice(colours)
            picture.line(track, colour)
            for x, y in (track[0], track[-1]):
                picture.frame(x - 1, y - 1, 3, 3, colour)
                picture.dot(x, y, VOID)


def circuit() -> Picture:
    picture = Picture(*CANVAS)
    picture.halo((320, 170), (400, 290), (VOID, NIGHT, ABYSS, ABYSS))
    _etch(picture, 520, (DUSK, DUSK, DUSK, DEEP), random.Random(7))
    return picture


def _squares() -> Picture:
    chance = random.Random(3)
    squares = Picture(SPAN + 1, SPAN + 1, DEEP)
    for column, row in itertools.product(range(FILES), repeat=2):
        light = (column + row) % 2 == 0
        x, y = column * SQUARE + 1, row * SQUARE + 1
        squares.rect(x, y, FLOOR, FLOOR, ABYSS if light else NIGHT)
        tracks = Picture(27, 27)
        _etch(tracks, 4, (PINE, PINE, DEEP) if light else (DUSK,), chance)
        squares.paste(tracks, x + 2, y + 2)
    for x, y in itertools.product(range(0, SPAN + 1, SQUARE), repeat=2):
        squares.sparkle(x, y, TEAL, size=1)
        squares.dot(x, y, CYAN)
    return squares


def _board() -> Picture:
    board = slab(*BOARD, TEAL, ABYSS, cut=6)
    left, top = FIRST_SQUARE
    for x, y in itertools.product((6, 241), (1, BOARD[1] - 2)):
        board.rect(x, y, 30, 1, CYAN)
    board.rect(left - 1, top - 1, SPAN + 3, SPAN + 3, VOID)
    board.paste(_squares(), left, top)
    for row, pin in itertools.product(range(FILES), range(3)):
        board.rect(left + SPAN + 2, top + row * SQUARE + 10 + pin * 5, 3, 2, DEEP)
    return board


def _plate(ramp: Ramp) -> Picture:
    chance = random.Random(4)
    plate = panel(ramp.mid, ramp.high, ramp.dark, *PLATE)
    for x in range(28, 106, 6):
        plate.rect(x, 17, 4, 3, chance.choice((ramp.low, ramp.low, ramp.mid, ramp.high)))
    for x, y in itertools.product((5, 117), (5, 11, 17)):
        plate.rect(x, y, 10, 4, VOID)
        plate.rect(x + 1, y + 1, 2, 2, chance.choice((LIME, GOLD, ramp.mid)))
        plate.rect(x + 4, y + 2, 5, 1, ramp.low)
    return plate


def _server(ramp: Ramp, near: bool) -> Picture:
    width, height = SERVER
    middle = width // 2
    wiring = Picture(width, height)
    for side, wire in itertools.product((-1, 1), range(3)):
        y, end = 7 + wire * 5, middle + side * (122 - wire * 12)
        wiring.line([(middle, y), (end - side * 5, y), (end, y + 5), (end, height)], ramp.low)
        wiring.rect(middle + side * (70 + wire * 11) - 2, y, 4, 1, ramp.high)
    for pin in range(10):
        wiring.rect(middle - 29 + pin * 6, PLATE[1], 3, height - PLATE[1], AMBER)
    server = wiring.upside_down() if near else wiring
    server.paste(_plate(ramp), middle - PLATE[0] // 2, height - PLATE[1] if near else 0)
    return server


def _tile(floor: Picture) -> Picture:
    return floor.cropped(-1, -1, SQUARE, SQUARE)


def _exit(ramp: Ramp, near: bool) -> Picture:
    floor = gradient(FLOOR, FLOOR, (ramp.low, ramp.dark, ramp.dark))
    floor.frame(0, 0, FLOOR, FLOOR, ramp.mid)
    for y, colour in ((4, ramp.high), (10, ramp.mid)):
        floor.paste(grid("rainet/chevron").tinted(colour), 10, y)
    if near:
        floor = floor.upside_down()
    floor.stamp(fonts.lettering("EXIT", fonts.body()).extruded(VOID, 1), 15, 8 if near else 24)
    return _tile(floor)


def _firewall(ramp: Ramp) -> Picture:
    floor = Picture(FLOOR, FLOOR, ramp.dark)
    floor.halo((15, 13), (15, 13), (None, ramp.low, ramp.low), sharpness=1)
    for x, y in floor.points():
        if min(x, y, FLOOR - 1 - x, FLOOR - 1 - y) < 2:
            floor.dot(x, y, ramp.mid if (x + y) // 3 % 2 else VOID)
    floor.stamp(grid("rainet/firewall"), 16, 15, shadow=2)
    return _tile(floor)


def _legal(diamond: Picture) -> Picture:
    floor = Picture(FLOOR, FLOOR)
    floor.shade((DEEP, TEAL), lambda x, y: (max(abs(x - 15), abs(y - 15)) - 10) / 9, 1.2)
    floor.frame(0, 0, FLOOR, FLOOR, TEAL)
    floor.brackets(0, 5, 1, CYAN)
    floor.stamp(diamond, *floor.centre)
    return _tile(floor)


def _marks() -> Named:
    yield "legal_one", _legal(grid("rainet/one_step"))
    yield "legal_two", _legal(grid("rainet/two_steps"))

    capture = Picture(FLOOR, FLOOR, AMBER)
    capture.inset(1, WOOD)
    yield "capture", _tile(capture)
    corners = Picture(SQUARE + 3, SQUARE + 3)
    corners.brackets(0, 9, 4, VOID)
    corners.brackets(1, 7, 2, GOLD)
    yield "capture_corners", corners

    selected = Picture(FLOOR, FLOOR)
    selected.halo((15, 17), (16, 14), (None, WOOD, COPPER, AMBER), sharpness=1)
    yield "selected", _tile(selected)

    last = Picture(FLOOR, FLOOR, DUSK)
    for along, edge in itertools.product(range(0, FLOOR, 4), (0, FLOOR - 1)):
        last.rect(along, edge, 2, 1, SILVER)
        last.rect(edge, along, 1, 2, SILVER)
    yield "last_move", _tile(last)

    for quarters, name in enumerate(("n", "e", "s", "w")):
        yield f"arrow_{name}", grid("rainet/arrow_up").turned(quarters)
    for quarters, name in enumerate(("ne", "se", "sw", "nw")):
        yield f"arrow_{name}", grid("rainet/arrow_up_right").turned(quarters)


def sprites() -> Named:
    yield "board", _board()
    yield from _marks()
    for colour, ramp in PLAYER_RAMPS.items():
        yield f"firewall_{colour}", _firewall(ramp)
        for side in ("near", "far"):
            yield f"exit_{colour}_{side}", _exit(ramp, side == "near")
            yield f"server_{colour}_{side}", _server(ramp, side == "near")
