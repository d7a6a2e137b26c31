"""A stay at one table. It hears the table, and opens the lobby or the game above itself."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.app.lobby.lobby import Lobby
from game.app.play.scene import Play
from game.app.play.waiting_for_guests import Waiting
from game.screens import FRONTS
from game.screens.base.game_ui import Front
from game.table.client.client import Sitting
from game.table.client.protocol import NONSENSE
from game.table.notices import (
    Adrift,
    Doorway,
    Ended,
    Happening,
    Notice,
    Remark,
    Result,
    Seated,
    SharedIdentity,
)
from game.table.protocol import messages as m
from game.table.protocol.snapshot import HOST, Room
from game.ui.dialogs import Choice, Message
from game.ui.graphics.palette import SILVER
from game.ui.scene import Scene
from game.ui.scene_stack import Stage
from game.ui.text.draw import Text, paragraph
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button
from game.ui.widgets.controls import Control

WAITING = Rect(170, 120, 300, 100)
NOTICES_PER_FRAME = 200


class Session(Scene):
    overlay = True
    keeps_awake = True

    def __init__(self, stage: Stage, sitting: Sitting, start: bool = False) -> None:
        """`start` skips the lobby."""
        super().__init__(stage)
        self.sitting = sitting
        self.excuse = "" if sitting.is_host else NONSENSE
        self.member = HOST
        self.doorway: Doorway | None = None
        self.adrift = False
        self.result: Result | None = None
        self._room: Room | None = None
        self._start = start
        self._messages: list[Message] = []
        """They wait for a scene to lie on."""
        self._showing: Lobby | Play | Waiting | None = None
        self._game_shown = ""

    @property
    def room(self) -> Room:
        assert self._room
        return self._room

    @property
    def front(self) -> Front:
        return FRONTS[self.room.game]

    @property
    def own_seats(self) -> tuple[int, ...]:
        return self.room.seats_of(self.member)

    @property
    def is_solo(self) -> bool:
        return not self.sitting.is_public and len(self.own_seats) == 1

    def send(self, message: m.ToTable) -> None:
        self.sitting.send(message)

    def leave(self) -> None:
        self.stage.close(self)

    def update(self, seconds: float) -> None:
        for _ in range(NOTICES_PER_FRAME):
            if self not in self.stage.scenes or (notice := self.sitting.poll()) is None:
                return
            self.hear(notice)

    def hear(self, notice: Notice) -> None:
        self.stage.stale = True
        play = self._showing if isinstance(self._showing, Play) else None
        match notice:
            case Seated(member):
                if self.adrift:
                    self.stage.toast("You are back at the table.")
                self.member, self.adrift = member, False
            case Adrift():
                self.adrift = True
            case Doorway():
                self.doorway = notice
            case Room():
                self._enter(notice)
            case Happening() if play and play.continues_with(notice):
                play.see(notice)
            case Happening():
                self.result, self._game_shown = None, self.room.game_id
                self._show(Play(self, notice))
            case Result():
                self.result = notice
            case Remark(text):
                self._messages.append(Message(self.stage, "From the host", text))
            case SharedIdentity():
                renew = Choice("New identity", self.sitting.take_new_identity, "blue")
                choices = Choice("Not now", kind="gold"), renew
                self._messages.append(
                    Message(self.stage, "One player twice", notice.text, *choices)
                )
            case m.Refused(reason, turn):
                self.stage.refuse(reason)
                if play and turn:
                    play.refused(turn)
            case m.Emote() | m.ClockReading() if play:
                play.hear(notice)
            case Ended(reason) if play and self.result:
                self.stage.toast(reason)
                play.table_closed = True
            case Ended(reason):
                below = self.stage.scenes[self.stage.scenes.index(self) - 1]
                self.stage.replace_above(below, Message(self.stage, "The table is closed", reason))
        while self._messages and (self._showing or isinstance(notice, Ended)):
            self.stage.open(self._messages.pop())

    def closed(self) -> None:
        self.stage.finish_before_exit(self.sitting.close())

    @property
    def moving(self) -> bool:
        return self._showing is None

    def controls(self) -> Sequence[Control]:
        if self.sitting.is_host:
            return ()
        cancel = Rect(0, 0, 100, 24).move_to(midbottom=(WAITING.centerx, WAITING.bottom - 10))
        return [Button("cancel", cancel, self.leave, "Cancel")]

    def first_focus(self) -> str:
        return "cancel"

    def prompt(self) -> Text:
        return "Opening the table..." if self.sitting.is_host else "Waiting for the table."

    def draw(self, canvas: Surface) -> None:
        if not self.sitting.is_host:
            paint.veil(canvas)
            paint.panel(canvas, WAITING, "Looking for the table", style="gold")
            paint.spinner(canvas, (WAITING.right - 14, WAITING.y + 9), self.stage.time)
            words = (
                "You will be seated as soon as the host has it open. They find it under Continue."
            )
            paragraph(canvas, words, WAITING.inflate(-24, -52), SILVER)

    def _enter(self, room: Room) -> None:
        before, self._room = self._room, room
        if before and self.sitting.is_public:
            self._announce(before, room)
        is_hidden = room.stands_still and room.game_id != self._game_shown
        if is_hidden and not isinstance(self._showing, Waiting):
            self._show(Waiting(self))
        if room.phase != "lobby":
            return
        if self._start and room.can_start:
            self._start = False
            self.send(m.Start())
        elif not isinstance(self._showing, Lobby):
            self._show(Lobby(self))

    def _announce(self, before: Room, room: Room) -> None:
        if news := " ".join(room.news_since(before)):
            self.stage.toast(news)
        present = [
            sum(bool(seat.person) and not seat.away for seat in state.seats) + len(state.watchers)
            for state in (before, room)
        ]
        if present[0] != present[1]:
            self.stage.sound("join" if present[1] > present[0] else "leave")
            self.stage.wants_attention = True

    def _show(self, scene: Lobby | Play | Waiting) -> None:
        self._showing = scene
        self.stage.replace_above(self, scene)
