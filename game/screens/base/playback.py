"""Shows a game's steps on a screen, one beat at a time and in order."""

import math
from collections import deque
from collections.abc import Iterator
from typing import Any

from game.screens.base.screen import CLOCK_WARNING, Beat, GameScreen
from game.table.notices import Happening
from game.table.protocol.messages import Turn

RATES = {"slow": 0.65, "normal": 1.0, "fast": 1.8, "instant": float("inf")}
BACKLOG = 6
"""With more steps than this waiting, the animation hurries."""
HURRY = 4
LOG_LENGTH = 2000


class Playback:
    def __init__(self, screen: GameScreen[Any]) -> None:
        self.screen = screen
        self.shown: tuple[int, int] | None = None
        """The epoch and number of the last step that was shown to its end."""
        self.turn: Turn | None = None
        """The move that the screen owes, even if it has been sent."""
        self.open_hands = False
        self._seat = screen.view.seat
        self._waiting: deque[Happening] = deque()
        self._script: Iterator[Beat] | None = None
        self._latest: Happening | None = None
        self._offered: Turn | None = None
        self._seconds_left: int | None = None

    @property
    def busy(self) -> bool:
        return bool(self._script or self._waiting)

    def add(self, happening: Happening) -> None:
        if happening.recap:
            self.skip()
        if happening.sights[self._seat].turn != self.turn or happening.recap:
            self._end_turn()
        self._waiting.append(happening)
        if happening.recap:
            self.skip()

    def update(self, seconds: float, rate: float = 1) -> None:
        self._tick()
        rate *= RATES[self.screen.stage.settings.animation_speed]
        rate *= HURRY if len(self._waiting) > BACKLOG else 1
        if beat := self.screen.beat:
            beat.progress += seconds * rate / beat.seconds if seconds else 0
            if beat.progress < 1:
                return
        if self.busy and (beat := self._advance()) and beat.sound:
            self.screen.stage.sound(beat.sound)

    def skip(self) -> bool:
        """Jump to the latest step. False if that was not what kept the player waiting."""
        was_in_the_way = self.busy and not self.screen.legal
        while self.busy:
            self._advance()
        return was_in_the_way

    def sent(self, move: str) -> None:
        self.screen.sent, self.screen.legal = move, ()

    def refused(self) -> None:
        """The move that was sent is owed again."""
        self._end_turn()
        if not self.busy:
            self._offer_turn()

    def show_hands(self, open_hands: bool) -> None:
        self.open_hands = open_hands
        sights = self._latest.sights if self._latest and open_hands else {}
        self.screen.open_views = {s: sight.view for s, sight in sights.items() if s is not None}

    def _tick(self) -> None:
        """Sound each of the last seconds of this seat's turn."""
        clock = self.screen.clock
        if clock and clock.running and clock.seat == self._seat and not self.screen.view.over:
            left = math.ceil(clock.left)
            if left != self._seconds_left and 0 < left <= CLOCK_WARNING:
                self.screen.stage.sound("tick")
            self._seconds_left = left

    def _advance(self) -> Beat | None:
        screen = self.screen
        screen.stage.stale = True
        while self._script or self._waiting:
            self._script = self._script or self._perform(self._waiting.popleft())
            screen.beat = next(self._script, None)
            if screen.beat:
                return screen.beat
            self._script = None
        self._offer_turn()
        return None

    def _perform(self, happening: Happening) -> Iterator[Beat]:
        screen, sight = self.screen, happening.sights[self._seat]
        screen.coming = sight.view
        if happening.recap:
            screen.log = list(sight.events)
        else:
            for event in sight.events:
                for beat in screen.beats(event):
                    beat.event = event
                    yield beat
                screen.log.append(event)
                screen.view = screen.after(event)
            del screen.log[:-LOG_LENGTH]
        screen.view, self._latest = sight.view, happening
        self.show_hands(self.open_hands)
        if sight.view.over and not happening.recap:
            yield from screen.last_beats()
        if sight.turn != self.turn or not self.turn:
            screen.sent = None
        self.shown = (happening.epoch, happening.step)

    def _end_turn(self) -> None:
        self.turn, self.screen.legal = None, ()

    def _offer_turn(self) -> None:
        screen = self.screen
        sight = self._latest.sights[self._seat] if self._latest else None
        if sight and (sight.turn != self.turn or not sight.turn):
            self.turn, screen.legal, screen.sent = sight.turn, sight.legal, None
            screen.turn_began = screen.stage.time
            screen.reset()
            # "Not your turn" must not outlast the wait. A move that is owed again keeps its reason.
            if sight.turn and sight.turn != self._offered:
                self._offered, screen.stage.refusal = sight.turn, None
