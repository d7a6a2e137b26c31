"""Uses the real app through pygame's events, as a player would. Tests and tools share it."""

import os
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import pygame

from game.app import navigation
from game.app.game_scene import GameScene
from game.app.launch import App
from game.app.play.scene import PlayScene
from game.app.replay.record_cursor import roster_from, seat_update_of
from game.app.replay.scene import ReplayScene
from game.app.table_scene import TableScene
from game.core.options import Value
from game.core.player_interfaces import Player
from game.games import GAMES
from game.match import Match, game_of
from game.screens import GAME_UIS
from game.screens.base.card_table import CLOSE_SHEET
from game.screens.base.screen import GameScreen
from game.store import Store
from game.table.client.local import LocalClient, new_table
from game.table.client.local_players import companion, owner
from game.table.client_notices import GameUpdate
from game.table.protocol.snapshot import Roster
from game.ui.focus import Focus
from game.ui.input.devices import BUTTONS, NAMED_KEYS
from game.ui.input.fingers import LONG_PRESS_SECONDS
from game.ui.input.intents import DIRECTIONS, Position
from game.ui.scene import Scene
from game.ui.scene_stack import SETTLE_SECONDS
from game.ui.text.draw import plain
from game.ui.widgets.control_base import SECONDARY_KEY, Control

SceneT = TypeVar("SceneT", bound=Scene)

PATIENCE = 120
MOST_PRESSES = 40
SHORT_GAMES: dict[str, dict[str, Value]] = {
    "bob9": {"sets_to_win": 1},
    "presidents": {"rounds": 2},
    "callbreak": {"deals": 1},
}
KEYS = {name: code for code, name in reversed(NAMED_KEYS.items())}
PAD = {name: button for button, name in BUTTONS.items()}


def isolate(home: Path, display: str = "dummy") -> None:
    """Keep the app away from the user's data, network, radio and speakers."""
    os.environ.update(
        FACEDOWN_HOME=str(home),
        FACEDOWN_INTERFACE="127.0.0.1",
        FACEDOWN_DISCOVERY="off",
        FACEDOWN_BLUETOOTH="off",
        SDL_VIDEODRIVER=display,
        SDL_AUDIODRIVER="dummy",
        PYGAME_HIDE_SUPPORT_PROMPT="1",
    )


class Driver:
    """Runs the app frame by frame, and presses by "mouse", "keyboard", "gamepad" or "touch"."""

    def __init__(self, **settings: object) -> None:
        self.store = Store()
        usual = {"name": "Robin", "portrait": "fox", "window_scale": 1, "bot_speed": "instant"}
        self.store.settings.change(**{**usual, "music_volume": 0, **settings})
        self.app = App(self.store)
        self.scene_stack = self.app.scene_stack
        self._device = "mouse"
        pygame.event.clear()
        self.app.step(0)

    @property
    def device(self) -> str:
        return self._device

    @device.setter
    def device(self, device: str) -> None:
        self._device, self.scene_stack.focus.by_touch = device, device == "touch"

    @property
    def top(self) -> Any:
        return self.scene_stack.top

    @property
    def screen(self) -> GameScreen[Any]:
        return next(s for s in reversed(self.scene_stack.scenes) if isinstance(s, GameScene)).screen

    @property
    def table_scene(self) -> TableScene:
        return next(s for s in self.scene_stack.scenes if isinstance(s, TableScene))

    @property
    def prompt(self) -> str:
        return plain(self.scene_stack.refusal[0] if self.scene_stack.refusal else self.top.prompt())

    def controls(self) -> dict[str, Control]:
        return self.app.router.controls()

    def post(self, kind: int, **fields: Any) -> None:
        pygame.event.post(pygame.Event(kind, **fields))

    def wait(self, seconds: float = SETTLE_SECONDS + 0.01) -> None:
        """Let the app's time pass, without waiting in real time."""
        self.app.step(seconds)

    def until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"stuck on {self.top} at {self.prompt!r}"
            self.wait(0.13)
            if not (isinstance(self.top, GameScene) and self.top.playback.busy):
                time.sleep(0.002)

    def until_on(self, scene_type: type[SceneT]) -> SceneT:
        self.until(lambda: isinstance(self.top, scene_type))
        scene: SceneT = self.top
        return scene

    def key(self, name: str) -> None:
        if self.device == "gamepad":
            self.post(pygame.CONTROLLERBUTTONDOWN, button=PAD[name])
            self.post(pygame.CONTROLLERBUTTONUP, button=PAD[name])
        else:
            scancode = getattr(pygame, f"KSCAN_{name.upper()}", 0) if len(name) == 1 else 0
            self.post(pygame.KEYDOWN, key=KEYS.get(name) or ord(name), scancode=scancode, mod=0)
            self.post(pygame.KEYUP)

    def tap(self, *names: str) -> None:
        for name in names:
            self.wait()
            self.key(name)
        self.wait(0)

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)
        self.wait(0)

    def spot(self, name: str) -> Position:
        """Return a point of the window at which the control is on top."""
        return self.app.window.to_window(free_point(self.controls(), name))

    def click(self, position: Position) -> None:
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=position, button=pygame.BUTTON_LEFT)
        self.wait(0)

    def finger(self, kind: int, point: Position, finger: int = 1, seconds: float = 0) -> None:
        """Send one finger event, at a point of the canvas."""
        window = self.app.window
        (x, y), (width, height) = window.to_window(point), window.size()
        self.post(kind, touch_id=1, finger_id=finger, x=(x + 0.5) / width, y=(y + 0.5) / height)
        self.wait(seconds)

    def touch(self, *path: Position, seconds: float = 0, finger: int = 1) -> None:
        """Put a finger on the canvas, hold it for `seconds`, move it along a path, and lift it."""
        self.finger(pygame.FINGERDOWN, path[0], finger)
        self.wait(seconds)
        for point in path[1:]:
            self.finger(pygame.FINGERMOTION, point, finger)
        self.finger(pygame.FINGERUP, path[-1], finger)

    def hover(self, name: str) -> None:
        self.post(pygame.MOUSEMOTION, pos=self.spot(name))
        self.wait(0)

    def press_secondary(self, name: str) -> None:
        """Right-click a control, hold a finger on it, or press X on it."""
        if self.device == "touch":
            self.touch(free_point(self.controls(), name), seconds=LONG_PRESS_SECONDS)
        elif self.device == "mouse":
            self.hover(name)
            self.post(pygame.MOUSEBUTTONDOWN, pos=self.spot(name), button=pygame.BUTTON_RIGHT)
        else:
            self._steer_to(name)
            self.key(SECONDARY_KEY)
        self.wait(0)

    def drag(self, start: str, end: str) -> None:
        self.wait()
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.spot(start), button=pygame.BUTTON_LEFT)
        self.post(pygame.MOUSEMOTION, pos=(0, 0))
        self.wait(0)
        self.post(pygame.MOUSEBUTTONUP, pos=self.spot(end), button=pygame.BUTTON_LEFT)
        self.wait(0)

    def press(self, *names: str) -> None:
        for name in names:
            self.wait()
            if self.device == "mouse":
                self.click(self.spot(name))
            elif self.device == "touch":
                self.touch(free_point(self.controls(), name))
            else:
                self._steer_to(name)
                self.key("enter")
                self.wait(0)

    def make(self, move: str) -> str:
        """Press whatever the screen says leads to a move. Gives the move as it was sent."""
        screen, submit, made = self.screen, self.screen.submit, list[str]()

        def note(played: str) -> None:
            made.append(played)
            submit(played)

        screen.submit = note
        for _ in range(MOST_PRESSES):
            self.press(screen.next_control(move))
            if made:
                screen.submit = submit
                return made[0]
        raise AssertionError(f"{move!r} was never made: {self.prompt!r}")

    def start(
        self,
        game: str,
        bot: str = "random",
        others: Sequence[str] = (),
        seed: int | None = None,
        seated: bool = True,
        **options: Value,
    ) -> PlayScene:
        """Go straight into a short game at a private table."""
        game_info = GAMES[game]
        typed = game_info.options.of({**SHORT_GAMES.get(game, {}), **options})
        people = [owner(self.store)] * seated + [companion(self.store, name) for name in others]
        state = new_table(game_info, typed, [bot] * (game_info.seats(typed) - len(people)))
        state.seed = None if seed is None else str(seed)
        client = LocalClient(self.store, state, self.scene_stack.settings.name, people, paced=True)
        navigation.table(self.scene_stack, client, start=True)
        return self.until_on(PlayScene)

    def show(self, match: Match, seat: int, roster: Roster | None = None) -> GameScreen[Any]:
        """Show one seat's position, on a screen whose moves go nowhere."""
        view = match.view(seat)
        scene = GameScene(
            self.scene_stack,
            GAME_UIS[game_of(view).id],
            partial(navigation.rules, self.scene_stack),
        )
        scene.show_playback(scene.new_playback(roster or roster_from((), len(view.scores)), view))
        scene.playback.add(GameUpdate(0, 0, {seat: seat_update_of(match, seat, 0, ())}, recap=True))
        self.go_home()
        self.scene_stack.open(scene)
        return scene.screen

    def open_replay(
        self, record: str, seat: int | None = None, review: bool = False
    ) -> ReplayScene:
        navigation.replay(self.scene_stack, record, seat=seat, review=review)
        replay = self.top
        assert isinstance(replay, ReplayScene), self.prompt
        return replay

    def go_home(self) -> None:
        self.scene_stack.close_above(self.scene_stack.scenes[0])

    def until_my_turn(self) -> bool:
        """Wait for a turn, past any curtain or score sheet. Return False if the game ends first."""

        def may_act() -> bool:
            top = self.top
            if not isinstance(top, PlayScene) or top.behind_curtain:
                return True
            return top.playback.held or (bool(top.screen.legal) and not top.playback.busy)

        while True:
            self.until(may_act)
            top = self.top
            if not (isinstance(top, PlayScene) and (top.behind_curtain or top.playback.held)):
                return isinstance(top, PlayScene)
            self.press("lift" if top.behind_curtain else CLOSE_SHEET)

    def move_as(self, player: Player) -> str:
        return self.make(player.choose(self.screen.view, list(self.screen.legal)))

    def play_out(self, player: Player) -> None:
        while self.until_my_turn():
            self.move_as(player)

    def picture(self) -> pygame.Surface:
        self.scene_stack.stale = True
        self.wait(0)
        return self.app.window.canvas.copy()

    def _steer_to(self, name: str) -> None:
        for _ in range(MOST_PRESSES):  # A text field keeps some arrows for its caret.
            path = _arrow_path(list(self.controls().values()), self.scene_stack.focus.focused, name)
            if not path and self.scene_stack.focus.by_keys:
                return
            # The first key after the mouse may only show the focus.
            for direction in path if self.scene_stack.focus.by_keys else ["up"]:
                self.key(direction)
            self.wait(0)
        assert self.scene_stack.focus.focused == name, f"the focus does not reach {name!r}"


def free_point(controls: Mapping[str, Control], name: str) -> Position:
    """Return a point of the canvas at which the control is on top."""
    assert name in controls, f"{name!r} is not among {list(controls)}"
    box, listed = controls[name].rect, list(controls.values())
    covers = [control.rect for control in listed[list(controls).index(name) + 1 :]]
    grid = ((x, y) for y in range(box.top, box.bottom, 3) for x in range(box.left, box.right, 3))
    return next(p for p in (box.center, *grid) if not any(c.collidepoint(p) for c in covers))


def _arrow_path(controls: Sequence[Control], start: str | None, goal: str) -> list[str]:
    stops = [control.id for control in controls if control.focusable]
    assert goal in stops, f"{goal!r} is not among {stops}"
    paths: dict[str | None, list[str]] = {start: []}
    queue, focus = deque([start]), Focus()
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
