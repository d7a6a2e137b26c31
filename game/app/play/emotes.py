"""Lets a player send an emote, and shows those that arrive."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import Rect, Surface

from game.screens.base.screen import GameScreen
from game.table.client.client import TableClient
from game.table.client.mirror import TableMirror
from game.table.protocol import messages as m
from game.table.protocol.snapshot import EMOTES
from game.ui.dialogs import Choice, Menu
from game.ui.graphics.palette import NIGHT, PAPER, VOID
from game.ui.graphics.sprites import sprite
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import BOLD, measure, write
from game.ui.widgets import paint
from game.ui.widgets.controls import KeyHint

EMOTE_SECONDS = 3.0


class EmoteBubbles:
    """Offers the menu of emotes, and draws each beside its seat for a few seconds."""

    def __init__(self, scene_stack: SceneStack, mirror: TableMirror, client: TableClient) -> None:
        self._scene_stack = scene_stack
        self._mirror = mirror
        self._client = client
        self._bubbles: dict[int, tuple[str, float]] = {}

    def show(self, emote: m.Emote) -> None:
        if emote.seat is None:
            self._scene_stack.toast(
                f"{emote.speaker(self._mirror.snapshot)}: {EMOTES[emote.emote]}"
            )
        else:
            self._bubbles[emote.seat] = (emote.emote, self._scene_stack.time + EMOTE_SECONDS)
        self._scene_stack.sound("emote")

    def update(self) -> None:
        lasting = {
            seat: said for seat, said in self._bubbles.items() if said[1] > self._scene_stack.time
        }
        self._scene_stack.stale |= len(lasting) < len(self._bubbles)
        self._bubbles = lasting

    def key_hints(self, seat: int | None) -> Sequence[KeyHint]:
        if seat is None or not self._mirror.is_public:
            return ()
        return [KeyHint("t", "Say", partial(self.offer, seat))]

    def offer(self, seat: int) -> None:
        choices = (
            Choice(
                words, partial(self._client.send, m.Emote(seat, emote)), icon=f"ui/emote_{emote}"
            )
            for emote, words in EMOTES.items()
        )
        self._scene_stack.open(
            Menu(self._scene_stack, "Say", "Everyone at the table will see it.", *choices)
        )

    def draw(self, canvas: Surface, screen: GameScreen[Any]) -> None:
        for seat, (emote, _) in self._bubbles.items():
            face, words = screen.seat_area(seat), EMOTES[emote]
            box = Rect(face.right + 3, face.y + 4, measure(words, BOLD) + 32, 22)
            if box.right > canvas.width:
                box.right = face.left - 3
            paint.plate(canvas, box.inflate(2, 2), VOID)
            paint.plate(canvas, box, PAPER)
            paint.blit(canvas, sprite(f"ui/emote_{emote}"), (box.x + 12, box.centery), centre=True)
            write(canvas, words, (box.x + 25, box.y + 8), NIGHT, BOLD)
