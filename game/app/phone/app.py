"""Shows one table to one phone: takes its touches, and makes its pictures and sounds."""

from collections.abc import Callable

import pygame
from pygame import Surface

from game.app.learn.rule_pages import RulesPages
from game.app.phone.pacing import Pacer, padding_for
from game.app.phone.pictures import Picture, PictureEncoder
from game.app.play.scene import PlayScene
from game.app.table_context import TableNavigation
from game.app.table_scene import TableScene
from game.core.options import Options
from game.screens.base.game_ui import GameUI
from game.store import Store
from game.table.client.client import TableClient
from game.table.phones import page_messages as page
from game.ui.audio import Audio
from game.ui.canvas import HEIGHT, SIZE, WIDTH
from game.ui.dialogs import Message
from game.ui.graphics.image_cache import IMAGE_CACHE
from game.ui.input.devices import Devices
from game.ui.input.intents import Intent
from game.ui.input_router import InputRouter
from game.ui.scene import Scene
from game.ui.scene_stack import SceneStack

Send = Callable[[bytes, int], None]
"""Sends the page a message, padded to at least so many bytes."""

MOST_SOUNDS = 8
VIBRATE = "vibrate"
FINGER_EVENTS = {
    "down": pygame.FINGERDOWN,
    "move": pygame.FINGERMOTION,
    "up": pygame.FINGERUP,
    "cancel": pygame.FINGERUP,
}


class PhoneAudio(Audio):
    """Collects the names of sounds, for the page to play."""

    def __init__(self) -> None:
        super().__init__()
        self.unsent: list[str] = []

    def play(self, name: str) -> None:
        self.unsent = [*self.unsent, name][-MOST_SOUNDS:]


class PhoneApp:
    """Runs a table's scenes and the rules, frame by frame. It can reach nothing else of the app."""

    def __init__(self, store: Store, client: TableClient) -> None:
        self.canvas = Surface(SIZE, 0, 32)
        self.scene_stack = scene_stack = SceneStack(store, is_phone=True)
        scene_stack.audio = self._audio = PhoneAudio()
        scene_stack.focus.by_touch = True
        self.router = InputRouter(scene_stack)
        self.table = TableScene(scene_stack, client, TableNavigation(self._open_rules))
        scene_stack.open(Scene(scene_stack))
        scene_stack.open(self.table)
        self.show_on(None)

    @property
    def is_open(self) -> bool:
        return self.table in self.scene_stack.scenes and not self.table.mirror.is_closed

    @property
    def is_busy(self) -> bool:
        """Whether the next frame may differ, even if nothing comes from the phone or the table."""
        is_changing = self.router.needs_frame or self.scene_stack.focus.is_touching
        return self._is_shown and is_changing and not self._pacer.is_lagging

    def show_on(self, send: Send | None) -> None:
        """Start afresh with a page that has no picture yet, or with none."""
        self._send = send
        self._encoder, self._pacer = PictureEncoder(), Pacer()
        self._devices = Devices(lambda position: position)
        self._was_touched = self._was_moving = False
        self._drop_touch()
        self._audio.unsent.clear()

    def touch(self, touch: page.Touch) -> None:
        if touch.phase == "cancel":
            self._drop_touch()
        x, y = min(touch.x, 1 - 0.5 / WIDTH), min(touch.y, 1 - 0.5 / HEIGHT)
        kind = FINGER_EVENTS[touch.phase]
        event = pygame.Event(kind, touch_id=0, finger_id=touch.finger, x=x, y=y)
        self._handle(self._devices.intent(event), is_move=touch.phase == "move")

    def note_drawn(self) -> None:
        self._pacer.note_drawn()

    def step(self, seconds: float) -> None:
        """Let time pass, and send what has changed."""
        scene_stack = self.scene_stack
        self._handle(self._devices.repeated(seconds))
        scene_stack.update(seconds)
        if problems := scene_stack.store.problems():
            scene_stack.open(Message(scene_stack, "Your record", "\n".join(problems)))
        self._pacer.update(seconds)
        if self._is_shown and self._pacer.allows(self._was_touched):
            self._send_frame()

    @property
    def _is_shown(self) -> bool:
        return self._send is not None and self.is_open and self.scene_stack.top is not self.table

    def _handle(self, intent: Intent | None, is_move: bool = False) -> None:
        if intent and self.is_open:
            self._was_touched |= not is_move
            self.router.handle(intent)

    def _send_frame(self) -> None:
        picture = Picture()
        if self.router.needs_frame:
            self.router.draw(self.canvas)
            IMAGE_CACHE.trim()
            picture = self._encoder.changes(self.canvas)
        top = self.scene_stack.top
        is_animated = isinstance(top, PlayScene) and top.playback.busy
        is_moving = is_animated or self.scene_stack.focus.dragging
        in_motion = is_moving and self._was_moving and not self._was_touched
        self._was_moving, self._was_touched = is_moving, False
        cues = " ".join([*self._audio.unsent, *[VIBRATE] * self.scene_stack.wants_attention])
        self._audio.unsent.clear()
        self.scene_stack.wants_attention = False
        if self._send and (picture.tiles or cues):
            size = padding_for(picture.tiles, in_motion)
            self._pacer.note_sent(size)
            self._send(page.PICTURE + cues.encode() + b"\n" + picture.data, size)

    def _drop_touch(self) -> None:
        """Forget a finger whose lifting will not be reported, so that it plays no card."""
        if self.scene_stack.focus.dragging:
            self.scene_stack.top.cancel()
        self.scene_stack.focus.let_go()
        self.scene_stack.stale = True

    def _open_rules(self, game_ui: GameUI, options: Options) -> None:
        self.scene_stack.open(RulesPages(self.scene_stack, game_ui, options))
