"""Defines what a player means, whichever device said it."""

from pathlib import Path
from typing import Literal, NamedTuple

Position = tuple[int, int]

NOWHERE = (-1, -1)
"""Where the pointer is while it is outside the window."""
DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Key(NamedTuple):
    """Names a key that was pressed: a direction, a letter, a digit, or a name such as "enter"."""

    name: str
    gamepad: bool = False


class Typed(NamedTuple):
    text: str
    composing: bool = False
    """An input method is still working on it."""


class Pointed(NamedTuple):
    position: Position


class Pressed(NamedTuple):
    position: Position


class Released(NamedTuple):
    position: Position


class Touch(NamedTuple):
    """Reports that a finger has landed, moved, been held still for long, or been lifted."""

    phase: Literal["down", "move", "hold", "up"]
    position: Position


class Cancelled(NamedTuple):
    """Reports a right click, which drops whatever is picked up, or else is a secondary press."""


class Scrolled(NamedTuple):
    rows: int


class Dropped(NamedTuple):
    path: Path


Intent = Key | Typed | Pointed | Pressed | Released | Touch | Cancelled | Scrolled | Dropped
