"""The faces of people and bots, and a frame for them in each player colour."""

from game.ui.graphics.palette import PLAYER_RAMPS, Ramp
from tools.art.grid import grids
from tools.art.picture import Named, Picture, gradient, slab

SIZE = 32


def _frame(ramp: Ramp) -> Picture:
    frame = slab(SIZE, SIZE, ramp.mid)
    frame.paste(gradient(SIZE - 4, SIZE - 4, (ramp.dark, ramp.low, ramp.mid)), 2, 2)
    return frame


def sprites() -> Named:
    yield from grids("portraits").items()
    for colour, ramp in PLAYER_RAMPS.items():
        yield f"frame_{colour}", _frame(ramp)
