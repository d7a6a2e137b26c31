"""Holds a client's side of the protocol, with no I/O."""

from functools import cache, reduce
from operator import or_
from typing import Any

from msgspec import Raw
from msgspec.json import Decoder
from msgspec.structs import replace

from game.core.game import Game
from game.core.views import COMMON_EVENTS
from game.table.client_notices import Connected, GameUpdate, SeatUpdate
from game.table.errors import ProtocolError
from game.table.protocol import messages as m
from game.table.protocol.guest_audit import Progress
from game.table.protocol.snapshot import EMOTES, TableSnapshot
from game.table.server.saved_state import WENT_BACK
from net.errors import BadPeer

Ending = m.GameOver | m.Owed | m.Farewell
Received = (
    Connected
    | TableSnapshot
    | GameUpdate
    | m.KeepKey
    | m.ClockReading
    | m.Refused
    | m.Emote
    | Ending
)


class ClientProtocol:
    """Decodes and checks all that a table sends, and remembers what awaits its answer."""

    def __init__(self, is_remote: bool = True) -> None:
        """Start with no table. If `is_remote`, keep the key and notice a table that goes back."""
        self.progress = Progress()
        self._is_remote = is_remote
        self._replies: list[m.ToTable] = []
        self._said: set[type] = set()
        """The replies that are made once for each connection and game."""
        self.table = ""
        self.member: int | None = None
        self.snapshot: TableSnapshot | None = None
        self.scores: tuple[float, ...] = ()
        self._unanswered: dict[object, m.ToTable] = {}

    def sending(self, message: m.ToTable) -> None:
        """Remember what must not get lost with a link. Sending it twice is harmless."""
        match message:
            case m.Play(turn):
                self._unanswered[turn.seat] = message
            case m.Resign(_, seat) | m.LetBotFinish(_, seat):
                self._unanswered["resign", seat] = message
            case m.HoldClock() | m.WantRematch():
                self._unanswered[type(message)] = message

    @property
    def is_resigning(self) -> bool:
        """Tell whether a resignation, or a request for a bot to finish, awaits its answer."""
        return any(
            isinstance(sent, m.Resign | m.LetBotFinish) for sent in self._unanswered.values()
        )

    def take_replies(self) -> list[m.ToTable]:
        """Hand over the messages that are to be sent once `progress` is stored."""
        replies, self._replies = self._replies, []
        return replies

    def to_repeat(self) -> list[m.ToTable]:
        return list(self._unanswered.values())

    def receive(self, data: bytes) -> Received:
        """Decode a message. Raises `ProtocolError` for one that an honest table would not send."""
        try:
            return self._interpret(m.read_at_guest(data))
        except (BadPeer, ValueError) as error:
            raise ProtocolError from error

    def _interpret(self, message: m.ToGuest) -> Received:
        match message:
            case m.Farewell():
                return message
            case m.Welcome():
                self.table, self.member = message.table, message.member
                self._said.clear()
                return Connected(message.member)
            case m.Missed() | m.Dropped() if self.member is not None:
                return message
            case TableSnapshot() if self.member is not None:
                return self._enter(message)
            case _ if self.snapshot is None or isinstance(message, TableSnapshot):
                raise BadPeer
            case m.Update():
                _expect(self.snapshot.phase != "lobby")
                seat_updates = {
                    raw.seat: self._sight(self.snapshot, message, raw)
                    for raw in message.seat_updates
                }
                self.scores = next(iter(seat_updates.values())).view.scores
                if self._is_in_game(self.snapshot):
                    self._note_shown(message, seat_updates, self.snapshot.practice)
                return GameUpdate(message.epoch, message.step, seat_updates, message.recap)
            case m.KeepKey(key) if self._is_in_game(self.snapshot):
                self.progress = replace(self.progress, key=key)
            case m.GameOver():
                _expect(message.game_id == self.snapshot.game_id)
            case m.Refused(_, turn) if turn:
                self._unanswered.pop(turn.seat, None)
            case m.Refused() if self.snapshot.stands_still and not self._is_remote:
                for seat in range(len(self.snapshot.seats)):
                    self._unanswered.pop(("resign", seat), None)
            case m.Emote(seat, emote):
                _expect((seat is None or seat < len(self.snapshot.seats)) and emote in EMOTES)
            case m.ClockReading(seat):
                _expect(seat < len(self.snapshot.seats))
        return message

    def _enter(self, snapshot: TableSnapshot) -> TableSnapshot:
        _expect(snapshot.game_info.seats(snapshot.typed_options) == len(snapshot.seats))
        if proposal := snapshot.proposal:
            _expect(all(seat < len(snapshot.seats) for seat in (proposal.seat, *proposal.awaited)))
        rematch = self._unanswered.pop(m.WantRematch, None)
        if snapshot.phase != "playing":
            self._unanswered.clear()
            own = (seat for seat in snapshot.seats if seat.member == self.member)
            if rematch and snapshot.phase == "over" and not all(seat.wants_rematch for seat in own):
                self._unanswered[m.WantRematch] = rematch
        for number, seat in enumerate(snapshot.seats):
            if seat.is_given_up and seat.bot:
                self._unanswered.pop(("resign", number), None)
        unrated = m.plain_text(snapshot.unrated)
        if self._is_remote and snapshot.phase == "playing" and self.member is not None:
            self._follow(snapshot, snapshot.seats_of(self.member))
        if snapshot.phase != "lobby" and self._is_in_game(snapshot) and self.progress.went_back:
            unrated = WENT_BACK
        self.snapshot = replace(snapshot, unrated=unrated)
        return self.snapshot

    def _is_in_game(self, snapshot: TableSnapshot) -> bool:
        is_seated = self.member is not None and bool(snapshot.seats_of(self.member))
        return is_seated and self._is_remote and self.progress.game_id == snapshot.game_id

    def _follow(self, snapshot: TableSnapshot, seats: tuple[int, ...]) -> None:
        if not seats:
            return
        if (self.progress.game_id, self.progress.seats) != (snapshot.game_id, seats):
            self.progress = Progress(snapshot.game_id, seats=seats)
            self._said.clear()
        progress, gave_up = self.progress, any(snapshot.seats[seat].is_given_up for seat in seats)
        went_back = progress.went_back or (progress.gave_up and not gave_up)
        self.progress = replace(progress, gave_up=gave_up, went_back=went_back)
        if went_back:
            self._say_once(m.WentBack())
        if snapshot.locked and progress.key:
            self._say_once(m.Unlock(progress.key))

    def _note_shown(
        self, update: m.Update, seat_updates: dict[int | None, SeatUpdate], is_friendly: bool
    ) -> None:
        _expect(tuple(seat_updates) == self.progress.seats)
        self.progress = self.progress.in_epoch(update.epoch, is_friendly).after(
            update.step, [seat_update.view for seat_update in seat_updates.values()]
        )
        if self.progress.went_back:
            self._say_once(m.WentBack())
        self._replies.append(m.Confirm(update.epoch, update.step))

    def _say_once(self, message: m.ToTable) -> None:
        if type(message) not in self._said:
            self._said.add(type(message))
            self._replies.append(message)

    def _sight(
        self, snapshot: TableSnapshot, update: m.Update, raw: m.EncodedSeatUpdate
    ) -> SeatUpdate:
        views, events = _decoders(snapshot.game_info)
        _expect(_is_plain(raw.view) and _is_plain(raw.events))
        view, seats = m.read(views, raw.view), range(len(snapshot.seats))
        _expect(view.seat == raw.seat and view.options == snapshot.typed_options)
        _expect(all(seat is None or seat in seats for seat in (raw.seat, view.resigned)))
        _expect(len(view.scores) == len(seats) and all(seat in seats for seat in view.to_act))
        _expect(bool(raw.legal) == (raw.seat in view.to_act))
        owed = raw.seat is not None and raw.legal
        turn = m.Turn(update.epoch, view.seat, raw.moves_made) if owed else None
        sent = self._unanswered.get(raw.seat)
        if isinstance(sent, m.Play) and sent.turn != turn:
            del self._unanswered[raw.seat]
        news = m.read(events, raw.events)
        _expect(all(getattr(event, "seat", None) in (None, *seats) for event in news))
        return SeatUpdate(view, news, raw.legal, turn, raw.moves_made > 0)


@cache
def _decoders(game: Game) -> tuple[Decoder[Any], Decoder[Any]]:
    event = reduce(or_, (*COMMON_EVENTS, *game.events))
    return Decoder(game.view), Decoder(tuple[event, ...])  # type: ignore[valid-type]


def _is_plain(json: Raw) -> bool:
    """Tell whether its texts are free of control characters, which a terminal would obey."""
    text = bytes(json).decode().replace("\\\\", "").replace('\\"', "")
    return text.isprintable() and "\\" not in text


def _expect(condition: object) -> None:
    if not condition:
        raise BadPeer
