"""Lets a player send an emote, and shows those that arrive."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.screens.base.screen import SIDE_PANEL
from game.table.client.client import TableClient
from game.table.client.mirror import TableMirror
from game.table.protocol import messages as m
from game.table.protocol.snapshot import EMOTES
from game.ui.dialogs import Choice, Dialog, Menu
from game.ui.graphics.palette import NIGHT, PAPER, VOID
from game.ui.graphics.sprites import sprite
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import BOLD, measure, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Control, KeyHint

EMOTE_SECONDS = 3.0


class EmoteBubbles:
    """Offers the menu of emotes, and draws each beside its seat for a few seconds."""

    def __init__(self, scene_stack: SceneStack, mirror: TableMirror, client: TableClient) -> None:
        self._scene_stack = scene_stack
        self._mirror = mirror
        self._client = client
        self.bubbles: dict[int, tuple[str, float]] = {}

    @property
    def are_offered(self) -> bool:
        return self._mirror.is_public and not self._mirror.is_closed

    def show(self, emote: m.Emote) -> None:
        """Show an emote. It goes in the prompt bar if it has no seat, or a dialog may cover it."""
        scene_stack = self._scene_stack
        if emote.seat is not None:
            self.bubbles[emote.seat] = (emote.emote, scene_stack.time + EMOTE_SECONDS)
        if emote.seat is None or isinstance(scene_stack.top, Dialog):
            scene_stack.toast(emote.line(self._mirror.snapshot))
        scene_stack.sound("emote")

    def update(self) -> None:
        lasting = {
            seat: said for seat, said in self.bubbles.items() if said[1] > self._scene_stack.time
        }
        self._scene_stack.stale |= len(lasting) < len(self.bubbles)
        self.bubbles = lasting

    def key_hints(self, seat: int | None) -> Sequence[KeyHint]:
        return [KeyHint("t", "Say", partial(self.offer, seat))] * self.are_offered

    def buttons(self, seat: int | None, rect: Rect) -> Sequence[Control]:
        offer, tip = partial(self.offer, seat), "Say something to the table."
        return [Button("say", rect, offer, icon="ui/speech", tip=tip)] * self.are_offered

    def offer(self, seat: int | None) -> None:
        """Open the menu for a seat, or for a spectator."""
        choices = (
            Choice(
                words, partial(self._client.send, m.Emote(seat, emote)), icon=f"ui/emote_{emote}"
            )
            for emote, words in EMOTES.items()
        )
        self._scene_stack.open(
            Menu(self._scene_stack, "Say", "Everyone at the table will see it.", *choices)
        )

    def draw(self, canvas: Surface, face_of: Callable[[int], Rect]) -> None:
        for seat, (emote, _) in self.bubbles.items():
            if seat >= len(self._mirror.snapshot.seats):
                continue  # The table has shrunk since.
            face, words = face_of(seat), EMOTES[emote]
            box = Rect(face.right + 3, face.y + 4, measure(words, BOLD) + 32, 22)
            box.y = min(box.y, face.centery - box.height // 2)
            if box.right > (SIDE_PANEL.left if face.left < SIDE_PANEL.left else canvas.width):
                box.right = face.left - 3
            paint.plate(canvas, box.inflate(2, 2), VOID)
            paint.plate(canvas, box, PAPER)
            paint.blit(canvas, sprite(f"ui/emote_{emote}"), (box.x + 12, box.centery), centre=True)
            write(canvas, words, (box.x + 25, box.y + 8), NIGHT, BOLD)
