"""Defines curves for motion. Each takes a progress from 0 to 1."""

import math

import pygame
from pygame import Surface
from pygame.typing import Point


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def within(progress: float, start: float, end: float) -> float:
    """Return the progress of one part of a motion: 0 until `start`, and 1 from `end`."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def between(start: Point, end: Point, progress: float, arc: float = 0) -> tuple[int, int]:
    """Return a point on the way, eased, and lifted by `arc` pixels at the middle."""
    share = ease_in_out(progress)
    x = start[0] + (end[0] - start[0]) * share
    y = start[1] + (end[1] - start[1]) * share - arc * math.sin(math.pi * share)
    return round(x), round(y)


def shake(progress: float, pixels: int = 2) -> int:
    return round(math.sin(progress * math.tau * 3) * pixels * (1 - progress / 2))


def frame(progress: float, frames: int) -> int:
    return min(frames - 1, int(progress * frames))


def flipped(before: Surface, after: Surface, progress: float) -> Surface:
    """Return a card as it turns over. Draw it by its centre."""
    side = before if progress < 0.5 else after
    width = max(1, round(side.width * abs(1 - 2 * progress)))
    return pygame.transform.scale(side, (width, side.height))
