"""Draws a busy part of a screen once, and copies it for as long as it stays the same."""

from collections.abc import Callable
from typing import TypeVarTuple

from pygame import Rect, Surface

from game.ui.graphics.image_cache import kept

Facts = TypeVarTuple("Facts")


def draw_part(
    canvas: Surface, box: Rect, draw: Callable[[Surface, *Facts], object], *facts: *Facts
) -> None:
    """`draw` goes by `facts` alone, and stays in `box`. What lies under it must never change."""
    canvas.blit(_drawn(canvas, (box.x, box.y, box.width, box.height), draw, *facts), box)


@kept
def _drawn(
    canvas: Surface, box: tuple[int, int, int, int], draw: Callable[..., object], *facts: object
) -> Surface:
    draw(canvas, *facts)
    return canvas.subsurface(box).copy()
