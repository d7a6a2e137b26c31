"""The guest's side of the protocol, with no I/O. It trusts nothing that the table sends."""

from functools import cache, reduce
from operator import or_
from typing import Any

from msgspec import Raw
from msgspec.json import Decoder
from msgspec.structs import replace

from game.core.game import Game
from game.core.views import Resigned
from game.table.notices import Happening, Seated, Sight
from game.table.protocol import messages as m
from game.table.protocol.progress import Progress
from game.table.protocol.snapshot import EMOTES, Room
from game.table.server.saved_state import WENT_BACK
from net.errors import BadPeer

NONSENSE = "The host sent something that makes no sense, so the game was stopped."

Ending = m.GameOver | m.Owed | m.Farewell
Heard = Seated | Room | Happening | m.KeepKey | m.ClockReading | m.Refused | m.Emote | Ending


class Nonsense(BadPeer):
    """The table itself is at fault, so a new link would not help."""

    advice = NONSENSE


class Guest:
    def __init__(self, is_remote: bool = True) -> None:
        """A guest that `is_remote` keeps a key, and watches that the table does not go back."""
        self.progress = Progress()
        self._is_remote = is_remote
        self._replies: list[m.ToTable] = []
        self._said: set[type] = set()
        """The replies that are made once for each connection and game."""
        self.table = ""
        self.member: int | None = None
        self.room: Room | None = None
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
        """Whether a resignation, or a request for a bot to finish, still waits for its answer."""
        return any(
            isinstance(sent, m.Resign | m.LetBotFinish) for sent in self._unanswered.values()
        )

    def take_replies(self) -> list[m.ToTable]:
        """What to send once `progress` is stored."""
        replies, self._replies = self._replies, []
        return replies

    def to_repeat(self) -> list[m.ToTable]:
        return list(self._unanswered.values())

    def receive(self, data: bytes) -> Heard:
        """Raises `Nonsense` for anything that an honest table would not send."""
        try:
            return self._understand(m.read_at_guest(data))
        except (BadPeer, ValueError) as error:
            raise Nonsense from error

    def _understand(self, message: m.ToGuest) -> Heard:
        match message:
            case m.Farewell():
                return message
            case m.Welcome():
                self.table, self.member = message.table, message.member
                self._said.clear()
                return Seated(message.member)
            case m.Missed() | m.Dropped() if self.member is not None:
                return message
            case Room() if self.member is not None:
                return self._enter(message)
            case _ if self.room is None or isinstance(message, Room):
                raise BadPeer
            case m.Update():
                _expect(self.room.phase != "lobby")
                sights = {raw.seat: self._sight(self.room, message, raw) for raw in message.sights}
                self.scores = next(iter(sights.values())).view.scores
                if self._is_in_game(self.room):
                    self._note_shown(message, sights)
                return Happening(message.epoch, message.step, sights, message.recap)
            case m.KeepKey(key) if self._is_in_game(self.room):
                self.progress = replace(self.progress, key=key)
            case m.GameOver():
                _expect(message.game_id == self.room.game_id)
            case m.Refused(_, turn) if turn:
                self._unanswered.pop(turn.seat, None)
            case m.Refused() if self.room.stands_still and not self._is_remote:
                for seat in range(len(self.room.seats)):
                    self._unanswered.pop(("resign", seat), None)
            case m.Emote(seat, emote):
                _expect(seat < len(self.room.seats) and emote in EMOTES)
            case m.ClockReading(seat):
                _expect(seat < len(self.room.seats))
        return message

    def _enter(self, room: Room) -> Room:
        _expect(room.described.seats(room.typed_options) == len(room.seats))
        rematch = self._unanswered.pop(m.WantRematch, None)
        if room.phase != "playing":
            self._unanswered.clear()
            own = (seat for seat in room.seats if seat.member == self.member)
            if rematch and room.phase == "over" and not all(seat.wants_rematch for seat in own):
                self._unanswered[m.WantRematch] = rematch
        for number, seat in enumerate(room.seats):
            if seat.is_given_up and seat.bot:
                self._unanswered.pop(("resign", number), None)
        unrated = m.plain_text(room.unrated)
        if self._is_remote and room.phase == "playing" and self.member is not None:
            self._follow(room, room.seats_of(self.member))
        if self._is_in_game(room) and self.progress.went_back:
            unrated = WENT_BACK
        self.room = replace(room, unrated=unrated)
        return self.room

    def _is_in_game(self, room: Room) -> bool:
        is_seated = self.member is not None and bool(room.seats_of(self.member))
        return is_seated and self._is_remote and self.progress.game_id == room.game_id

    def _follow(self, room: Room, seats: tuple[int, ...]) -> None:
        if not seats:
            return
        if (self.progress.game_id, self.progress.seats) != (room.game_id, seats):
            self.progress = Progress(room.game_id, seats=seats)
            self._said.clear()
        progress, gave_up = self.progress, any(room.seats[seat].is_given_up for seat in seats)
        went_back = progress.went_back or (progress.gave_up and not gave_up)
        self.progress = replace(progress, gave_up=gave_up, went_back=went_back)
        if went_back:
            self._say_once(m.WentBack())
        if room.locked and progress.key:
            self._say_once(m.Unlock(progress.key))

    def _note_shown(self, update: m.Update, sights: dict[int | None, Sight]) -> None:
        _expect(tuple(sights) == self.progress.seats)
        self.progress = self.progress.after(update.step, [sight.view for sight in sights.values()])
        if self.progress.went_back:
            self._say_once(m.WentBack())
        self._replies.append(m.Confirm(update.epoch, update.step))

    def _say_once(self, message: m.ToTable) -> None:
        if type(message) not in self._said:
            self._said.add(type(message))
            self._replies.append(message)

    def _sight(self, room: Room, update: m.Update, raw: m.RawSight) -> Sight:
        views, events = _decoders(room.described)
        _expect(_is_plain(raw.view) and _is_plain(raw.events))
        view, seats = m.read(views, raw.view), range(len(room.seats))
        _expect(view.seat == raw.seat and view.options == room.typed_options)
        _expect(all(seat is None or seat in seats for seat in (raw.seat, view.resigned)))
        _expect(len(view.scores) == len(seats) and all(seat in seats for seat in view.to_act))
        _expect(bool(raw.legal) == (raw.seat in view.to_act))
        owed = raw.seat is not None and raw.legal
        turn = m.Turn(update.epoch, view.seat, raw.moves_made) if owed else None
        sent = self._unanswered.get(raw.seat)
        if isinstance(sent, m.Play) and sent.turn != turn:
            del self._unanswered[raw.seat]
        return Sight(view, m.read(events, raw.events), raw.legal, turn, raw.moves_made > 0)


@cache
def _decoders(game: Game) -> tuple[Decoder[Any], Decoder[Any]]:
    event = reduce(or_, game.events, Resigned)
    return Decoder(game.view), Decoder(tuple[event, ...])  # type: ignore[valid-type]


def _is_plain(json: Raw) -> bool:
    """Whether no text in it has a control character, which a terminal would obey."""
    text = bytes(json).decode().replace("\\\\", "").replace('\\"', "")
    return text.isprintable() and "\\" not in text


def _expect(condition: object) -> None:
    if not condition:
        raise BadPeer
