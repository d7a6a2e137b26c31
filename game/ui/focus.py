"""Tracks hover, focus, presses and drags for the whole window."""

import math
from collections.abc import Callable, Sequence

from pygame import Rect

from game.ui.input.intents import DIRECTIONS, Position
from game.ui.widgets.control_base import Control, Look

DRAG_DISTANCE = 4
SIDEWAYS_COST = 4


class Focus:
    """Knows which control is hovered, focused, pressed or dragged."""

    def __init__(self) -> None:
        self.position: Position = (-1, -1)
        self.hovered: str | None = None
        self.focused: str | None = None
        self.pressed: str | None = None
        self.dragging = False
        self.by_keys = False
        """Whether keys or a gamepad were used last. Only then is the focus drawn."""
        self.by_gamepad = False
        self.by_touch = False
        """Whether a finger was used last. What it touched then stays hovered."""
        self.is_touching = False
        """Whether a finger is down, and may yet do something."""
        self.lifted: str | None = None
        """The control that has had the first of its two taps."""
        self.inspected: str | None = None
        """The control that a long press has asked about."""
        self.magnified: Position | None = None
        """The middle of what a long press is enlarging."""
        self._pressed_at: Position = (0, 0)

    @property
    def attention(self) -> str | None:
        """The control that the player is looking at, whichever device they hold."""
        return self.focused if self.by_keys else self.hovered

    @property
    def dragged(self) -> str | None:
        return self.pressed if self.dragging else None

    def look(self, control: Control) -> Look:
        hovered = control.id == (self.pressed or self.lifted if self.by_touch else self.attention)
        return Look(hovered, hovered and control.id == self.pressed, control.id == self.focused)

    def refresh(self, controls: Sequence[Control], first: Callable[[], str | None]) -> None:
        """Stay on controls that exist. `first` says where a lost focus goes."""
        if not self.by_touch:
            under = [c.id for c in controls if c.rect.collidepoint(self.position)]
            self.hovered = under[-1] if under else None
        elif self.hovered and all(control.id != self.hovered for control in controls):
            self.attend_to(None)
        stops = [control.id for control in controls if control.focusable]
        if self.focused not in stops:
            self.focused = start if (start := first()) in stops else None

    def attend_to(self, control: str | None) -> None:
        """Give a touched control the attention. Any other that was lifted is put back."""
        self.hovered, self.inspected = control, None
        if control != self.lifted:
            self.lifted = None

    def end_touch(self) -> None:
        """Forget what a finger began, because another device is in use."""
        if self.by_touch:
            self.by_touch, self.lifted, self.inspected = False, None, None
            self.let_go()

    def press(self) -> None:
        self.pressed, self._pressed_at = self.hovered, self.position

    def has_left_the_press(self) -> bool:
        return math.dist(self.position, self._pressed_at) >= DRAG_DISTANCE

    def let_go(self) -> None:
        self.pressed, self.dragging, self.is_touching = None, False, False
        self.magnified = None

    def move(self, controls: Sequence[Control], key: str) -> None:
        """Go to the nearest control in a direction, or to the next or last in order."""
        stops = [control for control in controls if control.focusable]
        here = next((stop for stop in stops if stop.id == self.focused), None)
        if here is None:
            self.focused = stops[0].id if stops else None
        elif key not in DIRECTIONS:
            self.focused = stops[(stops.index(here) + (1 if key == "tab" else -1)) % len(stops)].id
        else:
            nearest = min(stops, key=lambda stop: _distance(here.rect, stop.rect, key))
            if _distance(here.rect, nearest.rect, key) < math.inf:
                self.focused = nearest.id


def _distance(start: Rect, end: Rect, direction: str) -> float:
    dx, dy = DIRECTIONS[direction]
    if dy:
        start, end = (Rect(box.y, box.x, box.height, box.width) for box in (start, end))
    ahead = (end.centerx - start.centerx) * (dx or dy)
    if ahead < min(start.width, end.width) / 2:
        return math.inf
    gap = max(0, end.left - start.right, start.left - end.right)
    aside = max(0, end.top - start.bottom + 1, start.top - end.bottom + 1)
    off_line = abs(end.centery - start.centery)
    return gap + ahead / 8 + (aside + 20 * bool(aside)) * SIDEWAYS_COST + off_line / 4
