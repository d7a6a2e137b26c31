"""Defines what a `TableClient` tells its window or terminal."""

from typing import Any, Literal, NamedTuple

from game.core.views import Event
from game.store.history import Standing
from game.table.protocol.messages import ClockReading, Emote, Refused, Turn
from game.table.protocol.snapshot import TableSnapshot
from net.addresses import Address


class SeatUpdate(NamedTuple):
    """Holds one viewer's share of a step."""

    view: Any
    events: tuple[Event, ...]
    legal: tuple[str, ...]
    turn: Turn | None
    """What to answer with, while a move is owed."""
    has_moved: bool = False


class GameUpdate(NamedTuple):
    """Holds a step of the game, for each seat at this computer or else for a spectator."""

    epoch: int
    step: int
    seat_updates: dict[int | None, SeatUpdate]
    recap: bool


class Connected(NamedTuple):
    """The link to the table is up, for the first time or again."""

    member: int


class Reconnecting(NamedTuple):
    """The link is down, and is being made again."""

    reason: str


class Result(NamedTuple):
    """Tells how a game ended, once this computer has stored it."""

    game: str
    standings: tuple[Standing, ...]
    unrated: str
    record: str
    played: bool = True
    """Whether anyone at this computer had a seat in it."""


class Info(NamedTuple):
    """Holds a line for the player, which needs no answer."""

    text: str


class SharedIdentity(NamedTuple):
    """Another computer at the table has this one's player id, from a copied data folder."""

    name: str

    @property
    def text(self) -> str:
        return (
            f"You and {self.name} have copies of one data folder, so Facedown takes you for one "
            "player and can't rate your games together. A new identity mends that, and keeps "
            "your ratings, games and decks."
        )


BluetoothState = Literal["off", "opening", "on", "pairing"]


class PhoneInfo(NamedTuple):
    """Tells how phones can reach a table that this computer hosts."""

    places: tuple[str, ...] = ()
    """Each address with its port, the most likely first."""
    secret: str = ""
    code: str = ""
    claims: tuple[str, ...] = ()
    """The names that phones are waiting to be given back."""
    error: str = ""

    def link(self, place: str) -> str:
        return f"http://{place}/#{self.secret}"

    def __repr__(self) -> str:
        return "PhoneInfo(...)"  # The secret is never logged.


class JoinInfo(NamedTuple):
    """Tells how others can reach a table that this computer hosts."""

    table: str
    code: str
    addresses: tuple[Address, ...]
    lan_error: str
    bluetooth_error: str
    bluetooth: BluetoothState = "off"
    phones: PhoneInfo | None = None
    """None until the host has asked for phones."""

    def claims_since(self, before: "JoinInfo | None") -> list[str]:
        """List the names that phones have newly asked to be given back."""
        now, then = (info.phones.claims if info and info.phones else () for info in (self, before))
        return [name for name in now if name not in then]

    def __repr__(self) -> str:
        return "Doorway(...)"  # The code is never logged.


class Ended(NamedTuple):
    """Says that the table is out of reach for good. It is the last notice."""

    reason: str
    wrong_code: bool = False
    is_gone: bool = False
    """The table vanished between games, so its host may have opened another."""


Notice = (
    Connected
    | Reconnecting
    | TableSnapshot
    | GameUpdate
    | ClockReading
    | Refused
    | Emote
    | Result
    | Info
    | SharedIdentity
    | JoinInfo
    | Ended
)
