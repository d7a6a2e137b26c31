"""Draws the celebration of a win: cards fall, and two fountains of confetti cross the table."""

import math
from collections.abc import Sequence
from random import Random

from pygame import Rect, Surface

from game.screens.base.screen import SIDE_PANEL
from game.ui.graphics.palette import AMBER, GOLD, PAPER, PLAYER_RAMPS
from game.ui.graphics.sprites import sprite
from game.ui.widgets import paint

SECONDS = 3.0
TABLE = Rect(0, 0, SIDE_PANEL.left - 2, SIDE_PANEL.bottom + 6)
"""Nothing falls over the result or the prompt."""
CARDS, CARD_FALL_SECONDS = 12, 0.9
PIECES = 120
DRAG, SINKING = 3.2, 175
"""How quickly the air stops a piece, per second, and the pixels a second that it then sinks."""


def draw_celebration(canvas: Surface, seconds: float, colours: Sequence[str]) -> None:
    """Draw the picture for `seconds` after its start, in the winners' colours."""
    table, rng = canvas.subsurface(TABLE), Random(0)
    for _ in range(CARDS):
        x, delay, drift = rng.uniform(0, TABLE.width), rng.uniform(0, 0.7), rng.uniform(-40, 40)
        fall = max(0, seconds - delay) / CARD_FALL_SECONDS
        card = sprite(f"ui/back_{rng.choice(colours)}_22x30")
        paint.blit(table, card, (x + drift * fall, -34 + 400 * fall * fall), shadow=3)
    inks = [GOLD, AMBER, PAPER, *(ink for name in colours for ink in PLAYER_RAMPS[name][2:])]
    for piece in range(PIECES):
        age = seconds - rng.uniform(0, 0.25)
        across, up = rng.uniform(20, 330), rng.uniform(180, 400)
        ink, turn = rng.choice(inks), math.sin(age * rng.uniform(7, 13))
        thrown = 1 - math.exp(-DRAG * age)
        x = across * thrown + 4 * turn
        y = TABLE.bottom - up * thrown + SINKING * (age - thrown / DRAG)
        box = Rect(TABLE.right - x if piece % 2 else x, y, 5, 1 + round(3 * abs(turn)))
        if age > 0:
            table.fill(ink, box.clip(TABLE))
