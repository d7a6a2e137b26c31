"""Lets someone in the lobby choose their portrait."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from game.core.portraits import PORTRAITS
from game.table.client.mirror import TableMirror
from game.ui.dialogs import CENTRE, Dialog
from game.ui.graphics.sprites import greyed, sprite
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Text
from game.ui.widgets import paint
from game.ui.widgets.control_base import Control, Look

COLUMNS = 6
PITCH = 42


@dataclass
class PortraitButton(Control):
    """This is a portrait that can be pressed."""

    portrait: str = ""
    colour: str = ""
    chosen: bool = False

    def draw(self, canvas: Surface, look: Look) -> None:
        box = self.rect.move(0, -look.hovered)
        if self.refusal:
            face = greyed(sprite(f"portraits/{self.portrait}"))
            paint.blit(canvas, face, self.rect.center, centre=True)
            return
        paint.portrait(canvas, self.portrait, self.colour, box.topleft)
        if self.chosen or look.hovered:
            paint.glow(canvas, box)


class PortraitPicker(Dialog):
    """Shows every portrait. Those that others at the table have are grey."""

    heading = "Your portrait"

    def __init__(
        self, scene_stack: SceneStack, mirror: TableMirror, seat: int, pick: Callable[[str], None]
    ) -> None:
        super().__init__(scene_stack)
        self._mirror = mirror
        self._pick = pick
        roster = mirror.snapshot.roster()
        self._own, self._colour = roster.portraits[seat], roster.colours[seat]

    def box(self) -> Rect:
        height = len(PORTRAITS) // COLUMNS * PITCH + 32
        return Rect(0, 0, COLUMNS * PITCH + 14, height).move_to(center=CENTRE)

    def controls(self) -> Sequence[Control]:
        roster, box = self._mirror.snapshot.roster(), self.box()
        others = dict(zip(roster.portraits, roster.names, strict=True))
        others.pop(self._own, None)
        first = Rect(box.x + 12, box.y + 28, 32, 32)
        return [
            PortraitButton(
                portrait,
                first.move(index % COLUMNS * PITCH, index // COLUMNS * PITCH),
                partial(self.leave, partial(self._pick, portrait)),
                portrait,
                self._colour,
                portrait == self._own,
                refusal=f"{others[portrait]} has that one." if portrait in others else "",
                sound="click",
            )
            for index, portrait in enumerate(PORTRAITS)
        ]

    def first_focus(self) -> str:
        return self._own

    def prompt(self) -> Text:
        return "Pick a portrait."
