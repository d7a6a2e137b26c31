"""Sends random clicks, touches, drags, keys and resizes through the whole app.

    python -m tools.monkey [--events N] [--seed N]

It fails on any exception, and on any screen from which it can't get back to Home.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame

from game.app.game_scene import GameScene
from game.app.lobby.join import JoinPage
from game.games import GAMES
from game.store.log import log_path
from game.table.client.table_finder import TableFinder
from game.table.protocol import messages as m
from game.ui.input.devices import BUTTONS, NAMED_KEYS
from game.ui.input.intents import Position
from tools.app_driver import SHORT_GAMES, Driver, isolate
from tools.loopback_host import LoopbackHost

KEYS = [*NAMED_KEYS, *map(ord, "abcdefghijklmnopqrstuvwxyz0123456789")]
TEXTS = ["a", "Zoë", " ", "7", "名前", "नमस्ते", "\x00\x1b[31m", "'; DROP TABLE games", "W" * 300]
WAYS_OUT = ("Save and leave", "Leave", "Discard")
EXIT_PRESSES = 30
STROLL = 300
"""Events from one walk back to Home to the next."""


class Monkey:
    """Uses the app at random, from a seed."""

    def __init__(self, seed: int) -> None:
        self.rng = Random(seed)
        self.driver = Driver(animation_speed="fast")
        self.other_host = LoopbackHost("Mira")
        self.visits: Counter[str] = Counter()
        self._deeds: dict[Callable[[], None], float] = {
            self._press_control: 36,
            self._click_anywhere: 8,
            self._drag: 8,
            self._tap: 16,
            self._stroke: 8,
            self._key: 18,
            self._gamepad: 8,
            self._type: 2,
            self._wheel: 2,
            self._resize: 0.3,
            self._make_progress: 18,
        }

    def run(self, events: int) -> None:
        # Whatever it types as an address, it calls only its own neighbour.
        look_at = TableFinder.look_at
        with patch.object(
            TableFinder, "look_at", lambda finder, _: look_at(finder, self.other_host.place)
        ):
            for number in range(events):
                if number % STROLL == 0:
                    self.find_the_way_home()
                    self._start_somewhere()
                (deed,) = self.rng.choices(list(self._deeds), list(self._deeds.values()))
                deed()
                self.driver.wait(self.rng.choice((0.016, 0.3, 0.3, 0.5)))
                if not self.driver.scene_stack.scenes:  # It has quit.
                    self.driver.app.close()
                    self.driver = Driver()
                self.visits[_name(self.driver.top)] += 1
                assert self.driver.prompt, f"{self.driver.top} does not say what to do"
            self.find_the_way_home()
        assert not log_path().exists(), log_path().read_text()

    def find_the_way_home(self) -> None:
        driver = self.driver
        for _ in range(EXIT_PRESSES):
            driver.wait()
            if len(driver.scene_stack.scenes) == 1:
                return
            if way_out := next((way for way in WAYS_OUT if way in driver.controls()), None):
                driver.click(driver.spot(way_out))  # At once: another's table may move on.
            else:
                driver.tap("escape")
        raise AssertionError(f"there is no way out of {driver.scene_stack.scenes}")

    def close(self) -> None:
        self.driver.app.close()
        self.other_host.close()

    def _start_somewhere(self) -> None:
        """Start a game or a visit, since chance alone would seldom get that far."""
        driver, game = self.driver, self.rng.choice(list(GAMES))
        driver.store.settings.change(full_screen=False, bot_speed="instant")
        match self.rng.randrange(6):
            case 0 | 1:
                driver.start(game, "easy", others=["Sam"] * (self.rng.random() < 0.3))
            case 2:
                play = driver.start(game, "easy")
                play.client.send(m.Resign(play.mirror.latest.epoch, 0))
            case 3:
                self.other_host.close()
                self.other_host.open(game, SHORT_GAMES.get(game, {}), seated=False)
                driver.press("Join")

    def _anywhere(self) -> Position:
        corner = self.driver.app.window.to_window((660, 380))
        return self.rng.randint(-5, corner[0]), self.rng.randint(-5, corner[1])

    def _on_a_control(self) -> Position:
        controls = self.driver.controls() if self.driver.scene_stack.scenes else {}
        boxes = [control.rect for control in controls.values() if control.rect]
        return self.driver.app.window.to_window(self.rng.choice(boxes).center) if boxes else (0, 0)

    def _button(self, kind: int, position: Position, button: int = pygame.BUTTON_LEFT) -> None:
        self.driver.post(kind, pos=position, button=button)

    def _press_control(self) -> None:
        self.driver.click(self._on_a_control())

    def _click_anywhere(self) -> None:
        position, button = self._anywhere(), self.rng.choice((1, 1, 1, 2, 3))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._button(kind, position, button)

    def _drag(self) -> None:
        """Drag with the mouse, and sometimes keep the button down through whatever comes next."""
        self._button(pygame.MOUSEBUTTONDOWN, self._on_a_control())
        self.driver.post(pygame.MOUSEMOTION, pos=self._anywhere())
        if self.rng.random() < 0.8:
            self._button(pygame.MOUSEBUTTONUP, self._on_a_control())

    def _finger(self, kind: int, position: Position, finger: int) -> None:
        self.driver.finger(kind, self.driver.app.window.to_canvas(position), finger)

    def _tap(self) -> None:
        """Tap once or twice, on a control or near it."""
        x, y = (along + self.rng.randint(-12, 12) for along in self._on_a_control())
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP) * self.rng.choice((1, 2)):
            self._finger(kind, (x, y), 0)

    def _stroke(self) -> None:
        """Hold or drag one of three fingers, which sometimes stays down or never lands."""
        finger = self.rng.randrange(3)
        for kind in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            if self.rng.random() < 0.8:
                self._finger(kind, self.rng.choice((self._on_a_control, self._anywhere))(), finger)
                self.driver.wait(self.rng.choice((0, 0, 0.5)))

    def _key(self) -> None:
        key = self.rng.choice(KEYS)
        place = getattr(pygame, f"KSCAN_{chr(key).upper()}", 0) if key < 128 else 0
        modifiers = self.rng.choice((0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL))
        self.driver.post(pygame.KEYDOWN, key=key, scancode=place, mod=modifiers)
        self.driver.post(pygame.KEYUP)

    def _gamepad(self) -> None:
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self.driver.post(kind, button=self.rng.choice(list(BUTTONS)))

    def _type(self) -> None:
        kind = self.rng.choice((pygame.TEXTINPUT, pygame.TEXTINPUT, pygame.TEXTEDITING))
        self.driver.post(kind, text=self.rng.choice(TEXTS))
        self.driver.post(pygame.TEXTEDITING, text="")

    def _wheel(self) -> None:
        self.driver.post(pygame.MOUSEWHEEL, y=self.rng.randint(-4, 4))

    def _resize(self) -> None:
        self.driver.app.window.resize((self.rng.randint(640, 900), self.rng.randint(360, 600)))

    def _make_progress(self) -> None:
        """Take one step towards a legal move, or towards a seat at the loopback host's table."""
        driver, top = self.driver, self.driver.top
        if isinstance(top, GameScene) and top.screen.legal:
            move = top.screen.legal[hash(top.screen.turn_began) % len(top.screen.legal)]
            if (wanted := top.screen.next_control(move)) in driver.controls():
                driver.click(driver.spot(wanted))
        elif isinstance(top, JoinPage):
            top.address.text, top.pad.digits = str(self.other_host.place), self.other_host.code
            driver.click(driver.spot("enter" if top.pad.table else "connect"))
            time.sleep(0.1)
        else:
            self.other_host.send(m.Start())
            time.sleep(0.003)  # Lets the table and its bots answer.


def _name(scene: object) -> str:
    game = f" ({scene.game_ui.game.id})" if isinstance(scene, GameScene) else ""
    return f"{type(scene).__name__}{game}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with TemporaryDirectory() as home:
        isolate(Path(home))
        with closing(Monkey(arguments.seed)) as monkey:
            monkey.run(arguments.events)
    for name, count in monkey.visits.most_common():
        print(f"{count:8} {name}")
    print(f"{arguments.events} events, no exception, and a way out of every screen.")


if __name__ == "__main__":
    main()
