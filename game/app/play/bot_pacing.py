"""Decides when bots may move."""

from functools import partial
from typing import get_args

from game.app.play.seat_playbacks import SeatPlaybacks
from game.store.settings import Speed
from game.table.client.client import TableClient
from game.table.client.mirror import TableMirror
from game.table.protocol import messages as m
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Text, gold
from game.ui.widgets.control_base import KeyHint

BOT_PAUSES = {"slow": 1.3, "normal": 0.6, "fast": 0.2, "instant": 0.0}
SPEEDS: tuple[Speed, ...] = get_args(Speed)


class BotPacer:
    """Tells the table when the host's screen has shown a step, which is what bots wait for."""

    def __init__(
        self,
        scene_stack: SceneStack,
        mirror: TableMirror,
        client: TableClient,
        playbacks: SeatPlaybacks,
    ) -> None:
        self._scene_stack = scene_stack
        self._mirror = mirror
        self._client = client
        self._playbacks = playbacks
        self._told: tuple[int, int] | None = None
        self._idle_seconds = 0.0
        self._paused = False
        self._stepping = False
        self._skipping = False

    def update(self, seconds: float) -> None:
        playback = self._playbacks.current
        self._skipping &= self._playbacks.screen.is_out
        if self._skipping:
            playback.skip()
        shown = playback.shown
        if playback.held and self._mirror.is_public:  # Guests don't wait for the host to read.
            shown = (self._mirror.latest.epoch, self._mirror.latest.step)
        if not self._mirror.is_host or playback.busy or shown == self._told:
            return
        # Reading holds the bots back, but for someone who wants no pause at all.
        self._idle_seconds = 0 if self._is_reading() else self._idle_seconds + seconds
        is_due = (
            self._idle_seconds >= BOT_PAUSES[self._scene_stack.settings.bot_speed]
            and not self._paused
        )
        if shown and (is_due or self._stepping or self._skipping):
            self._told, self._idle_seconds, self._stepping = shown, 0, False
            self._client.send(m.Seen(*shown))

    def prompt(self) -> Text:
        if self._paused:
            return [gold("Paused"), "."]
        return "Skipping..." if self._skipping else ""

    def key_hints(self) -> list[KeyHint]:
        if self._playbacks.seat is None and not self._mirror.is_public:
            return self._watching_hints()
        seats = self._mirror.snapshot.seats
        others = (seat for number, seat in enumerate(seats) if number != self._playbacks.seat)
        if self._playbacks.screen.is_out and self._mirror.is_host and all(s.bot for s in others):
            return [KeyHint("s", "Skip to the end of the round", self._skip)]
        return []

    def _is_reading(self) -> bool:
        """Tell whether a score sheet hides the table, and nobody elsewhere has to wait for it."""
        return self._playbacks.screen.sheet_open and not self._mirror.is_public

    def _watching_hints(self) -> list[KeyHint]:
        playback, speed = self._playbacks.current, self._scene_stack.settings.bot_speed
        hands = partial(playback.show_hands, not playback.open_hands)
        return [
            KeyHint("p", "Play" if self._paused else "Pause", self._toggle),
            KeyHint("n", "Step", self._step),
            KeyHint("s", f"Speed: {speed}", self._speed_up),
            KeyHint("o", "Close hands" if playback.open_hands else "Open hands", hands),
        ]

    def _toggle(self) -> None:
        self._paused = not self._paused

    def _step(self) -> None:
        self._paused = self._stepping = True
        self._playbacks.current.skip()

    def _speed_up(self) -> None:
        settings = self._scene_stack.store.settings
        settings.change(bot_speed=SPEEDS[(SPEEDS.index(settings.now.bot_speed) + 1) % len(SPEEDS)])

    def _skip(self) -> None:
        self._skipping = True
