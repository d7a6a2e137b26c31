"""Keeps one guest from taking over the host's time."""

from net.errors import BadPeer
from net.secure.frames import BLOCK

BURST_BLOCKS = 10_000
BLOCKS_A_SECOND = 2_000
UNANSWERED_LIMIT = 1_000


class Flood(BadPeer):
    """A peer sends faster than any player would."""

    advice = "The other computer sent a flood of messages, so the connection was closed."


class FloodGuard:
    """Slows a guest who talks too fast, and drops only one who never waits for an answer."""

    def __init__(self, now: float) -> None:
        self._allowance = float(BURST_BLOCKS)
        self._counted_at = now
        self._unanswered = 0

    def note_answer(self) -> None:
        self._unanswered = 0

    def pause_after(self, size: int, now: float) -> float:
        """Count a frame, and say how long to wait before reading the next."""
        self._unanswered += 1
        if self._unanswered > UNANSWERED_LIMIT:
            raise Flood
        earned = (now - self._counted_at) * BLOCKS_A_SECOND
        self._allowance = min(self._allowance + earned, BURST_BLOCKS) - size / BLOCK
        self._counted_at = now
        return max(0.0, -self._allowance / BLOCKS_A_SECOND)
