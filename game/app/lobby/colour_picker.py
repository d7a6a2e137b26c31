"""Lets someone in the lobby choose their colour."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from game.table.client.mirror import TableMirror
from game.table.protocol.snapshot import COLOURS, Seat
from game.ui.dialogs import CENTRE, Dialog
from game.ui.graphics.palette import GOLD, PAPER, PLAYER_RAMPS, VOID
from game.ui.graphics.sprites import sprite
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Text
from game.ui.widgets import paint
from game.ui.widgets.buttons import spread
from game.ui.widgets.control_base import Control, Look

Pick = Callable[[str], object]


@dataclass
class Swatch(Control):
    """This is a button that picks one colour."""

    colour: str = ""
    chosen: bool = False

    def draw(self, canvas: Surface, look: Look) -> None:
        ramp = PLAYER_RAMPS[self.colour]
        box = self.rect.inflate(-2, -8 if self.refusal else 0).move(
            0, -(look.hovered or self.chosen)
        )
        paint.plate(
            canvas, box.inflate(2, 2), PAPER if self.chosen else GOLD if look.hovered else VOID
        )
        paint.plate(canvas, box, ramp.low)
        if not self.refusal:
            paint.plate(canvas, (box.x, box.y, box.width, box.height - 3), ramp.mid)
            canvas.fill(ramp.high, (box.x + 1, box.y, box.width - 2, 1))
        if self.chosen:
            paint.blit(canvas, sprite("ui/tick"), box.center, centre=True)


def swatches(seats: Sequence[Seat], number: int, row: Rect, gap: int, pick: Pick) -> list[Control]:
    """Make a row of buttons for a seat's colour. Those that others have are refused."""
    wearers = {seat.colour: seat.person.name for seat in seats if seat.person}
    controls: list[Control] = []
    for colour, box in zip(COLOURS, spread(row, len(COLOURS), gap), strict=True):
        chosen = seats[number].colour == colour
        swatch = Swatch(f"{colour} {number}", box, partial(pick, colour), colour, chosen)
        swatch.sound = "click"
        if colour in wearers and not chosen:
            swatch.refusal = f"{wearers[colour]} has {colour}. Pick another colour."
        controls.append(swatch)
    return controls


class ColourPicker(Dialog):
    """Shows the colours large enough for a thumb."""

    heading = "Your colour"

    def __init__(self, scene_stack: SceneStack, mirror: TableMirror, seat: int, pick: Pick) -> None:
        super().__init__(scene_stack)
        self._mirror = mirror
        self._seat = seat
        self._pick = pick

    def box(self) -> Rect:
        return Rect(0, 0, 400, 84).move_to(center=CENTRE)

    def controls(self) -> Sequence[Control]:
        if self._seat not in self._mirror.own_seats:
            return ()  # The host has changed the table since this opened.
        box = self.box()
        row = Rect(box.x + 12, box.y + 28, box.width - 24, 44)
        return swatches(self._mirror.snapshot.seats, self._seat, row, 6, self._choose)

    def prompt(self) -> Text:
        return "Pick a colour."

    def _choose(self, colour: str) -> None:
        self.leave(partial(self._pick, colour))
