"""Runs the real app on the dummy display, and uses it through pygame's events."""

import time
from collections import deque

import pygame

from game.app.launch import App
from game.app.play import Play
from game.app.session import Session
from game.games import GAMES
from game.store import Store
from game.table.hosting import Hosting, new_table
from game.table.people import companion, owner
from game.ui.devices import BUTTONS, NAMED_KEYS
from game.ui.focus import Focus
from game.ui.intents import DIRECTIONS
from game.ui.stage import SETTLE_SECONDS
from game.ui.text import plain

PATIENCE = 120
SHORT_GAMES = {"bob9": {"sets_to_win": 1}, "presidents": {"rounds": 2}, "callbreak": {"deals": 1}}
KEYS = {name: code for code, name in reversed(NAMED_KEYS.items())}
PAD = {name: button for button, name in BUTTONS.items()}


class Driver:
    """`press` uses whichever `device` is set: "mouse", "keyboard" or "gamepad"."""

    def __init__(self, **settings):
        store = Store()
        store.settings.change(
            **{"name": "Robin", "window_scale": 1, "bot_speed": "instant", **settings}
        )
        self.app = App(store)
        self.stage = self.app.stage
        self.store = store
        self.device = "mouse"
        pygame.event.clear()
        self.app.step(0)

    @property
    def top(self):
        return self.stage.top

    @property
    def screen(self):
        return next(s for s in reversed(self.stage.scenes) if hasattr(s, "playback")).screen

    @property
    def prompt(self):
        return plain(self.stage.refusal[0] if self.stage.refusal else self.top.prompt())

    def controls(self):
        return self.app.director.controls()

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def wait(self, seconds=SETTLE_SECONDS + 0.01):
        """The app's time passes, and no real time."""
        self.app.step(seconds)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"stuck on {self.top} at {self.prompt!r}"
            self.wait(0.13)
            playback = getattr(self.top, "playback", None)
            if not (playback and playback.busy):
                time.sleep(0.002)

    def until_on(self, scene_type):
        self.until(lambda: isinstance(self.top, scene_type))
        return self.top

    def key(self, name):
        if self.device == "gamepad":
            self.post(pygame.CONTROLLERBUTTONDOWN, button=PAD[name])
            self.post(pygame.CONTROLLERBUTTONUP, button=PAD[name])
        else:
            scancode = getattr(pygame, f"KSCAN_{name.upper()}", 0) if len(name) == 1 else 0
            self.post(pygame.KEYDOWN, key=KEYS.get(name) or ord(name), scancode=scancode, mod=0)
            self.post(pygame.KEYUP)

    def tap(self, *names):
        for name in names:
            self.wait()
            self.key(name)
        self.wait(0)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.wait(0)

    def spot(self, name):
        """A point at which the control is on top."""
        controls = self.controls()
        assert name in controls, f"{name!r} is not among {list(controls)}"
        box, listed = controls[name].rect, list(controls.values())
        covers = [control.rect for control in listed[list(controls).index(name) + 1 :]]
        points = [
            box.center,
            *((x, y) for y in range(box.top, box.bottom, 3) for x in range(box.left, box.right, 3)),
        ]
        return next(p for p in points if not any(cover.collidepoint(p) for cover in covers))

    def click(self, position):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=position, button=pygame.BUTTON_LEFT)
        self.wait(0)

    def hover(self, name):
        self.post(pygame.MOUSEMOTION, pos=self.spot(name))
        self.wait(0)

    def drag(self, start, end):
        self.wait()
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.spot(start), button=pygame.BUTTON_LEFT)
        self.post(pygame.MOUSEMOTION, pos=(0, 0))
        self.wait(0)
        self.post(pygame.MOUSEBUTTONUP, pos=self.spot(end), button=pygame.BUTTON_LEFT)
        self.wait(0)

    def press(self, *names):
        for name in names:
            self.wait()
            if self.device == "mouse":
                self.click(self.spot(name))
            else:
                self._steer_to(name)
                self.key("enter")
                self.wait(0)

    def make(self, move):
        """Press whatever the screen says leads to a move, until it has been made."""
        screen, made = self.screen, []
        submit = screen.submit
        screen.submit = lambda played: (made.append(played), submit(played))
        for _ in range(40):
            self.press(screen.next_control(move))
            if made:
                screen.submit = submit
                return made[0]
        raise AssertionError(f"{move!r} was never made: {self.prompt!r}")

    def start(self, game, bot="random", others=(), seed=None, seated=True, **options):
        """Straight into a game at a private table."""
        described = GAMES[game]
        typed = described.options.of({**SHORT_GAMES.get(game, {}), **options})
        people = [owner(self.store)] * seated + [companion(self.store, name) for name in others]
        state = new_table(described, typed, [bot] * (described.seats(typed) - len(people)))
        state.seed = None if seed is None else str(seed)
        sitting = Hosting(self.store, state, "Robin", people, paced=True)
        self.stage.open(Session(self.stage, sitting, start=True))
        return self.until_on(Play)

    def until_my_turn(self):
        """False if the game ends first. Lifts any curtain on the way."""
        while True:
            self.until(
                lambda: (
                    not isinstance(self.top, Play) or self.top.behind_curtain or self._may_move()
                )
            )
            if not (isinstance(self.top, Play) and self.top.behind_curtain):
                return isinstance(self.top, Play)
            self.press("lift")

    def play_out(self, player):
        while self.until_my_turn():
            self.make(player.choose(self.screen.view, list(self.screen.legal)))

    def save_picture(self, path):
        self.stage.stale = True
        self.wait(0)
        pygame.image.save(pygame.transform.scale_by(self.app.window.canvas, 2), path)

    def _may_move(self):
        return bool(self.screen.legal) and not self.top.playback.busy

    def _steer_to(self, name):
        for _ in range(3):
            path = _arrow_path(list(self.controls().values()), self.stage.focus.focused, name)
            if not path and self.stage.focus.by_keys:
                return
            # The first key after the mouse may only show the focus.
            for direction in path if self.stage.focus.by_keys else ["up"]:
                self.key(direction)
            self.wait(0)
        assert self.stage.focus.focused == name


def _arrow_path(controls, start, goal):
    assert goal in [control.id for control in controls if control.focusable], (
        f"no focus on {goal!r}"
    )
    paths, queue, focus = {start: []}, deque([start]), Focus()
    while goal not in paths:
        assert queue, f"the arrows never lead from {start!r} to {goal!r}"
        here = queue.popleft()
        for direction in DIRECTIONS:
            focus.focused = here
            focus.move(controls, direction)
            if focus.focused not in paths:
                paths[focus.focused] = [*paths[here], direction]
                queue.append(focus.focused)
    return paths[goal]
