"""What hides the cards while a shared screen changes hands."""

from dataclasses import replace
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.app.sharing import SharedPlayback
from game.app.widgets.icons import large_portrait
from game.screens.base.card_table import CLOSE_SHEET, CardTableScreen
from game.screens.base.playback import Playback
from game.ui.graphics.palette import LILAC, SILVER, VOID
from game.ui.graphics.sprites import background, sprite
from game.ui.text.draw import Text, gold, title, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button
from game.ui.widgets.controls import Control

if TYPE_CHECKING:
    from game.app.play.scene import Play

LIFT = "lift"
PANEL = Rect(170, 96, 300, 186)
DELAY = 0.7
"""How long a player sees their own move before the curtain falls."""


class Curtain:
    def __init__(self, play: "Play") -> None:
        self._play = play
        self.is_down = False
        self._sheet_in_front = False
        """The scores of the last deal, for everyone to read before the next."""

    def drop(self) -> None:
        """Whoever is at the screen keeps it, unless only someone else here owes a move."""
        play = self._play
        waiting = None if self._owes_a_move(play.seat) else self._next_at_screen()
        self._drop_for(waiting or play.playback)

    def drop_if_due(self, rested: float) -> None:
        """For a new deal, or for the next person once the screen has rested long enough."""
        playback, screen = self._play.playback, self._play.screen
        if self.is_down or not isinstance(playback, SharedPlayback):
            return
        if not playback.halted:
            if rested > DELAY and (waiting := self._next_at_screen()):
                self._drop_for(waiting)
        elif (
            isinstance(screen, CardTableScreen)
            and screen.sheet_open
            and not (screen.hand(screen.near) or playback.too_late)
        ):
            self._drop_for(playback)
            self._sheet_in_front = True
        else:
            self.drop()

    def controls(self) -> list[Control]:
        if self._sheet_in_front:
            buttons = (c for c in self._play.screen.controls() if c.id == CLOSE_SHEET)
            return [replace(button, id=LIFT, press=self._put_sheet_away) for button in buttons]
        box = Rect(0, 0, 170, 30).move_to(midbottom=(PANEL.centerx, PANEL.bottom - 12))
        return [Button(LIFT, box, self._lift, "Show my cards", "gold", icon="ui/eye")]

    def prompt(self) -> Text:
        screen = self._play.screen
        if self._sheet_in_front:
            return ["Everyone may look. Read the scores, then press ", gold("Carry on"), "."]
        name = screen.names[screen.near]
        return ["Pass the screen to ", gold(name), ". Everyone else, look away."]

    def draw(self, canvas: Surface) -> None:
        screen = self._play.screen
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
        caption = "Next to play" if self._owes_a_move(seat) else "First to look"
        write(canvas, caption, (320, PANEL.y + 90), SILVER, align="centre")
        name = roster.names[seat].upper()
        title(canvas, name, (320, PANEL.y + 108), colour, align="centre", width=PANEL.width - 20)

    def _owes_a_move(self, seat: int | None) -> bool:
        turn = self._play.latest.sights[seat].turn
        return turn is not None and not self._play.session.room.seats[turn.seat].is_given_up

    def _next_at_screen(self) -> Playback | None:
        """Someone else at this computer who owes a move."""
        play = self._play
        others = (seat for seat in play.playbacks if seat != play.seat)
        return next((play.playbacks[seat] for seat in others if self._owes_a_move(seat)), None)

    def _drop_for(self, waiting: Playback) -> None:
        play = self._play
        play.playback, self.is_down, self._sheet_in_front = waiting, True, False
        play.stage.wants_attention = True
        play.stage.restart()

    def _put_sheet_away(self) -> None:
        self._play.screen.cancel()
        self.drop()

    def _lift(self) -> None:
        self.is_down, playback = False, self._play.playback
        assert isinstance(playback, SharedPlayback)
        playback.go_on()
        self._play.stage.restart()
