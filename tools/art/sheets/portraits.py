"""The faces of people, rivals and bots, and a frame for them in each player colour."""

from game.core.rivals.cast import CAST
from game.ui.graphics.palette import PLAYER_RAMPS, Ramp
from tools.art.grid import grid, grids
from tools.art.picture import Named, Picture, gradient, slab

SIZE = 32
MOOD_TOPS = {
    "pip": 9,
    "dash": 11,
    "tuck": 8,
    "bruno": 7,
    "hazel": 8,
    "jinx": 8,
    "sable": 8,
    "octavia": 8,
}
"""The row of a rival's grid on which the first row of its moods lies."""


def _frame(ramp: Ramp) -> Picture:
    frame = slab(SIZE, SIZE, ramp.mid)
    frame.paste(gradient(SIZE - 4, SIZE - 4, (ramp.dark, ramp.low, ramp.mid)), 2, 2)
    return frame


def _in_a_mood(rival: str, mood: str) -> Picture:
    calm = grid(f"rivals/{rival}")
    face = Picture.of(calm.image)
    face.paste(grid(f"rivals/{rival}_{mood}"), 1, 1 + MOOD_TOPS[rival])
    if mood == "rattled":
        face.paste(grid("rivals/sweat"), face.width - 6, MOOD_TOPS[rival] - 4)
    return face


def sprites() -> Named:
    yield from grids("portraits").items()
    yield from ((f"robot_{name}", face) for name, face in grids("robots").items())
    for rival, character in CAST.items():
        yield character.portrait(), grid(f"rivals/{rival}")
        yield character.portrait("pleased"), _in_a_mood(rival, "pleased")
        yield character.portrait("rattled"), _in_a_mood(rival, "rattled")
    for colour, ramp in PLAYER_RAMPS.items():
        yield f"frame_{colour}", _frame(ramp)
