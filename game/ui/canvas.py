"""Gives the size of the canvas, and where each of its pixels lies in a window."""

import math

from pygame import Rect

from game.ui.input.intents import Position

WIDTH, HEIGHT = SIZE = (640, 360)
WELL_FILLED = 0.95
"""A whole-number scale is used if it is at least this near to the scale that would fill."""


def fitted(window: tuple[int, int]) -> Rect:
    """Return where the canvas goes in a window of this size."""
    scale = min(window[0] / WIDTH, window[1] / HEIGHT)
    if int(scale) >= scale * WELL_FILLED:
        scale = int(scale)
    box = Rect(0, 0, max(1, round(WIDTH * scale)), max(1, round(HEIGHT * scale)))
    return box.move((window[0] - box.width) // 2, (window[1] - box.height) // 2)


def canvas_position(position: Position, window: tuple[int, int]) -> Position:
    """Return the canvas pixel that shows at the middle of a window pixel."""
    box = fitted(window)
    return (
        math.floor((position[0] - box.x + 0.5) * WIDTH / box.width),
        math.floor((position[1] - box.y + 0.5) * HEIGHT / box.height),
    )


def window_position(position: Position, window: tuple[int, int]) -> Position:
    """Return the window pixel at the middle of a canvas pixel."""
    box = fitted(window)
    return (
        box.x + math.floor((position[0] + 0.5) * box.width / WIDTH),
        box.y + math.floor((position[1] + 0.5) * box.height / HEIGHT),
    )
