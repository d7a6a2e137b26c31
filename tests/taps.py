"""Finds where a finger must tap to make a move, from nothing but the seat's view.

The taps are tried on a copy of the seat's screen, which needs no window. So they also work on a
screen that a test can't look into, such as a phone's.
"""

from contextlib import closing
from typing import NamedTuple

from game.app.game_scene import GameScene
from game.app.replay.record_cursor import roster_from
from game.match import game_of
from game.screens import GAME_UIS
from game.screens.wizard.input import END_TURN, READING_TIME, STRAY_PRESS
from game.store import Store
from game.table.client_notices import GameUpdate, SeatUpdate
from game.table.protocol.messages import Turn
from game.ui.input.intents import Touch
from game.ui.input_router import InputRouter
from game.ui.scene_stack import SETTLE_SECONDS, SceneStack
from tools.app_driver import MOST_PRESSES, free_point

MARGIN = 0.05


class Tap(NamedTuple):
    point: tuple[int, int]
    """A pixel of the canvas."""
    pause: float
    """The seconds to wait first, since a press that comes too soon is taken for a stray one."""


def taps_for(view, legal, move, sheet_open=False):
    """Returns the taps that make a legal move, on a screen at rest with nothing picked.

    `sheet_open` says that a score sheet waits to be put away. A setup in Rai-Net is the one that
    the screen has shuffled, and a deck in Wizard Poker must be a starter.
    """
    with closing(Store()) as store:
        scene_stack = SceneStack(store)
        scene_stack.sound = lambda name: None
        scene_stack.focus.by_touch = True
        screen, made = _show(scene_stack, view, legal), []
        screen.submit, screen.sheet_open = made.append, sheet_open
        router, taps = InputRouter(scene_stack), []
        while not made:
            assert len(taps) < MOST_PRESSES, f"no taps lead to {move!r}: {scene_stack.refusal}"
            name = "ready" if move.startswith("setup ") else screen.next_control(move)
            tap = Tap(free_point(router.controls(), name), _pause(name, taps))
            scene_stack.time += tap.pause
            for phase in ("down", "up"):
                router.handle(Touch(phase, tap.point))
            taps.append(tap)
        return taps


def _show(scene_stack, view, legal):
    scene = GameScene(scene_stack, GAME_UIS[game_of(view).id], lambda *_: None)
    scene.show_playback(scene.new_playback(roster_from((), len(view.scores)), view))
    update = SeatUpdate(view, (), tuple(legal), Turn(0, view.seat, 0))
    scene.playback.add(GameUpdate(0, 0, {view.seat: update}, recap=True))
    scene_stack.open(scene)
    return scene.screen


def _pause(name, earlier):
    if name == END_TURN:
        return READING_TIME + MARGIN if earlier else STRAY_PRESS + MARGIN
    return SETTLE_SECONDS + MARGIN
