"""Looks over a phone player's shoulder, and writes down what they would touch next.

A test can't read pixels as a person does. So this runs in place of a phone's usual program, starts
that program, and reports after each frame. It never touches anything itself.

`python -m tools.phone_rig.observer ARGUMENTS` is the `facedown` command, with phones observed.
"""

import os
import sys
import zlib
from pathlib import Path
from typing import Any
from unittest.mock import patch

import msgspec
import pygame
from msgspec import Struct

from game import Player, bot, cli
from game.app.phone import main
from game.app.phone.app import PhoneApp
from game.app.play.scene import PlayScene
from game.screens.base.card_table import CLOSE_SHEET
from game.store import data_folder
from game.table.phones import page_messages as page
from game.table.phones import process
from game.table.phones.pipe import Setup
from game.ui.scene_stack import SETTLE_SECONDS
from game.ui.text.draw import plain
from game.ui.touch_router import control_near
from game.ui.widgets.control_base import Control

PROGRAM = "tools.phone_rig.observer:run"
SPEED = "PHONE_RIG_SPEED"
"""The variable that holds the phones' animation speed, if it is not to be the usual one."""


class Report(Struct, frozen=True):
    """Describes a phone's screen after one frame."""

    process: int = 0
    lifts: int = 0
    """How many times a finger has been lifted."""
    scene: str = ""
    prompt: str = ""
    step: int = -1
    is_settled: bool = False
    """Whether the scene has been open for long enough to take a tap."""
    spots: dict[str, tuple[int, int]] = {}
    advice: str = ""
    """The control that leads on towards a move, while one is owed."""
    checksum: int | None = None
    """Of the canvas as RGB, while nothing on it moves."""


def read_report(home: Path, name: str) -> Report:
    """Return the latest whole report on the phone of the player with that name."""
    try:
        return msgspec.json.decode(_report_path(home, name).read_bytes(), type=Report)
    except (OSError, msgspec.DecodeError):
        return Report()


def run(setup: Setup, connection: Any) -> None:
    observer, step, touch = Observer(setup.name), PhoneApp.step, PhoneApp.touch

    def observed_step(app: PhoneApp, seconds: float) -> None:
        step(app, seconds)
        observer.report(app)

    def observed_touch(app: PhoneApp, message: page.Touch) -> None:
        touch(app, message)
        observer.lifts += message.phase == "up"

    with patch.multiple(PhoneApp, step=observed_step, touch=observed_touch):
        main.run(setup, connection)


class Observer:
    """Chooses moves as the `easy` bot would, and writes each new report to the data folder."""

    def __init__(self, name: str) -> None:
        self.lifts = 0
        self._path = _report_path(data_folder(), name)
        self._written = Report()
        self._bots: dict[str, Player] = {}
        self._choice: tuple[object, str] = (None, "")

    def report(self, app: PhoneApp) -> None:
        scene_stack, mirror = app.scene_stack, app.table.mirror
        if (speed := os.environ.get(SPEED)) and scene_stack.settings.animation_speed != speed:
            scene_stack.store.settings.change(animation_speed=speed)
        if not app.is_open:
            return
        top = scene_stack.top
        is_moving = isinstance(top, PlayScene) and top.playback.busy and not top.playback.held
        controls = [] if is_moving else list(app.router.controls().values())
        report = Report(
            process=os.getpid(),
            lifts=self.lifts,
            scene=type(top).__name__,
            prompt=plain(scene_stack.refusal[0] if scene_stack.refusal else top.prompt()),
            step=mirror.latest.step if mirror.seat_updates else -1,
            is_settled=scene_stack.time > scene_stack.changed_at + SETTLE_SECONDS,
            spots={each.id: spot for each in controls if (spot := _spot(each, controls))},
            advice=self._advice(top) if isinstance(top, PlayScene) else "",
            checksum=None if app.router.needs_frame else checksum(app.canvas),
        )
        if report != self._written:
            self._written = report
            self._path.write_bytes(msgspec.json.encode(report))

    def _advice(self, play: PlayScene) -> str:
        screen, game = play.screen, play.game_ui.game.id
        if play.playback.held:
            return CLOSE_SHEET
        is_new = play.scene_stack.time <= screen.turn_began + SETTLE_SECONDS
        if play.playback.busy or not screen.legal or is_new:
            return ""
        if self._choice[0] != play.playback.turn:
            player = self._bots.setdefault(game, bot(game, "easy", seed=1))
            self._choice = play.playback.turn, player.choose(screen.view, list(screen.legal))
        return screen.next_control(self._choice[1])


def checksum(canvas: pygame.Surface) -> int:
    return zlib.crc32(pygame.image.tobytes(canvas, "RGB"))


def _report_path(home: Path, name: str) -> Path:
    return home.parent / f"report-{name.encode().hex()}.json"


def _spot(control: Control, controls: list[Control]) -> tuple[int, int] | None:
    """Return a point at which a tap goes to the control, even if it is a pixel or two out."""
    box = control.rect
    grid = ((x, y) for y in range(box.top, box.bottom, 4) for x in range(box.left, box.right, 4))
    for x, y in (box.center, *grid) if box else ():
        if all(control_near(controls, (x + off, y + off)) is control for off in (0, -2, 2)):
            return x, y
    return None


if __name__ == "__main__":
    process.PROGRAM = PROGRAM
    sys.exit(cli.main())
