"""Decides how large each picture is made, and when a phone may be sent another.

A picture's own size tells of the cards in it, even when it is rounded up to a power of two: a
court card can tip it over the next. So it is padded to one of three sizes, each well above what
such a picture needs, and chosen by how much of the canvas changed. Padding takes bandwidth, so a
long animation is shown in fewer frames.
"""

IN_MOTION, AT_REST, WHOLE = 8 * 1024, 16 * 1024, 32 * 1024
MOST_TILES_IN_MOTION, MOST_TILES_AT_REST = 144, 512
"""A tile of a card's art takes up to 50 bytes, and a large card has over 160 tiles."""
MOST_UNDRAWN = 3
BURST_BYTES, BYTES_PER_SECOND = 300_000, 120_000


def padding_for(tiles: int, in_motion: bool) -> int:
    """Return a picture's least size. It is in motion midway through a playback or a drag."""
    if tiles > MOST_TILES_AT_REST:
        return WHOLE
    return IN_MOTION if in_motion and tiles <= MOST_TILES_IN_MOTION else AT_REST


class Pacer:
    """Holds pictures back while the phone lags or its allowance is spent, so frames are skipped."""

    def __init__(self) -> None:
        self._undrawn = 0
        self._allowance = float(BURST_BYTES)

    @property
    def is_lagging(self) -> bool:
        return self._undrawn >= MOST_UNDRAWN

    def allows(self, answers_a_touch: bool) -> bool:
        """Tell whether a picture may go now. The answer to a touch may run into debt."""
        return not self.is_lagging and self._allowance > -BURST_BYTES * answers_a_touch

    def update(self, seconds: float) -> None:
        self._allowance = min(BURST_BYTES, self._allowance + seconds * BYTES_PER_SECOND)

    def note_sent(self, size: int) -> None:
        self._undrawn += 1
        self._allowance -= size

    def note_drawn(self) -> None:
        self._undrawn = max(0, self._undrawn - 1)
