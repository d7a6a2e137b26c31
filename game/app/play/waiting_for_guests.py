"""What is shown in place of a game that may not be seen until a guest is back."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.app.widgets import host_panel
from game.app.widgets.disconnected import ADRIFT, ask_to_drop
from game.ui.graphics.palette import SILVER
from game.ui.scene import Page
from game.ui.text.draw import Text, gold, paragraph
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button, spread
from game.ui.widgets.controls import Control, KeyHint

if TYPE_CHECKING:
    from game.app.table_scene import TableScene

PANEL = Rect(58, 108, 300, 126)
DOOR = Rect(366, 108, 216, 126)


class Waiting(Page):
    heading = "WAITING"

    def __init__(self, session: "TableScene") -> None:
        super().__init__(session.scene_stack)
        self.session = session

    def page_controls(self) -> Sequence[Control]:
        session, box = self.session, self._box()
        row = Rect(box.x + 12, box.bottom - 34, box.width - 24, 24)
        if not session.client.is_host:
            return [Button("leave", row.inflate(-150, 0), session.leave, "Leave")]
        keep, drop = spread(row, 2)
        return [
            Button("leave", keep, session.leave, "Keep for later", "gold"),
            Button("drop", drop, lambda: ask_to_drop(session), "Drop the game", "red"),
            *(host_panel.controls(session, DOOR) if session.join_info else ()),
        ]

    def first_focus(self) -> str:
        return "leave"

    def prompt(self) -> Text:
        if self.session.is_reconnecting:
            return ADRIFT
        names = self.session.snapshot.waiting_for()
        return ["The game goes on as soon as ", gold(names), " presses Continue."]

    def key_hints(self) -> Sequence[KeyHint]:
        return [KeyHint("escape", "Leave", self.back)]

    def back(self) -> None:
        self.session.leave()

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        session, box = self.session, self._box()
        paint.panel(canvas, box, session.game_ui.game.title, style=session.game_ui.colour)
        words = (
            f"Waiting for {session.snapshot.waiting_for()}. Until a guest is back, this game stays "
            "locked, so that nobody can look at the cards or play on behind their back."
        )
        paragraph(canvas, words, Rect(box.x + 12, box.y + 26, box.width - 24, 62), SILVER)
        if session.join_info:
            host_panel.draw(canvas, session.join_info, DOOR)

    def _box(self) -> Rect:
        return PANEL if self.session.client.is_host else PANEL.move_to(centerx=320)
