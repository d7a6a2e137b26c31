"""Opens the window, and runs the app in it until it is closed."""

import time
from collections.abc import Callable
from functools import partial

import pygame

from game.app import navigation
from game.app.menus.home import Home
from game.app.widgets.name_prompt import ask_name_once
from game.store import Store
from game.store.log import report
from game.ui.audio import Music
from game.ui.dialogs import Message
from game.ui.graphics.image_cache import IMAGE_CACHE
from game.ui.input.devices import Devices, pending_events
from game.ui.input.intents import Key
from game.ui.input_router import InputRouter
from game.ui.scene_stack import FULL_VOLUME, SceneStack
from game.ui.window import Window

Opening = Callable[[SceneStack], None]
"""Opens the scene that the command line asked for."""

FRAME = 1 / 60
IDLE_FRAME = 1 / 25
IDLE_AFTER = 1.0
"""Seconds with nothing to draw, after which input is looked for less often."""
MINIMISED_FRAME = 0.5
LONGEST_FRAME = 0.6
CLOSING_SECONDS = 5
MUSIC_AFTER = 0.5
"""Opening the sound device can be slow, so the first frames do not wait for it."""


def launch(opening: Opening | None = None) -> None:
    app = App(Store())
    try:
        (opening or ask_name_once)(app.scene_stack)
        app.run()
    finally:
        app.close()


class App:
    """Owns the window and the scene stack, and runs them frame by frame."""

    def __init__(self, store: Store, by_touch: bool = False) -> None:
        settings = store.settings.now
        self.window = Window(settings.window_scale, settings.full_screen, settings.window_place)
        self.scene_stack = SceneStack(store)
        self.scene_stack.focus.by_touch = by_touch
        self.scene_stack.take_file = partial(navigation.file, self.scene_stack)
        self.scene_stack.open(Home(self.scene_stack))
        self.router = InputRouter(self.scene_stack)
        self.devices = Devices(self.window.to_canvas, self.window.size)
        self.music = Music()
        self._minimised = False
        self._drawn_at = 0.0
        self._error_dialog: Message | None = None

    def run(self) -> None:
        self.step(0)
        self.devices.watch_gamepads()  # After the first frame, since it can be slow.
        # On Windows before Python 3.13, `time.monotonic` ticks only about once a frame.
        then = time.perf_counter()
        while self.scene_stack.scenes:
            time.sleep(max(0, then + self._frame_length() - time.perf_counter()))
            now = time.perf_counter()
            self.step_safely(min(now - then, LONGEST_FRAME))
            then = now

    def step_safely(self, seconds: float) -> None:
        try:
            self.step(seconds)
        except Exception as error:
            self._recover(error)

    def step(self, seconds: float) -> None:
        """Run one frame: take input, let time pass, and draw if anything has changed."""
        scene_stack = self.scene_stack
        for event in pending_events():
            if scene_stack.scenes:
                self._take(event)
        if scene_stack.scenes and (held := self.devices.repeated(seconds)):
            self.router.handle(held)
        if not scene_stack.scenes:
            return
        scene_stack.update(seconds)
        if problems := scene_stack.store.problems():
            scene_stack.open(Message(scene_stack, "Your data", "\n".join(problems)))
        self._update_window(seconds)
        if self.router.needs_frame and not self._minimised:
            self.window.type_into(self.router.draw(self.window.canvas))
            self.window.show()
            IMAGE_CACHE.trim()
            self._drawn_at = scene_stack.time
        self._update_music(seconds)

    def close(self) -> None:
        if self.scene_stack.scenes:
            self.scene_stack.close(self.scene_stack.scenes[0])
        if (place := self.window.place()) != self.scene_stack.settings.window_place:
            self.scene_stack.store.settings.change(window_place=place)
        self.music.stop()
        self.window.close()
        deadline = time.monotonic() + CLOSING_SECONDS
        while (
            not all(job.done() for job in self.scene_stack.unfinished)
            and time.monotonic() < deadline
        ):
            time.sleep(0.01)
        self.scene_stack.store.close()

    def _frame_length(self) -> float:
        if self._minimised:
            return MINIMISED_FRAME
        return IDLE_FRAME if self.scene_stack.time > self._drawn_at + IDLE_AFTER else FRAME

    def _take(self, event: pygame.Event) -> None:
        scene_stack = self.scene_stack
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                scene_stack.close(scene_stack.scenes[0])
            case pygame.WINDOWMINIMIZED:
                self._minimised = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                self.window.note_maximised(event.type == pygame.WINDOWMAXIMIZED)
                self._minimised, scene_stack.stale = False, True
            case pygame.WINDOWSHOWN:
                self._minimised, scene_stack.stale = False, True
            case pygame.AUDIODEVICEREMOVED:
                self.music.stop()
                scene_stack.audio.close()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                scene_stack.stale = True
            case _ if (intent := self.devices.intent(event)) is not None:
                if intent == Key("f11"):
                    scene_stack.store.settings.change(
                        full_screen=not scene_stack.settings.full_screen
                    )
                else:
                    self.router.handle(intent)

    def _update_window(self, seconds: float) -> None:
        scene_stack, window = self.scene_stack, self.window
        window.reshape(scene_stack.settings.window_scale, scene_stack.settings.full_screen)
        window.update(seconds)
        window.stay_awake(any(scene.keeps_awake for scene in scene_stack.scenes))
        if scene_stack.wants_attention:
            scene_stack.wants_attention = False
            window.ask_for_attention()

    def _update_music(self, seconds: float) -> None:
        scene_stack = self.scene_stack
        if self._minimised:
            self.music.stop()
            scene_stack.audio.rest()
        elif scene_stack.time > MUSIC_AFTER:
            tune = "table" if any(scene.shows_a_game for scene in scene_stack.scenes) else "home"
            self.music.update(seconds, tune, scene_stack.settings.music_volume / FULL_VOLUME)

    def _recover(self, error: Exception) -> None:
        """Go back to Home after an error. A game was saved at its last move, so Continue has it."""
        scene_stack = self.scene_stack
        if not scene_stack.scenes or scene_stack.top is self._error_dialog:
            raise error  # Home itself is broken, so there is nowhere to go.
        self.window.canvas.set_clip(None)
        cause = "".join(scene.cause_of_error() for scene in scene_stack.scenes)
        scene_stack.close_above(scene_stack.scenes[0])
        text = f"{cause} {report(error)}".strip()
        if scene_stack.store.saves.are_kept:
            text += "\nAny game in progress is saved under Continue."
        self._error_dialog = Message(scene_stack, "Sorry", text)
        scene_stack.open(self._error_dialog)
