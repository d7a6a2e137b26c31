"""Follows one finger at a time on a touch screen, and times its long presses."""

import math

import pygame

from game.ui.input.intents import Position, Touch

FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
WOBBLE = 10
"""A finger that stays within this many canvas pixels of where it landed has not moved."""
LONG_PRESS_SECONDS = 0.45
RESTING_SECONDS = 1.0


class Fingers:
    """Turns finger events into touches.

    A second finger is ignored while the first is in use. It takes over from one that only rests on
    the screen, as the hand that holds a phone may, or whose lifting was never reported.
    """

    def __init__(self) -> None:
        self._finger: tuple[int, int] | None = None
        self._landed_at: Position = (0, 0)
        self._has_moved = False
        self._still_seconds: float | None = None
        """None until the frame of the last event is over, since its time passed before that."""

    @property
    def is_in_use(self) -> bool:
        return self._finger is not None and (self._still_seconds or 0) < RESTING_SECONDS

    def touch(self, event: pygame.Event, position: Position) -> Touch | None:
        finger = (event.touch_id, event.finger_id)
        if event.type == pygame.FINGERDOWN and (finger == self._finger or not self.is_in_use):
            self._finger, self._landed_at = finger, position
            self._has_moved, self._still_seconds = False, None
            return Touch("down", position)
        if finger != self._finger:
            return None
        self._has_moved |= math.dist(position, self._landed_at) > WOBBLE
        if event.type == pygame.FINGERUP:
            self._finger = None
            return Touch("up", position if self._has_moved else self._landed_at)
        if not self._has_moved:
            return None
        self._still_seconds = None
        return Touch("move", position)

    def long_press(self, seconds: float) -> Touch | None:
        """Let time pass, and report a finger at the moment when it has been held for long."""
        if self._finger is None:
            return None
        before = self._still_seconds
        self._still_seconds = 0.0 if before is None else before + seconds
        is_due = (before or 0) < LONG_PRESS_SECONDS <= self._still_seconds
        return Touch("hold", self._landed_at) if is_due and not self._has_moved else None
