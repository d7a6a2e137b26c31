"""Keeps the time limit on a turn, which runs only while its player can play."""

import math
from collections.abc import Collection

from game.core.rules import Clock
from game.table.protocol.messages import ClockReading
from game.table.server.saved_state import TableState

LONGEST_TICK = 1.0
"""A longer gap means that this computer slept, which costs a player no time."""


class TurnClock:
    """Counts down the `Clock` that the rules name. The time left is in the table's state."""

    def __init__(self, state: TableState) -> None:
        self.limit: Clock | None = None
        self.holding: set[int] = set()
        """Members whose curtain is down, or whose private game is paused."""
        self.silent: Collection[int] = ()
        """Members who may have lost their link."""
        self.is_paused = False
        """Whether the players are deciding on a takeback."""
        self._state = state

    def follow(self, limit: Clock | None) -> None:
        """Start afresh if the rules now name another turn."""
        if limit and limit != self.limit:
            self._state.seconds_left = limit.seconds
        self.limit = limit

    @property
    def is_up(self) -> bool:
        return self.limit is not None and self._state.seconds_left <= 0

    @property
    def is_running(self) -> bool:
        state = self._state
        if self.limit is None or self.is_paused:
            return False
        seat = state.seating.seats[self.limit.seat]
        if seat.bot or seat.member is None or state.snapshot().awaited:
            return False
        holders, received = state.key_holders(), set(state.seating.present()) - set(self.silent)
        if holders and received.isdisjoint(holders):
            return False
        return seat.member in received and not self._is_held_by(seat.member)

    def run(self, seconds: float) -> bool:
        """Let time pass, and say whether a whole second has gone by."""
        before = self._state.seconds_left
        if self.is_running:
            self._state.seconds_left -= min(seconds, LONGEST_TICK)
        return math.ceil(self._state.seconds_left) != math.ceil(before)

    def reading(self) -> ClockReading | None:
        if self.limit is None:
            return None
        left = round(max(self._state.seconds_left, 0), 1)
        return ClockReading(self.limit.seat, left, self.limit.seconds, self.is_running)

    def _is_held_by(self, member: int) -> bool:
        """Tell whether a member may hold the clock, and does: at a shared screen, or in private."""
        shares_screen = len(self._state.seating.seats_of(member)) > 1
        return member in self.holding and (shares_screen or not self._state.public)
