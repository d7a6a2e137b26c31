"""Animates cards on their way across the table. Every position is a card's centre."""

from pygame import Surface
from pygame.typing import Point

from game.ui.graphics import tween
from game.ui.widgets import paint

ARC = 12
DEALT_FROM = (320, 160)
FLIGHT_SHARE = 0.3
"""How much of a deal each card spends in the air."""


def fly(canvas: Surface, picture: Surface, start: Point, end: Point, progress: float) -> None:
    paint.blit(canvas, picture, tween.between(start, end, progress, ARC), shadow=3, centre=True)


def dealt_share(progress: float, index: int, count: int) -> float:
    """Return how far one of `count` cards has flown, when they leave one after another."""
    start = (1 - FLIGHT_SHARE) * index / count
    return tween.within(progress, start, start + FLIGHT_SHARE)


def landed(progress: float, count: int) -> int:
    return sum(dealt_share(progress, index, count) == 1 for index in range(count))


def deal_to(canvas: Surface, back: Surface, end: Point, count: int, progress: float) -> None:
    """Draw the cards for one seat that have not landed yet."""
    for index in reversed(range(count)):
        share = dealt_share(progress, index, count)
        if 0 < share < 1 or (share == 0 and index == count - 1):
            fly(canvas, back, DEALT_FROM, end, share)
