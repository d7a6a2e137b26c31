"""Keeps a press that was meant for the last turn from ending the next one."""

import math

DOUBLE_CLICK = 0.7
"""Seconds into a turn."""
STRAY_PRESS = 2.5
"""Seconds after the last move of the turn before, which may have ended by itself."""


class EndGuard:
    def __init__(self) -> None:
        self._turn: int | None = None
        self._moved_at = -math.inf

    def note_move(self, turn: int, now: float) -> None:
        self._turn, self._moved_at = turn, now

    def allows(self, turn: int, began: float, now: float, has_other_moves: bool) -> bool:
        if turn == self._turn:
            return True
        is_stray = has_other_moves and now < self._moved_at + STRAY_PRESS
        return now >= began + DOUBLE_CLICK and not is_stray
