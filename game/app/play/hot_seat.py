"""Lets several people play at one screen, with a curtain that hides the cards between them."""

from dataclasses import replace
from typing import Any

from pygame import Rect, Surface

from game.app.play.seat_playbacks import SeatPlaybacks
from game.app.widgets.icons import large_portrait
from game.core.views import Event
from game.screens.base.card_table import CLOSE_SHEET
from game.screens.base.playback import Playback
from game.screens.base.screen import Beat, GameScreen
from game.table.client.mirror import TableMirror
from game.table.client_notices import GameUpdate
from game.ui.graphics.palette import LILAC, SILVER, VOID
from game.ui.graphics.sprites import background, sprite
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Text, gold, title, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Control

LIFT = "lift"
PANEL = Rect(170, 96, 300, 186)
DELAY = 0.7
"""How long a player sees their own move before the curtain falls."""


class SharedPlayback(Playback):
    """Halts where a deal begins, even when skipped, until it is told to `go_on`."""

    def __init__(self, screen: GameScreen[Any]) -> None:
        super().__init__(screen)
        self.halted = False
        self.too_late = False
        """The secret had no beat to halt before, so the screen is not fit to be seen."""
        self._deal: Event | None = None
        self._next_beat: Beat | None = None

    @property
    def busy(self) -> bool:
        return super().busy and not self.halted

    def add(self, game_update: GameUpdate) -> None:
        if game_update.recap:
            self.go_on()
        elif self._deal is None:
            self._deal = deal_in(self.screen.view.seat, game_update)
        super().add(game_update)

    def go_on(self) -> None:
        """Resume the playback, now that the seat has the screen to itself."""
        if self.halted:
            self.screen.beat = self._next_beat
        self.halted, self._deal = False, None

    def _advance(self) -> Beat | None:
        beat, screen = super()._advance(), self.screen
        if self._deal is None:
            if beat and beat.waits:  # Everyone read these scores before the curtain.
                screen.sheet_open = False
            return beat
        self.too_late = any(event is self._deal for event in screen.log)
        if self.too_late or (beat and beat.event is self._deal):
            self.halted, self._next_beat, screen.beat = True, beat, None
        return screen.beat


def deal_in(seat: int | None, game_update: GameUpdate) -> Event | None:
    """Return the event with which a deal begins in a seat's share of a step, if there is one."""
    return next((e for e in game_update.seat_updates[seat].events if e.begins_deal), None)


class Curtain:
    """Hides the screen while it is passed to the next person, and switches to their seat."""

    def __init__(
        self, scene_stack: SceneStack, mirror: TableMirror, playbacks: SeatPlaybacks
    ) -> None:
        self._scene_stack = scene_stack
        self._mirror = mirror
        self._playbacks = playbacks
        self.is_down = False
        self._sheet_in_front = False
        """The scores of the last deal, for everyone to read before the next."""

    def drop(self) -> None:
        """Drop the curtain.

        Whoever has the screen keeps it, unless only someone else owes a move.
        """
        waiting = self._mirror.next_at_screen(self._playbacks.seat)
        self._drop_for(self._playbacks.seat if waiting is None else waiting)

    def drop_if_due(self, idle_seconds: float) -> None:
        """Drop the curtain for a new deal, or for the next person once the screen has been idle."""
        playback, screen = self._playbacks.current, self._playbacks.screen
        if self.is_down or not isinstance(playback, SharedPlayback):
            return
        if not playback.halted:
            waiting = self._mirror.next_at_screen(self._playbacks.seat)
            if idle_seconds > DELAY and waiting not in (None, self._playbacks.seat):
                self._drop_for(waiting)
        elif screen.sheet_open and not (screen.shows_own_hand or playback.too_late):
            self._drop_for(self._playbacks.seat)
            self._sheet_in_front = True
        else:
            self.drop()

    def controls(self) -> list[Control]:
        if self._sheet_in_front:
            buttons = (c for c in self._playbacks.screen.controls() if c.id == CLOSE_SHEET)
            return [replace(button, id=LIFT, press=self._put_sheet_away) for button in buttons]
        box = Rect(0, 0, 170, 30).move_to(midbottom=(PANEL.centerx, PANEL.bottom - 12))
        return [Button(LIFT, box, self._lift, "Show my cards", "gold", icon="ui/eye")]

    def prompt(self) -> Text:
        screen = self._playbacks.screen
        if self._sheet_in_front:
            return ["Everyone may look. Read the scores, then press ", gold("Carry on"), "."]
        name = screen.names[screen.near]
        return ["Pass the screen to ", gold(name), ". Everyone else, look away."]

    def draw(self, canvas: Surface) -> None:
        screen = self._playbacks.screen
        if self._sheet_in_front:
            screen.draw(canvas)
            return
        roster, seat = screen.roster, screen.near
        colour = roster.colours[seat]
        canvas.blit(background("swirl"))
        for x, y in ((60, 150), (104, 176), (494, 176), (538, 150)):
            paint.blit(canvas, sprite(f"ui/back_{colour}_42x58"), (x, y), shadow=4)
        paint.blit(canvas, sprite("ui/emblem_large"), (320, 44), shadow=3, centre=True)
        write(canvas, "No peeking", (320, 72), LILAC, align="centre", shadow=VOID)
        paint.panel(canvas, PANEL, style=colour)
        face = large_portrait(roster.portraits[seat], colour)
        canvas.blit(face, (PANEL.centerx - 32, PANEL.y + 14))
        caption = "Next to play" if self._mirror.owes_a_move(seat) else "First to look"
        write(canvas, caption, (320, PANEL.y + 90), SILVER, align="centre")
        name = roster.names[seat].upper()
        title(canvas, name, (320, PANEL.y + 108), colour, align="centre", width=PANEL.width - 20)

    def _drop_for(self, seat: int | None) -> None:
        self._playbacks.seat, self.is_down, self._sheet_in_front = seat, True, False
        self._scene_stack.wants_attention = True
        self._scene_stack.restart()

    def _put_sheet_away(self) -> None:
        self._playbacks.screen.cancel()
        self.drop()

    def _lift(self) -> None:
        self.is_down, playback = False, self._playbacks.current
        assert isinstance(playback, SharedPlayback)
        playback.go_on()
        self._scene_stack.restart()
