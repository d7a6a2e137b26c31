"""The guest's side of the protocol, with no I/O. It trusts nothing that the table sends."""

from functools import cache, reduce
from operator import or_
from typing import Any

from msgspec import Raw
from msgspec.json import Decoder
from msgspec.structs import replace

from game.core.game import Game
from game.core.views import Resigned
from game.table import messages as m
from game.table.notices import Happening, Seated, Sight
from game.table.room import EMOTES, Room
from net.errors import BadPeer

NONSENSE = "The host sent something that makes no sense, so the game was stopped."

Ending = m.GameOver | m.Missed | m.Farewell
Heard = Seated | Room | Happening | m.ClockReading | m.Refused | m.Emote | Ending


class Nonsense(BadPeer):
    """The table itself is at fault, so a new link would not help."""

    advice = NONSENSE


class Guest:
    def __init__(self) -> None:
        self.table = ""
        self.member: int | None = None
        self.room: Room | None = None
        self.step = 0
        self.scores: tuple[float, ...] = ()
        self._unanswered: dict[object, m.ToTable] = {}

    def sending(self, message: m.ToTable) -> None:
        """Remember what must not get lost with a link. Sending it twice is harmless."""
        match message:
            case m.Play(turn):
                self._unanswered[turn.seat] = message
            case m.Resign(_, seat):
                self._unanswered["resign", seat] = message
            case m.HoldClock() | m.WantRematch():
                self._unanswered[type(message)] = message

    @property
    def is_resigning(self) -> bool:
        """Whether a resignation still waits for the table's answer."""
        return any(isinstance(message, m.Resign) for message in self._unanswered.values())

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
                return Seated(message.member)
            case Room() if self.member is not None:
                return self._enter(message)
            case _ if self.room is None or isinstance(message, Room):
                raise BadPeer
            case m.Update():
                _expect(self.room.phase != "lobby")
                sights = {raw.seat: self._sight(self.room, message, raw) for raw in message.sights}
                self.step, self.scores = message.step, next(iter(sights.values())).view.scores
                return Happening(message.epoch, message.step, sights, message.recap)
            case m.Refused(_, turn) if turn:
                self._unanswered.pop(turn.seat, None)
            case m.Emote(seat, emote):
                _expect(seat < len(self.room.seats) and emote in EMOTES)
            case m.ClockReading(seat):
                _expect(seat < len(self.room.seats))
        return message

    def _enter(self, room: Room) -> Room:
        _expect(room.described.seats(room.typed_options) == len(room.seats))
        if room.phase != "playing":
            self._unanswered.clear()
        for number, seat in enumerate(room.seats):
            if seat.resigned:
                self._unanswered.pop(("resign", number), None)
        self.room = replace(room, unrated=m.plain_text(room.unrated))
        return self.room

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
        return Sight(view, m.read(events, raw.events), raw.legal, turn)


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
