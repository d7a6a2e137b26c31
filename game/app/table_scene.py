"""Connects the window to one table, for as long as the player stays there."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace

from pygame import Rect, Surface

from game.app.lobby.lobby import Lobby
from game.app.play.private_notes import SeatNotes
from game.app.play.scene import PlayScene
from game.app.play.waiting_for_guests import WaitingForGuests
from game.app.table_context import TableContext, TableNavigation
from game.app.widgets.phone_panel import claim_question
from game.table.client.client import TableClient
from game.table.client.local import LocalClient
from game.table.client.mirror import TableMirror
from game.table.client_notices import (
    Connected,
    Ended,
    GameUpdate,
    Info,
    JoinInfo,
    Notice,
    Result,
    SharedIdentity,
)
from game.table.errors import PROTOCOL_ERROR
from game.table.protocol import messages as m
from game.table.protocol.snapshot import TableSnapshot
from game.ui.dialogs import Choice, Message
from game.ui.graphics.palette import SILVER
from game.ui.scene import Scene
from game.ui.scene_interface import BaseScene
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Text, paragraph
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Control

WAITING = Rect(170, 120, 300, 100)
NOTICES_PER_FRAME = 200


class TableScene(Scene):
    """Applies the client's notices to the mirror, and opens the lobby or the game above itself."""

    overlay = True
    keeps_awake = True

    def __init__(
        self,
        scene_stack: SceneStack,
        client: TableClient,
        navigation: TableNavigation,
        start: bool = False,
        find_another: Callable[[], None] | None = None,
    ) -> None:
        """Set the scene up. With `start`, the game begins without showing the lobby.

        `find_another` opens the list of tables, should this one vanish between games.
        """
        super().__init__(scene_stack)
        self.client = client
        self.mirror = TableMirror(client.is_host, client.is_public)
        self._navigation = navigation
        self._notes = SeatNotes(scene_stack.store.saves, client)
        self._start = start
        self._find_another = find_another
        self._review: BaseScene | None = None
        self._messages: list[Message] = []
        """These dialogs wait until there is a scene to show them over."""
        self._showing: Lobby | PlayScene | WaitingForGuests | None = None
        self._game_shown = ""

    def leave(self) -> None:
        self.scene_stack.close(self)

    def update(self, seconds: float) -> None:
        for _ in range(NOTICES_PER_FRAME):
            if self not in self.scene_stack.scenes or (notice := self.client.poll()) is None:
                return
            self.handle(notice)

    def cause_of_error(self) -> str:
        return PROTOCOL_ERROR if self.mirror.holds_impossible_view() else ""

    def handle(self, notice: Notice) -> None:
        self.scene_stack.stale = True
        play = self._showing if isinstance(self._showing, PlayScene) else None
        before = copy(self.mirror)
        self.mirror.apply(notice)
        match notice:
            case Connected() if before.is_reconnecting:
                self.scene_stack.toast("You are back at the table.")
            case TableSnapshot():
                self._follow_snapshot(before.snapshot_if_any, notice)
            case GameUpdate() if play and before.is_continued_by(notice):
                play.see(notice)
            case GameUpdate():
                self._game_shown = self.mirror.snapshot.game_id
                self._show(PlayScene(self.scene_stack, self._context()))
            case Info(text):
                self._messages.append(Message(self.scene_stack, "From the table", text))
            case JoinInfo() if isinstance(self.client, LocalClient):
                for name in notice.claims_since(before.join_info):
                    self._messages.append(claim_question(self.scene_stack, self.client, name))
            case SharedIdentity():
                renew = Choice("New identity", self.client.take_new_identity, "blue")
                choices = Choice("Not now", kind="gold"), renew
                self._messages.append(
                    Message(self.scene_stack, "One player twice", notice.text, *choices)
                )
            case m.Refused(reason, turn):
                self.scene_stack.refuse(reason)
                if play and turn:
                    play.refused(turn)
            case m.Emote():
                self._show_emote(notice)
            case m.ClockReading() if play:
                play.handle(notice)
            case Ended(reason, is_gone=True) if self._find_another and not self._is_reviewing:
                self.leave()
                self._find_another()
                self._messages.append(Message(self.scene_stack, "The table is gone", reason))
            case Ended(reason) if play and self.mirror.result:
                self.scene_stack.toast(reason)
            case Ended(reason):
                below = self.scene_stack.scenes[self.scene_stack.scenes.index(self) - 1]
                self.scene_stack.replace_above(
                    below, Message(self.scene_stack, "The table is closed", reason)
                )
        while self._messages and (self._showing or isinstance(notice, Ended)):
            self.scene_stack.open(self._messages.pop())

    def closed(self) -> None:
        self.scene_stack.finish_before_exit(self.client.close())
        self._showing = self._review = (
            None  # It holds `leave`, so the two would keep each other alive.
        )

    @property
    def moving(self) -> bool:
        return self._showing is None

    def controls(self) -> Sequence[Control]:
        if self.client.is_host:
            return ()
        cancel = Rect(0, 0, 100, 24).move_to(midbottom=(WAITING.centerx, WAITING.bottom - 10))
        return [Button("cancel", cancel, self.leave, "Cancel")]

    def first_focus(self) -> str:
        return "cancel"

    def prompt(self) -> Text:
        return "Opening the table..." if self.client.is_host else "Waiting for the table."

    def draw(self, canvas: Surface) -> None:
        if not self.client.is_host:
            paint.veil(canvas)
            paint.panel(canvas, WAITING, "Looking for the table", style="gold")
            paint.spinner(canvas, (WAITING.right - 14, WAITING.y + 9), self.scene_stack.time)
            words = (
                "You will be seated as soon as the host has it open. They find it under Continue."
            )
            paragraph(canvas, words, WAITING.inflate(-24, -52), SILVER)

    def _context(self) -> TableContext:
        review = self._open_review if self._navigation.review else None
        navigation = replace(self._navigation, review=review)
        return TableContext(self.mirror, self.client, navigation, self.leave, self._notes)

    def _open_review(self, result: Result, seat: int | None) -> None:
        assert self._navigation.review
        self._navigation.review(result, seat)
        self._review = self.scene_stack.top

    @property
    def _is_reviewing(self) -> bool:
        return self._review in self.scene_stack.scenes

    def _follow_snapshot(self, before: TableSnapshot | None, snapshot: TableSnapshot) -> None:
        if before and self.client.is_public:
            self._announce(before, snapshot)
        is_hidden = snapshot.stands_still and snapshot.game_id != self._game_shown
        if is_hidden and not isinstance(self._showing, WaitingForGuests):
            self._show(WaitingForGuests(self.scene_stack, self._context()))
        if snapshot.phase != "lobby":
            return
        if self._start and snapshot.can_start:
            self._start = False
            self.client.send(m.Start())
        elif not isinstance(self._showing, Lobby):
            lobby = Lobby(self.scene_stack, self._context())
            if before is None and isinstance(self.client, LocalClient) and self.client.has_phones:
                lobby.show_phones()
            self._show(lobby)

    def _show_emote(self, emote: m.Emote) -> None:
        scenes, showing = self.scene_stack.scenes, self._showing
        in_sight = next(scene for scene in reversed(scenes) if not scene.overlay)
        if isinstance(showing, Lobby | PlayScene) and showing is in_sight:
            showing.emotes.show(emote)
        else:
            self.scene_stack.toast(emote.line(self.mirror.snapshot))
            self.scene_stack.sound("emote")

    def _announce(self, before: TableSnapshot, snapshot: TableSnapshot) -> None:
        if news := " ".join(snapshot.news_since(before, self.mirror.member)):
            self.scene_stack.toast(news)
        present = [
            sum(bool(seat.person) and not seat.away for seat in state.seats) + len(state.watchers)
            for state in (before, snapshot)
        ]
        if present[0] != present[1]:
            self.scene_stack.sound("join" if present[1] > present[0] else "leave")
            self.scene_stack.wants_attention = True

    def _show(self, scene: Lobby | PlayScene | WaitingForGuests) -> None:
        self._showing = scene
        if self._review and self._is_reviewing:
            self.scene_stack.replace_between(self, self._review, scene)
            news = (
                "The next game has begun"
                if isinstance(scene, PlayScene)
                else "The host is choosing a game"
            )
            self.scene_stack.toast(f"{news}. Close this when you are ready.")
        else:
            self.scene_stack.replace_above(self, scene)
