"""Defines the messages between a table and its clients, and how they are encoded."""

import zlib
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import force_setattr

from game.core.options import Value
from game.core.printable import replace_unprintable
from game.core.views import Stop
from game.match import MOVE_LIMIT
from game.table.protocol.snapshot import (
    EMOTES,
    MOST_SEATS,
    Name,
    Person,
    PlayerId,
    ProposalKind,
    Seat,
    SeatNumber,
    TableSnapshot,
    Word,
    shown_name,
)
from net.errors import BadPeer

UNPACKED_LIMIT = 8_000_000
RECORD_LIMIT = 3_000_000
"""Characters. Deflated to a fifth, a record of this length fits one frame to a guest."""

Count = Annotated[int, Meta(ge=0, le=10**9)]
Key = Annotated[str, Meta(pattern=r"^([0-9a-f]{64})?\Z")]
"""32 bytes in hexadecimal, or nothing."""


class Message(Struct, frozen=True, tag=True):
    """Is the base of every message. Each has its tag in the field `type`."""


# From any guest, the host's own window included.


class Hello(Message, frozen=True, tag="Hello"):
    """Introduces a computer. It is the first message on each connection."""

    secret: Annotated[Word, Meta(min_length=16)]
    """The guest's token. It comes from the guest so that no cut can lose it."""
    name: Name
    people: Annotated[tuple[Person, ...], Meta(max_length=MOST_SEATS)]
    """Who wants a seat. Nobody does, for a spectator."""
    editions: Annotated[dict[Word, Word], Meta(max_length=50)]
    former_proof: Word = ""
    """An HMAC of the token from an earlier run, which takes back its seats if they are empty."""
    player: PlayerId = ""
    """The computer's owner, by whom a host knows it from one table to the next."""
    automatic: bool = False
    """A program plays for this computer's seats."""
    public_key: Key = ""
    signature: Annotated[bytes, Meta(max_length=64)] = b""
    """Of the channel's binding, which proves that the key is this computer's own."""


class Sit(Message, frozen=True, tag="Sit"):
    """Asks for an open seat."""

    person: Person


class Stand(Message, frozen=True, tag="Stand"):
    """Gives up a seat between games."""

    seat: SeatNumber


class PickColour(Message, frozen=True, tag="PickColour"):
    """Asks for a seat's colour."""

    seat: SeatNumber
    colour: Word


class PickPortrait(Message, frozen=True, tag="PickPortrait"):
    """Asks for the portrait of the person in a seat."""

    seat: SeatNumber
    portrait: Word


class Turn(Struct, frozen=True, array_like=True):
    """Names one owed move, so that a repeated or late answer is harmless."""

    epoch: int
    """Rises with each new game and each undo."""
    seat: SeatNumber
    moves_made: int
    """By this seat alone: seats that move at once don't make each other stale."""


class Play(Message, frozen=True, tag="Play"):
    """Makes the move that a turn owes."""

    turn: Turn
    move: Annotated[str, Meta(max_length=MOVE_LIMIT)]

    def __post_init__(self) -> None:
        # Whatever was typed, the table must be able to read it: it is repeated until answered.
        force_setattr(self, "move", plain_text(self.move[:MOVE_LIMIT]))


class Resign(Message, frozen=True, tag="Resign"):
    """Gives up the game for one seat, which is placed last."""

    epoch: int
    seat: SeatNumber


class LetBotFinish(Message, frozen=True, tag="LetBotFinish"):
    """The seat's owner leaves the rest of the game to a bot, so it need not wait for them."""

    epoch: int
    seat: SeatNumber


class Propose(Message, frozen=True, tag="Propose"):
    """Asks for a takeback or offers a draw. It accepts a draw that the other side has offered."""

    epoch: int
    seat: SeatNumber
    kind: ProposalKind


class Answer(Message, frozen=True, tag="Answer"):
    """Accepts or declines a proposal for all of the sender's seats, or withdraws its own."""

    number: int
    accepts: bool


class BackAtScreen(Message, frozen=True, tag="BackAtScreen"):
    """Takes the sender's seats back from the bots that played while it was idle."""


class Unlock(Message, frozen=True, tag="Unlock"):
    """Brings a continued table the key to its save."""

    key: Key


class Confirm(Message, frozen=True, tag="Confirm"):
    """The guest has stored that it was shown this step, which the host may now see too."""

    epoch: int
    step: int


class WentBack(Message, frozen=True, tag="WentBack"):
    """The table is at an earlier step than the guest was shown, or has played another."""


class Emote(Message, frozen=True, tag="Emote"):
    """Says one of the `EMOTES` for a seat or a spectator. The table passes it on to everyone."""

    seat: SeatNumber | None
    emote: Word
    spectator: Name = ""
    """The name of a speaker who has no seat. The table fills it in."""

    def line(self, snapshot: TableSnapshot) -> str:
        """Return it in words, with the name of whoever said it."""
        if self.seat is None:
            return f"{shown_name(self.spectator)} (watching): {EMOTES[self.emote]}"
        return f"{snapshot.roster().names[self.seat]}: {EMOTES[self.emote]}"


class HoldClock(Message, frozen=True, tag="HoldClock"):
    """Stops the clock while a curtain is down or a private game is paused, or lets it run."""

    held: bool


class WantRematch(Message, frozen=True, tag="WantRematch"):
    """Agrees to a rematch, which starts once every person at the table has agreed."""


class Stored(Message, frozen=True, tag="Stored"):
    """The guest has that game's result, so the host need keep it no longer."""

    game_id: Word


class Leave(Message, frozen=True, tag="Leave"):
    """Says that a guest is going. In mid-game its seats are kept."""


# From the host alone.


class HostMessage(Message, frozen=True):
    """Is the base of the messages that only the host may send."""


class Configure(HostMessage, frozen=True, tag="Configure"):
    """Go back to the lobby with this game."""

    game: Word
    options: dict[Word, Value]


class SetBot(HostMessage, frozen=True, tag="SetBot"):
    """Put a bot in a seat that is open or whose owner is away, or take it out."""

    seat: SeatNumber
    bot: Word | None


class OpenSeat(HostMessage, frozen=True, tag="OpenSeat"):
    """Offer an absent player's seat to anyone."""

    seat: SeatNumber


class Remove(HostMessage, frozen=True, tag="Remove"):
    """Sends a guest away, and changes the table's code."""

    member: int


class SetPractice(HostMessage, frozen=True, tag="SetPractice"):
    """Choose whether games are rated, or are Practice when solo and Friendly with guests."""

    practice: bool


class Start(HostMessage, frozen=True, tag="Start"):
    """Deal from the lobby, or agree to a rematch."""


class Drop(HostMessage, frozen=True, tag="Drop"):
    """Give up a game that stands still. It has no result, and nothing of it is shown."""


class End(HostMessage, frozen=True, tag="End"):
    """Ends the game now, unrated, or else after the round that is being played."""

    epoch: int
    after_round: bool


class Seen(HostMessage, frozen=True, tag="Seen"):
    """The host's screen has shown this step. Bots wait for it, which sets their pace."""

    epoch: int
    step: int


class TakeHint(HostMessage, frozen=True, tag="TakeHint"):
    """Says that the host is taking a hint, which makes a solo game practice."""


class Undo(HostMessage, frozen=True, tag="Undo"):
    """Takes a solo game back to just before a seat's last move."""

    epoch: int
    seat: SeatNumber


# From the table, besides `TableSnapshot` and `Emote`.


class Sentence(Message, frozen=True):
    """Is the base of messages with a line for the player, which is made plain text."""

    reason: Annotated[str, Meta(max_length=2000)]

    def __post_init__(self) -> None:
        force_setattr(self, "reason", plain_text(self.reason))


class Welcome(Message, frozen=True, tag="Welcome"):
    """Tells a computer that it is in, and its number as a member."""

    table: Word
    member: Count


class KeepKey(Message, frozen=True, tag="KeepKey"):
    """Gives a guest the key to this game's save, to store in place of the host."""

    key: Key


class EncodedSeatUpdate(Struct, frozen=True, array_like=True):
    """Holds one viewer's share of an update. The game's own types decode the raw parts."""

    seat: SeatNumber | None
    moves_made: Count
    view: Raw
    events: Raw
    legal: tuple[Annotated[str, Meta(max_length=MOVE_LIMIT, pattern=r"^[ -~]*\Z")], ...]


class Update(Message, frozen=True, tag="Update"):
    """Gives a member the game after a step, as each of its seats sees it."""

    epoch: Count
    step: Count
    seat_updates: Annotated[
        tuple[EncodedSeatUpdate, ...], Meta(min_length=1, max_length=MOST_SEATS + 1)
    ]
    recap: bool
    """The events are the game so far, for the log, and not something to animate."""


class ClockReading(Message, frozen=True, tag="ClockReading"):
    """Tells how much time a seat has left for its turn."""

    seat: SeatNumber
    left: Annotated[float, Meta(ge=0, le=1e9)]
    seconds: Annotated[int, Meta(ge=1, le=10**9)]
    running: bool


class Refused(Sentence, frozen=True, tag="Refused"):
    """Tells the sender why a request was declined."""

    turn: Turn | None = None


class GameOver(Message, frozen=True, tag="GameOver"):
    """Gives the record and the seats of a game that has ended."""

    game_id: Word
    record: str
    """Empty if it is still secret, or too long to send."""
    seats: Annotated[tuple[Seat, ...], Meta(max_length=MOST_SEATS)]
    unrated: Name
    game: Word = ""
    scores: Annotated[tuple[float, ...], Meta(max_length=MOST_SEATS)] = ()
    stopped: Stop | None = None
    """These three stand in for a record that is empty."""
    epoch: Count = 0


class Missed(Message, frozen=True, tag="Missed"):
    """Gives the end of an earlier game. It is stored, so new fields need defaults."""

    over: GameOver
    member: Count
    """The guest's number in that game."""
    finished: Annotated[float, Meta(ge=0)] = 0
    """When the game ended, in seconds since 1970, or 0 if that is not known."""

    @property
    def game_id(self) -> str:
        return self.over.game_id


class Dropped(Message, frozen=True, tag="Dropped"):
    """The host gave up a game while this guest was away. It is stored, like `Missed`."""

    game_id: Word
    game: Word


class Farewell(Sentence, frozen=True, tag="Farewell"):
    """Tells a member why it must go, and whether it can come back to its seat."""

    seat_kept: bool = False


Action = Play | Resign | LetBotFinish
Owed = Missed | Dropped
FromGuest = (
    Action
    | Propose
    | Answer
    | BackAtScreen
    | Unlock
    | Confirm
    | WentBack
    | Sit
    | Stand
    | PickColour
    | PickPortrait
    | Emote
    | HoldClock
    | WantRematch
    | Stored
    | Leave
)
FromHost = (
    Configure
    | SetBot
    | OpenSeat
    | Remove
    | SetPractice
    | Start
    | Drop
    | End
    | Seen
    | TakeHint
    | Undo
)
ToTable = Hello | FromGuest | FromHost
ToGuest = (
    Welcome
    | TableSnapshot
    | KeepKey
    | Update
    | ClockReading
    | Refused
    | Emote
    | GameOver
    | Owed
    | Farewell
)

_to_table: msgspec.json.Decoder[ToTable] = msgspec.json.Decoder(ToTable)
_to_guest: msgspec.json.Decoder[ToGuest] = msgspec.json.Decoder(ToGuest)


def plain_text(text: str) -> str:
    return replace_unprintable(text)


def write_to_table(message: ToTable) -> bytes:
    return msgspec.json.encode(message)


def write_to_guest(message: ToGuest) -> bytes:
    """Encode a message and deflate it, since a list of legal moves repeats itself."""
    return zlib.compress(msgspec.json.encode(message), level=1)


def read_at_table(data: bytes) -> ToTable:
    message: ToTable = read(_to_table, data)
    return message


def read_at_guest(data: bytes) -> ToGuest:
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(data, UNPACKED_LIMIT)
    except zlib.error as error:
        raise BadPeer from error
    if not inflater.eof:
        raise BadPeer
    message: ToGuest = read(_to_guest, text)
    return message


def read(decoder: msgspec.json.Decoder[Any], data: bytes | Raw) -> Any:
    try:
        return decoder.decode(data)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise BadPeer from error
