"""Shows a page in place of a game that may not be seen until a guest is back."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.app.table_context import TableContext
from game.app.widgets import host_panel, phone_panel
from game.app.widgets.disconnected import RECONNECTING, ask_to_drop
from game.ui.graphics.palette import SILVER
from game.ui.scene import Page
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Text, gold, paragraph
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button, spread
from game.ui.widgets.control_base import Control, KeyHint

PANEL = Rect(58, 108, 300, 126)
HOST_PANEL = Rect(366, 108, 216, 126)


class WaitingForGuests(Page):
    """Says whom the game waits for, and offers to leave or to drop it."""

    heading = "WAITING"

    def __init__(self, scene_stack: SceneStack, table: TableContext) -> None:
        super().__init__(scene_stack)
        self.table, self.mirror, self.client = table, table.mirror, table.client

    def page_controls(self) -> Sequence[Control]:
        box = self._box()
        row = Rect(box.x + 12, box.bottom - 34, box.width - 24, 24)
        if not self.mirror.is_host:
            return [Button("leave", row.inflate(-150, 0), self.table.leave, "Leave")]
        keep, drop = spread(row, 2)
        return [
            Button("leave", keep, self.table.leave, "Keep for later", "gold"),
            Button(
                "drop",
                drop,
                partial(ask_to_drop, self.scene_stack, self.client),
                "Drop the game",
                "red",
            ),
            *host_panel.controls(self.scene_stack, self.client, self.mirror.join_info, HOST_PANEL),
            *phone_panel.dialog_button(self.scene_stack, self.mirror, self.client, HOST_PANEL),
        ]

    def first_focus(self) -> str:
        return "leave"

    def prompt(self) -> Text:
        if self.mirror.is_reconnecting:
            return RECONNECTING
        names = self.mirror.snapshot.waiting_for()
        return ["The game goes on as soon as ", gold(names), " presses Continue."]

    def key_hints(self) -> Sequence[KeyHint]:
        return [KeyHint("escape", "Leave", self.back)]

    def back(self) -> None:
        self.table.leave()

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        box = self._box()
        paint.panel(canvas, box, self.table.game_ui.game.title, style=self.table.game_ui.colour)
        words = (
            f"Waiting for {self.mirror.snapshot.waiting_for()}. Until a guest is back, this game "
            "stays locked, so that nobody can look at the cards or play on behind their back."
        )
        paragraph(canvas, words, Rect(box.x + 12, box.y + 26, box.width - 24, 62), SILVER)
        if self.mirror.join_info:
            host_panel.draw(canvas, self.mirror.join_info, HOST_PANEL)

    def _box(self) -> Rect:
        return PANEL if self.mirror.is_host else PANEL.move_to(centerx=320)
