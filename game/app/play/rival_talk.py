"""Lets the rivals at a table pull faces and speak.

Each window works this out for itself, from the events that it has shown, so nothing is sent. A
game's `moods` answers alike for every form of an event, so a face tells no secret.
"""

from collections.abc import Iterator
from itertools import takewhile
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace
from pygame import Surface

from game.app.widgets.speech_bubble import draw_speech, free_side
from game.core.rivals.cast import CAST, MOODS, Mood, Occasion
from game.core.views import Event
from game.screens import GAME_UIS
from game.screens.base.screen import GameScreen
from game.table.client.mirror import TableMirror
from game.table.owner_habits import remembered_by
from game.table.protocol.snapshot import rivals_at
from game.ui.scene_stack import SceneStack

MOOD_SECONDS = 4.0
LETTERS_A_SECOND, SECONDS_TO_NOTICE = 18, 1.5
QUIET_SECONDS = 15.0
"""After a line, no rival remarks on the game for so long."""


class Speech(NamedTuple):
    seat: int
    text: str
    until: float


class RivalTalk:
    """Shows each rival's mood on its portrait, and one line at a time beside it."""

    def __init__(self, scene_stack: SceneStack, mirror: TableMirror) -> None:
        self._scene_stack = scene_stack
        self._mirror = mirror
        self.rivals = rivals_at(mirror.snapshot.seats)
        """Their names in the cast, by seat."""
        self.speech: Speech | None = None
        self._moods: dict[int, tuple[Mood, float]] = {}
        self._said: set[str] = set()
        self._quiet_until = 0.0
        self._log: list[Event] | None = None
        self._last_event: Event | None = None
        self._rng = Random()
        self._owes_greeting = mirror.latest.step == 0

    def say(self, seat: int, text: str, mood: Mood = "calm") -> None:
        """Let the rival in a seat say a line, over any other. A hushed one only pulls the face."""
        now, seconds = self._scene_stack.time, SECONDS_TO_NOTICE + len(text) / LETTERS_A_SECOND
        self._moods[seat] = mood, now + max(seconds, MOOD_SECONDS)
        if self._scene_stack.settings.rivals_talk:
            self.speech, self._quiet_until = Speech(seat, text, now + seconds), now + QUIET_SECONDS
        self._scene_stack.stale = True

    def update(self, screen: GameScreen[Any]) -> None:
        if not self.rivals:
            return
        now, game = self._scene_stack.time, screen.game_text.game
        if self._owes_greeting and screen.shows_seats:
            self._greet()
        for event in self._new_events(screen.log):
            for seat, mood in game.moods(event).items():
                if seat in self.rivals and mood != "calm":
                    self._moods[seat] = mood, now + MOOD_SECONDS
                    if now >= self._quiet_until and not screen.coming.over:
                        self._remark(seat, mood)
        is_silent = screen.view.over or not self._scene_stack.settings.rivals_talk
        if self.speech and (is_silent or now > self.speech.until):
            self.speech, self._scene_stack.stale = None, True
        portraits = tuple(
            map(self._portrait, range(len(screen.roster.names)), screen.roster.portraits)
        )
        if portraits != screen.roster.portraits:
            screen.roster = replace(screen.roster, portraits=portraits)
            self._scene_stack.stale = True

    def keep_mood(self, seat: int, mood: Mood) -> None:
        """Leave a rival in a mood for good, as at the end of the game."""
        self._moods[seat] = mood, float("inf")

    def draw(self, canvas: Surface, screen: GameScreen[Any]) -> None:
        if self.speech and screen.shows_seats and not screen.sheet_open:
            face = screen.seat_area(self.speech.seat)
            draw_speech(canvas, self.speech.text, face, free_side(face))

    def _greet(self) -> None:
        self._owes_greeting = False
        strongest = max(self.rivals, key=lambda seat: list(CAST).index(self.rivals[seat]))
        if reminder := self._reminder(self.rivals[strongest]):
            self.say(strongest, reminder, "pleased")
        else:
            self._remark(strongest, "greeting")

    def _remark(self, seat: int, occasion: Occasion) -> None:
        """Say one of a rival's lines. None is said twice in a game."""
        lines = CAST[self.rivals[seat]].lines[occasion]
        if fresh := [line for line in lines if line not in self._said]:
            self._said.add(line := self._rng.choice(fresh))
            self.say(seat, line, MOODS[occasion])

    def _reminder(self, rival: str) -> str:
        """Return a line about a habit of the player's that the rival will use, if it has one."""
        snapshot = self._mirror.snapshot
        describe = GAME_UIS[snapshot.game].habit_text
        if not (describe and self._mirror.is_host):
            return ""
        habits = remembered_by(self._scene_stack.store, snapshot.game, rival, snapshot.seats)
        used = [describe(name, habit) for name, habit in habits.items() if habit.is_reliable]
        return f"{CAST[rival].reminder} {self._rng.choice(used)}" if used else ""

    def _portrait(self, seat: int, shown: str) -> str:
        if seat not in self.rivals:
            return shown
        mood, until = self._moods.get(seat, ("calm", 0))
        return CAST[self.rivals[seat]].portrait(mood if self._scene_stack.time < until else "calm")

    def _new_events(self, log: list[Event]) -> Iterator[Event]:
        """Return what the log has gained. Another log, as after Continue, has nothing new."""
        last, is_same = self._last_event, log is self._log
        self._log, self._last_event = log, log[-1] if log else None
        new = list(takewhile(lambda event: event is not last, reversed(log))) if is_same else []
        return reversed(new)
