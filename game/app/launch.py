"""Opens the window, and runs the app in it until it is closed."""

import gc
import time
from collections.abc import Callable
from functools import partial

import pygame

from game.app.files import open_file
from game.app.menus.home import Home
from game.app.widgets.name_prompt import ask_name_once
from game.store import Store
from game.store.log import report
from game.ui.dialogs import Message
from game.ui.graphics.image_cache import ALBUM
from game.ui.heap import keep_large_blocks_apart
from game.ui.input.devices import Devices, pending_events
from game.ui.input.intents import Key
from game.ui.input_router import Director
from game.ui.scene_stack import Stage
from game.ui.window import Window

Opening = Callable[[Stage], None]
"""Opens the scene that the command line asked for."""

FRAME = 1 / 60
RESTING_FRAME = 1 / 25
RESTING_AFTER = 1.0
"""Seconds with nothing to draw, after which input is looked for less often."""
MINIMISED_FRAME = 0.5
LONGEST_FRAME = 0.6
CLOSING_SECONDS = 5


def launch(opening: Opening | None = None) -> None:
    app = App(Store())
    try:
        (opening or ask_name_once)(app.stage)
        app.run()
    finally:
        app.close()


class App:
    def __init__(self, store: Store) -> None:
        keep_large_blocks_apart()
        self.window = Window(store.settings.now.window_scale, store.settings.now.full_screen)
        self.stage = Stage(store)
        self.stage.take_file = partial(open_file, self.stage)
        self.stage.open(Home(self.stage))
        self.director = Director(self.stage)
        self.devices = Devices(self.window.to_canvas)
        self._minimised = self._at_table = False
        self._drawn_at = 0.0
        self._apology: Message | None = None

    def run(self) -> None:
        self.step(0)
        self.devices.watch_gamepads()  # After the first frame, since it can be slow.
        then = time.monotonic()
        while self.stage.scenes:
            time.sleep(max(0, then + self._frame_length() - time.monotonic()))
            now = time.monotonic()
            self.step_safely(min(now - then, LONGEST_FRAME))
            then = now

    def step_safely(self, seconds: float) -> None:
        try:
            self.step(seconds)
        except Exception as error:
            self._recover(error)

    def step(self, seconds: float) -> None:
        """One frame: input, then time, then drawing if anything has changed."""
        stage = self.stage
        for event in pending_events():
            if stage.scenes:
                self._take(event)
        if stage.scenes and (held := self.devices.repeated(seconds)):
            self.director.handle(held)
        if not stage.scenes:
            return
        stage.update(seconds)
        if problems := stage.store.problems():
            stage.open(Message(stage, "Your data", "\n".join(problems)))
        self._mind_the_window()
        if self.director.needs_frame and not self._minimised:
            self.window.type_into(self.director.draw(self.window.canvas))
            self.window.show()
            ALBUM.trim()
            self._drawn_at = stage.time

    def close(self) -> None:
        if self.stage.scenes:
            self.stage.close(self.stage.scenes[0])
        self.window.close()
        deadline = time.monotonic() + CLOSING_SECONDS
        while not all(job.done() for job in self.stage.unfinished) and time.monotonic() < deadline:
            time.sleep(0.01)
        self.stage.store.close()

    def _frame_length(self) -> float:
        if self._minimised:
            return MINIMISED_FRAME
        return RESTING_FRAME if self.stage.time > self._drawn_at + RESTING_AFTER else FRAME

    def _take(self, event: pygame.Event) -> None:
        stage = self.stage
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                stage.close(stage.scenes[0])
            case pygame.WINDOWMINIMIZED:
                self._minimised = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                self._minimised, stage.stale = False, True
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                stage.stale = True
            case _ if intent := self.devices.intent(event):
                if intent == Key("f11"):
                    stage.store.settings.change(full_screen=not stage.settings.full_screen)
                else:
                    self.director.handle(intent)

    def _mind_the_window(self) -> None:
        stage, window = self.stage, self.window
        window.reshape(stage.settings.window_scale, stage.settings.full_screen)
        was_at_table, self._at_table = self._at_table, any(s.keeps_awake for s in stage.scenes)
        window.stay_awake(self._at_table)
        if was_at_table and not self._at_table:
            gc.collect()  # A table's scenes point at each other, and would linger for many games.
        if self._minimised:
            stage.audio.rest()
        if stage.wants_attention:
            stage.wants_attention = False
            window.ask_for_attention()

    def _recover(self, error: Exception) -> None:
        """Back to Home. A game was saved at its last move, so Continue has it."""
        stage = self.stage
        if not stage.scenes or stage.top is self._apology:
            raise error  # Home itself is broken, so there is nowhere to go.
        excuse = next((scene.excuse for scene in stage.scenes if scene.excuse), "")
        self.window.canvas.set_clip(None)
        stage.close_above(stage.scenes[0])
        text = f"{excuse} {report(error)}"
        if stage.store.saves.are_kept:
            text += "\nAny game in progress is saved under Continue."
        self._apology = Message(stage, "Sorry", text.strip())
        stage.open(self._apology)
