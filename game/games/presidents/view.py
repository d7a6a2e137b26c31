"""Defines Presidents' options, and what a seat may know: its view and its events."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Struct

from game.core.options import Option, Options
from game.core.views import Event, View

Role = Literal["President", "Vice President", "Citizen", "Vice Ass", "Ass"]
Win = Literal["two", "match", "passes"]

MOST_PLAYERS_FOR_ONE_DECK = 5
SHEET_LENGTH = 20


class PresidentsOptions(Options, frozen=True):
    players: Annotated[
        int, Option("Players", "How many sit at the table, people and bots together.", range(3, 9))
    ] = 4
    decks: Annotated[
        int | None,
        Option(
            "Decks",
            "Auto uses one deck for up to five players, and two for more.",
            (1, 2),
            automatic=True,
        ),
    ] = None
    exchange: Annotated[
        str,
        Option(
            "Exchange",
            "Before a round, the last round's loser hands the winner their best cards: "
            "two in Classic, one in Fair.",
            ("classic", "fair", "none"),
        ),
    ] = "classic"
    rounds: Annotated[
        int,
        Option(
            "Rounds",
            "The highest total after this many rounds wins.",
            range(1, 1_000_001),
            offered=(1, 3, 5, 10, 20),
            most_with_guests=500,
        ),
    ] = 5
    rules: Annotated[
        str,
        Option(
            "Rules",
            "In the original rules, threes are wild and a match wins the trick. "
            "In the common ones, threes are lowest and a match skips the next player.",
            ("original", "common"),
            captions={"original": "Wild 3s"},
        ),
    ] = "original"
    seating: Annotated[
        str,
        Option(
            "Seats",
            "By finish: after each round, the players sit in the order in which they went out.",
            ("fixed", "finish"),
            captions={"finish": "By finish"},
        ),
    ] = "fixed"

    @property
    def is_common(self) -> bool:
        return self.rules == "common"

    @property
    def deck_count(self) -> int:
        """Returns `decks`, with its default worked out."""
        return self.decks or (1 if self.players <= MOST_PLAYERS_FOR_ONE_DECK else 2)


class Turn(Struct, frozen=True, array_like=True):
    seat: int
    cards: tuple[str, ...]
    """Empty for a pass."""
    rank: str | None
    """What the cards count as, such as "9" for `9C 3S`; None for a pass."""


class Trick(Struct, frozen=True, array_like=True):
    turns: tuple[Turn, ...]
    winner: int


class Gift(Struct, frozen=True):
    giver: int
    receiver: int
    count: int
    chosen: bool
    """False where the giver's best cards passed with the deal."""
    cards: tuple[str, ...] | None
    """None for all but the giver and the receiver."""


class Result(Struct, frozen=True):
    """Holds a finished round's line of the score sheet."""

    round: int
    order: tuple[int, ...]
    """The seats as they finished, the President first."""
    roles: tuple[Role, ...]
    """By seat."""
    points: tuple[int, ...]
    """By seat."""


class PresidentsView(View, frozen=True):
    options: PresidentsOptions
    round: int
    """Its number, from 1."""
    hand: tuple[str, ...]
    """From the worst card to the best. Empty for a spectator."""
    hand_sizes: tuple[int, ...]
    roles: tuple[Role, ...]
    """By seat, as the last finished round left them. Empty until there is one."""
    gifts: tuple[Gift, ...]
    """This round's exchange so far, in order."""
    gift_due: Gift | None
    """The gift that is now being chosen; None once the exchange is over."""
    top: Turn | None
    """The play to beat; None for a leader."""
    trick: tuple[Turn, ...]
    """The turns of the trick on the table, passes too."""
    tricks: tuple[Trick, ...]
    """This round's finished tricks, in order."""
    out: tuple[int, ...]
    """The seats that have gone out this round, in order."""
    sheet: tuple[Result, ...]
    """The latest `SHEET_LENGTH` finished rounds, oldest first."""
    is_last_round: bool = False
    """Whether the host has called the last round, whatever the options say."""

    @property
    def round_count(self) -> int:
        """The number of the game's last round."""
        return self.round if self.is_last_round else self.options.rounds

    @property
    def order(self) -> tuple[int, ...]:
        """The seats in the order in which they take turns in this round."""
        return turn_order(self.options, self.round, self.sheet)

    @property
    def skipped(self) -> int | None:
        """The seat that lost its turn to the play on top, if that is a match."""
        plays = [turn for turn in self.trick if turn.cards]
        is_match = len(plays) > 1 and plays[-1].rank == plays[-2].rank
        goes_on = sum(map(bool, self.hand_sizes)) > 1
        skips = self.options.is_common and is_match and goes_on
        return next_holder(self, plays[-1].seat) if skips else None


def turn_order(options: PresidentsOptions, number: int, sheet: Sequence[Result]) -> tuple[int, ...]:
    """Returns the seats in the order in which they take turns in the round of that number."""
    if options.seating == "finish":
        for result in reversed(sheet):
            if result.round == number - 1:
                return result.order
    return tuple(range(options.players))


def next_holder(view: PresidentsView, seat: int) -> int:
    """Returns the first seat after this one that holds cards."""
    order = view.order
    start = order.index(seat) + 1
    return next((other for other in order[start:] + order if view.hand_sizes[other]), seat)


def match_wins(view: PresidentsView) -> bool:
    """Returns whether a match takes the trick, as one that skips the only rival does too."""
    return not view.options.is_common or len(view.hand_sizes) - len(view.out) == 2


class Dealt(Event, frozen=True, tag="Dealt"):
    begins_deal = True

    round: int
    hand_sizes: tuple[int, ...]
    cards: tuple[str, ...]
    """The viewer's own hand, before any exchange."""
    leader: int
    """Who will lead, once any exchange is over."""


class Gave(Event, frozen=True, tag="Gave"):
    gift: Gift


class Played(Event, frozen=True, tag="Played"):
    seat: int
    cards: tuple[str, ...]
    rank: str


class Passed(Event, frozen=True, tag="Passed"):
    seat: int


class Skipped(Event, frozen=True, tag="Skipped"):
    seat: int


class WentOut(Event, frozen=True, tag="WentOut"):
    seat: int
    place: int
    """From 1."""
    role: Role


class TrickWon(Event, frozen=True, tag="TrickWon"):
    seat: int
    by: Win


class RoundScored(Event, frozen=True, tag="RoundScored"):
    result: Result
    scores: tuple[float, ...]


EVENTS = (Dealt, Gave, Played, Passed, Skipped, WentOut, TrickWon, RoundScored)
