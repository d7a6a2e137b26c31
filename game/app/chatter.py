"""What a table says during a game besides its moves: emotes, and who has dropped out."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import Rect, Surface

from game.screens.screen import GameScreen
from game.table import messages as m
from game.table.room import EMOTES
from game.ui import paint
from game.ui.controls import Hint
from game.ui.dialogs import Choice, Menu
from game.ui.palette import CRIMSON, NIGHT, PAPER, VOID
from game.ui.sprites import sprite
from game.ui.text import BOLD, measure, write

if TYPE_CHECKING:
    from game.app.session import Session

EMOTE_SECONDS = 3.0


class Chatter:
    def __init__(self, session: "Session") -> None:
        self._session = session
        self._stage = session.stage
        self._bubbles: dict[int, tuple[str, float]] = {}

    def show(self, emote: m.Emote) -> None:
        self._bubbles[emote.seat] = (emote.emote, self._stage.time + EMOTE_SECONDS)
        self._stage.sound("emote")

    def update(self) -> None:
        lasting = {seat: said for seat, said in self._bubbles.items() if said[1] > self._stage.time}
        self._stage.stale |= len(lasting) < len(self._bubbles)
        self._bubbles = lasting

    def hints(self, seat: int | None) -> Sequence[Hint]:
        if seat is None or not self._session.sitting.is_public:
            return ()
        return [Hint("t", "Say", partial(self.offer, seat))]

    def offer(self, seat: int) -> None:
        choices = (
            Choice(
                words, partial(self._session.send, m.Emote(seat, emote)), icon=f"ui/emote_{emote}"
            )
            for emote, words in EMOTES.items()
        )
        self._stage.open(Menu(self._stage, "Say", "Everyone at the table will see it.", *choices))

    def draw(self, canvas: Surface, screen: GameScreen[Any]) -> None:
        session = self._session
        unlinked = session.own_seats if session.adrift else session.room.awaited
        for seat in unlinked if session.room.phase == "playing" else ():
            badge = screen.seat_area(seat).move_to(size=(24, 16)).move(4, 8)
            paint.plate(canvas, badge.inflate(2, 2), PAPER)
            paint.plate(canvas, badge, CRIMSON)
            paint.blit(canvas, sprite("ui/unplugged"), badge.center, centre=True)
        for seat, (emote, _) in self._bubbles.items():
            face, words = screen.seat_area(seat), EMOTES[emote]
            box = Rect(face.right + 3, face.y + 4, measure(words, BOLD) + 32, 22)
            if box.right > canvas.width:
                box.right = face.left - 3
            paint.plate(canvas, box.inflate(2, 2), VOID)
            paint.plate(canvas, box, PAPER)
            paint.blit(canvas, sprite(f"ui/emote_{emote}"), (box.x + 12, box.centery), centre=True)
            write(canvas, words, (box.x + 25, box.y + 8), NIGHT, BOLD)


def link_trouble(session: "Session") -> str:
    room = session.room
    if session.adrift:
        return "The link to the table is lost. Reconnecting..."
    if room.phase != "playing" or not room.awaited:
        return ""
    seat = room.awaited[0]
    if room.seats[seat].is_open and not session.own_seats:
        return "A seat is open. To take it, see Menu, Table."
    who = "A seat is open" if room.seats[seat].is_open else f"{room.roster().names[seat]} is away"
    return f"{who}. Wait, or see Menu, Table." if session.sitting.is_host else f"{who}."
