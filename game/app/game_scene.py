"""Defines the base class of the scenes that show a game's screen."""

import math
from collections.abc import Sequence
from typing import Any

from pygame import Rect, Surface

from game.app.game_log import FullLog
from game.screens.base import alerts
from game.screens.base.game_ui import GameUI, OpenRules
from game.screens.base.playback import Playback
from game.screens.base.screen import GameScreen
from game.table.protocol.snapshot import Roster
from game.ui.graphics.palette import GOLD, PAPER
from game.ui.graphics.sprites import outlined, scaled, sprite
from game.ui.scene import Scene
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Text
from game.ui.widgets import paint
from game.ui.widgets.control_base import Control, KeyHint
from game.ui.widgets.move_sketch import HINTED, Sketch, draw_sketches

BOBS_A_SECOND = 1.5
LARGE_TARGET = 56
ARROW_ROOM = 24


class GameScene(Scene):
    """Passes input and drawing on to a game's screen, for play, lessons and replays."""

    shows_a_game = True

    def __init__(self, scene_stack: SceneStack, game_ui: GameUI, open_rules: OpenRules) -> None:
        super().__init__(scene_stack)
        self.game_ui = game_ui
        self._open_rules = open_rules

    @property
    def playback(self) -> Playback:
        """Return the playback that is on show."""
        return self._playback

    @property
    def screen(self) -> GameScreen[Any]:
        return self.playback.screen

    def show_playback(self, playback: Playback) -> None:
        self._playback = playback

    def new_playback(self, roster: Roster, view: Any, says_you: bool = True) -> Playback:
        screen = self.game_ui.screen()(self.scene_stack, self.game_ui, roster, view)
        screen.says_you, screen.open_log = says_you, self.open_log
        return Playback(screen)

    def controls(self) -> Sequence[Control]:
        return self.screen.controls()

    def first_focus(self) -> str | None:
        return self.screen.first_focus()

    def prompt(self) -> Text:
        return self.screen.prompt()

    def rules_hint(self) -> KeyHint:
        return KeyHint("f1", "Rules", self.open_rules)

    def key(self, name: str) -> bool:
        if name == "l":
            self.open_log()
        return name == "l"

    def open_rules(self) -> None:
        self._open_rules(self.game_ui, self.screen.view.options)

    def open_log(self) -> None:
        self.scene_stack.open(FullLog(self.scene_stack, self.screen))

    def draw(self, canvas: Surface) -> None:
        self.screen.draw(canvas)
        self._draw_alerts(canvas)

    def draw_over(self, canvas: Surface) -> None:
        self.screen.draw_over(canvas)

    @property
    def moving(self) -> bool:
        return self.playback.busy or self.screen.moving

    def skip(self) -> bool:
        return self.playback.skip()

    def cancel(self) -> bool:
        return self.screen.cancel()

    @property
    def row_height(self) -> int:
        return self.screen.row_height

    def scroll(self, rows: int) -> None:
        self.screen.scroll(rows)

    def closed(self) -> None:
        disconnect(self.screen)

    def box_towards(self, move: str) -> Rect | None:
        """Return the box of the control to press next on the way to a move."""
        if not self.screen.legal:
            return None
        wanted = self.screen.next_control(move)
        return next(
            (control.rect for control in self.screen.controls() if control.id == wanted), None
        )

    @property
    def bob(self) -> int:
        """Return how many pixels a pointing arrow is lifted now."""
        if self.scene_stack.settings.reduced_motion:
            return 0
        return round(2 * math.sin(self.scene_stack.time * math.tau * BOBS_A_SECOND))

    def draw_hint(self, canvas: Surface, move: str) -> None:
        """Draw the whole of a legal move, and point at the next press if that lies elsewhere."""
        if (box := self.box_towards(move)) is None:
            return
        sketch = Sketch() if self.screen.sheet_open else self.screen.sketch(move)
        draw_sketches(canvas, (sketch, HINTED), clear_of=[box])
        if box not in sketch.ends:
            self.point_at(canvas, box)

    def point_at(self, canvas: Surface, box: Rect) -> None:
        paint.glow(canvas, box, PAPER, GOLD)
        below = box.top < ARROW_ROOM
        # A small target has close neighbours, which a large arrow would hide.
        times = 2 if box.height >= LARGE_TARGET else 1
        arrow = scaled(sprite("ui/pointer_gold" if below else "ui/pointer_down"), times)
        lift = 6 * times - self.bob
        y = box.bottom + lift if below else box.top - lift
        arrow = outlined(arrow, PAPER)
        paint.blit(canvas, arrow, (box.centerx, y), shadow=2, centre=True)

    def _draw_alerts(self, canvas: Surface) -> None:
        screen, beat = self.screen, self.screen.beat
        reader = screen.view.seat if screen.says_you else None
        alerts.draw_alerts(canvas, screen.alerts, reader)
        if beat and beat.alert:
            progress = min(1, beat.progress)
            if not screen.calm:
                alerts.draw_rings_closing(canvas, beat.alert, reader, progress)
            if beat.alert.kind.headline and not screen.sheet_open:
                alerts.draw_banner(canvas, beat.alert, reader, None if screen.calm else progress)


def disconnect(screen: GameScreen[Any]) -> None:
    """Take a scene's callbacks back from its screen, so that both are freed as the scene closes."""
    screen.submit, screen.open_log = lambda move: None, lambda: None
