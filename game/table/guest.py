"""The guest's side of the protocol, with no I/O. It trusts nothing that the table sends."""

from functools import cache, reduce
from operator import or_
from typing import Any

from msgspec.json import Decoder
from msgspec.structs import replace

from game.core.game import Game
from game.core.views import Resigned
from game.table import messages as m
from game.table.notices import Happening, Seated, Sight
from game.table.room import EMOTES, Room
from net.errors import BadPeer

NONSENSE = "The host sent something that makes no sense, so the game was stopped."

Heard = Seated | Room | Happening | m.ClockReading | m.Refused | m.Emote | m.GameOver | m.Farewell


class Guest:
    def __init__(self) -> None:
        self.table = ""
        self.member: int | None = None
        self.room: Room | None = None
        self.step = 0
        self._unanswered: dict[object, m.ToTable] = {}

    def sending(self, message: m.ToTable) -> None:
        """Remember what must not get lost with a link. Sending it twice is harmless."""
        match message:
            case m.Play(turn):
                self._unanswered[turn.seat] = message
            case m.Resign(_, seat):
                self._unanswered["resign", seat] = message
            case m.HoldClock():
                self._unanswered["hold"] = message

    def to_repeat(self) -> list[m.ToTable]:
        return list(self._unanswered.values())

    def receive(self, data: bytes) -> Heard:
        """Raises `BadPeer` for anything that an honest table would not send."""
        try:
            return self._understand(m.read_at_guest(data))
        except (BadPeer, ValueError) as error:
            raise BadPeer(NONSENSE) from error

    def _understand(self, message: m.ToGuest) -> Heard:
        match message:
            case m.Farewell():
                return message
            case m.Welcome():
                self.table, self.member = message.table, message.member
                return Seated(message.member)
            case Room() if self.member is not None:
                _expect(message.described.seats(message.typed_options) == len(message.seats))
                if message.phase != "playing":
                    self._unanswered.clear()
                self.room = replace(message, unrated=m.plain_text(message.unrated))
                return self.room
            case _ if self.room is None or isinstance(message, Room):
                raise BadPeer
            case m.Update():
                self.step = message.step
                sights = {raw.seat: self._sight(self.room, message, raw) for raw in message.sights}
                return Happening(message.epoch, message.step, sights, message.recap)
            case m.Refused(_, turn) if turn:
                self._unanswered.pop(turn.seat, None)
            case m.Emote(seat, emote):
                _expect(seat < len(self.room.seats) and emote in EMOTES)
            case m.ClockReading(seat):
                _expect(seat < len(self.room.seats))
        return message

    def _sight(self, room: Room, update: m.Update, raw: m.RawSight) -> Sight:
        views, events = _decoders(room.described)
        view, seats = m.read(views, raw.view), range(len(room.seats))
        _expect(view.seat == raw.seat and view.options == room.typed_options)
        _expect(raw.seat is None or raw.seat in seats)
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


def _expect(condition: object) -> None:
    if not condition:
        raise BadPeer
