"""Shows a game's steps on a screen, one beat at a time and in order."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

from game.screens.base.alerts import Alert
from game.screens.base.screen import CLOCK_WARNING, Beat, GameScreen
from game.table.client_notices import GameUpdate
from game.table.protocol.messages import Turn

RATES = {"slow": 0.65, "normal": 1.0, "fast": 1.8, "instant": float("inf")}
BACKLOG = 6
"""With more steps than this waiting, the animation hurries."""
BACKLOG_RATE = 4
LOG_LENGTH = 2000


class Playback:
    """Feeds a screen: it queues the steps of a game, and runs the beats of their events."""

    def __init__(self, screen: GameScreen[Any]) -> None:
        self.screen = screen
        self.shown: tuple[int, int] | None = None
        """The epoch and number of the last step that was shown to its end."""
        self.turn: Turn | None = None
        """The move that the screen owes, even if it has been sent."""
        self.open_hands = False
        self._seat = screen.view.seat
        self._waiting: deque[GameUpdate] = deque()
        self._beats: Iterator[Beat] | None = None
        self._latest: GameUpdate | None = None
        self._offered: Turn | None = None
        self._seconds_left: int | None = None

    @property
    def busy(self) -> bool:
        return bool(self._beats or self._waiting) and not self.held

    @property
    def held(self) -> bool:
        """Whether what comes next waits for the player to put the score sheet away."""
        beat = self.screen.beat
        return beat is not None and beat.waits and self.screen.sheet_open

    def add(self, game_update: GameUpdate) -> None:
        if game_update.recap or (self.held and game_update.seat_updates[self._seat].view.over):
            self._skip_past_sheets()
        if game_update.seat_updates[self._seat].turn != self.turn or game_update.recap:
            self._end_turn()
        self._waiting.append(game_update)
        if game_update.recap:
            self.skip()

    def update(self, seconds: float, rate: float = 1) -> None:
        self._tick()
        if self.held:
            return
        rate *= RATES[self.screen.scene_stack.settings.animation_speed]
        rate *= BACKLOG_RATE if len(self._waiting) > BACKLOG else 1
        if beat := self.screen.beat:
            beat.progress += seconds * rate / beat.seconds if seconds else 0
            if beat.progress < 1:
                return
        if self.busy and (beat := self._advance()) and beat.sound:
            self.screen.scene_stack.sound(beat.sound)

    def skip(self) -> bool:
        """Jumps to the latest step, and returns whether the animation kept the player waiting."""
        was_in_the_way = self.busy and not self.screen.legal
        while self.busy:
            self._advance()
        return was_in_the_way

    def sent(self, move: str) -> None:
        self.screen.sent, self.screen.legal = move, ()

    def refused(self) -> None:
        """Offers the turn again, after the move that was sent has been refused."""
        self._end_turn()
        if not self.busy:
            self._offer_turn()

    def show_hands(self, open_hands: bool) -> None:
        self.open_hands = open_hands
        seat_updates = self._latest.seat_updates if self._latest and open_hands else {}
        self.screen.open_views = {
            s: seat_update.view for s, seat_update in seat_updates.items() if s is not None
        }

    def _skip_past_sheets(self) -> None:
        self.skip()
        while self.held:
            self.screen.sheet_open = False
            self.skip()

    def _tick(self) -> None:
        """Plays a sound in each of the last seconds of this seat's turn."""
        clock = self.screen.clock
        if clock and clock.running and clock.seat == self._seat and not self.screen.view.over:
            left = math.ceil(clock.left)
            if left != self._seconds_left and 0 < left <= CLOCK_WARNING:
                self.screen.scene_stack.sound("tick")
            self._seconds_left = left

    def _advance(self) -> Beat | None:
        screen = self.screen
        screen.scene_stack.stale = True
        while self._beats or self._waiting:
            self._beats = self._beats or self._beats_of(self._waiting.popleft())
            screen.beat = next(self._beats, None)
            if screen.beat:
                return screen.beat
            self._beats = None
        self._offer_turn()
        return None

    def _beats_of(self, game_update: GameUpdate) -> Iterator[Beat]:
        screen, seat_update = self.screen, game_update.seat_updates[self._seat]
        screen.coming = seat_update.view
        known = {alert.key for alert in screen.alerts}
        alerts = [] if screen.coming.over else list(screen.alerts_in(screen.coming))
        if game_update.recap:
            screen.log = list(seat_update.events)
        else:
            for event in seat_update.events:
                for beat in screen.beats(event):
                    beat.event = event
                    yield beat
                screen.log.append(event)
                screen.view = screen.after(event)
                self._drop_ended_alerts(alerts)
            del screen.log[:-LOG_LENGTH]
        screen.view, self._latest = seat_update.view, game_update
        self.show_hands(self.open_hands)
        screen.alerts = alerts
        if not game_update.recap:
            yield from _announcement([alert for alert in alerts if alert.key not in known])
        if seat_update.view.over and not game_update.recap:
            yield from screen.last_beats()
        if seat_update.turn != self.turn or not self.turn:
            screen.sent = None
        self.shown = (game_update.epoch, game_update.step)

    def _drop_ended_alerts(self, coming: Sequence[Alert]) -> None:
        """Takes an alert down in mid-step, unless it would be back at the step's end."""
        if alerts := self.screen.alerts:
            lasting = {alert.key for alert in (*self.screen.alerts_in(self.screen.view), *coming)}
            self.screen.alerts = [alert for alert in alerts if alert.key in lasting]

    def _end_turn(self) -> None:
        self.turn, self.screen.legal = None, ()

    def _offer_turn(self) -> None:
        screen = self.screen
        seat_update = self._latest.seat_updates[self._seat] if self._latest else None
        if seat_update and (seat_update.turn != self.turn or not seat_update.turn):
            self.turn, screen.legal, screen.sent = seat_update.turn, seat_update.legal, None
            screen.turn_began = screen.scene_stack.time
            screen.reset()
            if seat_update.turn and screen.scene_stack.focus.by_touch:
                screen.scene_stack.focus.attend_to(None)  # No turn begins with a card lifted.
            # "Not your turn" must not outlast the wait. A move that is owed again keeps its reason.
            if seat_update.turn and seat_update.turn != self._offered:
                self._offered, screen.scene_stack.refusal = seat_update.turn, None


def _announcement(new: Sequence[Alert]) -> Iterator[Beat]:
    """Gives one beat for the gravest of the new alerts, if there are any."""
    if alert := max(new, key=lambda each: each.kind.seconds, default=None):
        yield Beat("alert", alert.kind.seconds, alert.kind.sound, alert=alert)
