"""Defines Callbreak's options, and what a seat may know: its view and its events."""

from typing import Annotated, Literal

from msgspec import Struct

from game.core.options import Option, Options
from game.core.views import Event, View
from game.games.callbreak.position import PLAYERS

Phase = Literal["early call", "late call", "bid", "play", "again", "over"]

USUAL_DEALS = 5
SHEET_LENGTH = 20


class CallbreakOptions(Options, frozen=True):
    rules: Annotated[
        str,
        Option(
            "Rules",
            "Plus-minus: players may call their own trump, and extra tricks score nothing. "
            "Standard: spades are always trump.",
            ("plus-minus", "standard"),
        ),
    ] = "plus-minus"
    deals: Annotated[
        int | None,
        Option(
            "Deals",
            "How long the game is. Auto asks after each deal of plus-minus, "
            "and plays 5 deals of standard.",
            range(1_000_001),
            offered=(None, 0, 1, 3, 5, 10),
            captions={0: "Ask each time"},
            automatic=True,
            most_with_guests=1000,
        ),
    ] = None

    @property
    def standard(self) -> bool:
        return self.rules == "standard"

    @property
    def deal_count(self) -> int:
        """Returns `deals` with its default worked out. At 0, players are asked after each deal."""
        if self.deals is None:
            return USUAL_DEALS if self.standard else 0
        return self.deals


class Call(Struct, frozen=True, array_like=True):
    seat: int
    late: bool
    suit: str | None
    """None for a pass."""
    promise: int
    """0 for a pass."""


class Trick(Struct, frozen=True, array_like=True):
    leader: int
    cards: tuple[str, ...]
    """In the order played, so `cards[n]` came from seat `(leader + n) % 4`."""
    winner: int
    """In an unfinished trick, who is winning so far."""

    @property
    def winning_card(self) -> str:
        return self.cards[(self.winner - self.leader) % PLAYERS]


class Result(Struct, frozen=True):
    """Holds a finished deal's line of the score sheet. Its tuples are by seat."""

    deal: int
    trump: str
    caller: int | None
    bids: tuple[int | None, ...]
    won: tuple[int, ...]
    points: tuple[float, ...]


class CallbreakView(View, frozen=True):
    options: CallbreakOptions
    phase: Phase
    deal: int
    """Its number, from 1. During "again" and "over", the view shows the deal just played."""
    dealer: int
    hand: tuple[str, ...]
    """Spades, hearts, clubs, diamonds, each from the ace down. Empty for a spectator."""
    first_cards: tuple[str, ...]
    """The five that the viewer held at the early call. Empty in standard."""
    hand_sizes: tuple[int, ...]
    calls: tuple[Call, ...]
    """In order, passes too."""
    call: Call | None
    """The one that stands; None if nobody has called."""
    trump: str
    """A suit's letter. It may change until the late call is over."""
    bids: tuple[int | None, ...]
    """By seat; None for a seat that has no bid, or none yet."""
    won: tuple[int, ...]
    """Tricks, by seat."""
    trick: Trick | None
    """The cards on the table; None until one is led."""
    tricks: tuple[Trick, ...]
    """This deal's finished tricks, in order."""
    sheet: tuple[Result, ...]
    """The latest `SHEET_LENGTH` finished deals, oldest first."""
    is_last_round: bool = False
    """Whether the host has called the last deal, whatever the options say."""

    @property
    def deal_count(self) -> int:
        """The number of the game's last deal, or 0 while the players are asked after each."""
        if self.is_last_round:
            return self.deal + (self.phase == "again")
        return self.options.deal_count


class DealBegan(Event, frozen=True, tag="DealBegan"):
    deal: int
    dealer: int


class Dealt(Event, frozen=True, tag="Dealt"):
    begins_deal = True

    count: int
    """How many cards each seat got: 5, 8 or 13."""
    cards: tuple[str, ...]
    """The viewer's own share."""


class Called(Event, frozen=True, tag="Called"):
    seat: int
    late: bool
    suit: str | None
    """None for a pass."""
    promise: int


class TrumpSettled(Event, frozen=True, tag="TrumpSettled"):
    suit: str
    caller: int | None


class Bid(Event, frozen=True, tag="Bid"):
    """Says that a seat bid, or that its late promise became its bid."""

    seat: int
    tricks: int


class Played(Event, frozen=True, tag="Played"):
    seat: int
    card: str
    led: bool
    winning: bool
    trumped: bool
    """Whether it is a trump on another suit's trick."""


class TrickWon(Event, frozen=True, tag="TrickWon"):
    trick: Trick
    won: int
    """The winner's tricks, this one included."""
    bid: int | None
    """The winner's bid."""


class DealScored(Event, frozen=True, tag="DealScored"):
    result: Result
    scores: tuple[float, ...]


class Answered(Event, frozen=True, tag="Answered"):
    seat: int
    again: bool


EVENTS = (DealBegan, Dealt, Called, TrumpSettled, Bid, Played, TrickWon, DealScored, Answered)
