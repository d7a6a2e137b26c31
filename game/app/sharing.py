"""Keeps a new deal off a shared screen until a curtain has been lifted for it.

Between deals no hand is on show, so everyone is looking.
"""

from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from game.core.views import Event
from game.screens.base.playback import Playback
from game.screens.base.screen import Beat, GameScreen
from game.table.notices import Happening, Sight


class SharedPlayback(Playback):
    """Halts at the first secret of a deal, even when skipped, until it is told to `go_on`."""

    def __init__(self, screen: GameScreen[Any]) -> None:
        super().__init__(screen)
        self.halted = False
        self.too_late = False
        """The secret had no beat to halt before, so the screen is not fit to be seen."""
        self._secret: Event | None = None
        self._next_beat: Beat | None = None

    @property
    def busy(self) -> bool:
        return super().busy and not self.halted

    def add(self, happening: Happening) -> None:
        if happening.recap:
            self.go_on()
        elif self._secret is None:
            self._secret = dealt_to(self.screen.view.seat, happening)
        super().add(happening)

    def go_on(self) -> None:
        """The seat has the screen to itself, and may see all that has happened so far."""
        if self.halted:
            self.screen.beat = self._next_beat
        self.halted, self._secret = False, None

    def _advance(self) -> Beat | None:
        beat, screen = super()._advance(), self.screen
        if self._secret is None:
            return beat
        self.too_late = any(event is self._secret for event in screen.log)
        if self.too_late or (beat and beat.event is self._secret):
            self.halted, self._next_beat, screen.beat = True, beat, None
        return screen.beat


def dealt_to(seat: int | None, happening: Happening) -> Event | None:
    """The seat's first secret in a deal: a step with secrets for another at the screen too."""
    own = happening.sights[seat]
    for other in happening.sights.values():
        if (secret := _first_secret(own, other)) and _first_secret(other, own):
            return secret
    return None


def _first_secret(own: Sight, other: Sight) -> Event | None:
    untold = (e for e in own.events if not any(_tells(told, e) for told in other.events))
    return next(untold, None)


def _tells(told: object, fact: object) -> bool:
    """Whether `told` holds all of `fact`. An event's public form leaves its secrets empty."""
    if isinstance(told, Struct) and isinstance(fact, Struct) and type(told) is type(fact):
        return all(map(_tells, astuple(told), astuple(fact)))
    return fact in (told, None, ())
