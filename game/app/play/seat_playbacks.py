"""Holds a playback for each seat at this computer, and knows which one is on show."""

from typing import Any

from game.screens.base.playback import Playback
from game.screens.base.screen import GameScreen


class SeatPlaybacks:
    """Holds the playbacks by seat, or a spectator's under None. Only the current one moves on."""

    def __init__(self, by_seat: dict[int | None, Playback]) -> None:
        self.by_seat = by_seat
        self.seat = next(iter(by_seat))
        """The seat of whoever is at the screen."""

    @property
    def current(self) -> Playback:
        return self.by_seat[self.seat]

    @property
    def screen(self) -> GameScreen[Any]:
        return self.current.screen

    @property
    def is_shared(self) -> bool:
        return len(self.by_seat) > 1
