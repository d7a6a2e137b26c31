"""Defines Rai-Net's options, and the view and events that tell a seat what it may know."""

from typing import Annotated, Literal

from msgspec import Struct

from game.core.options import YES_OR_NO, Option, Options
from game.core.views import Event, View

Kind = Literal["link", "virus"]


class RaiNetOptions(Options, frozen=True):
    """Holds the rules that a table may vary."""

    firewall: Annotated[
        str,
        Option(
            "Firewall blocks",
            "Whether a firewall stops its owner's cards too.",
            ("both", "opponent"),
        ),
    ] = "both"
    secret_server: Annotated[
        bool,
        Option(
            "Secret server",
            "On: a card that enters the server stays face down until the end.",
            YES_OR_NO,
        ),
    ] = False
    quiet_limit: Annotated[
        int,
        Option(
            "Quiet turns to draw",
            "This many turns in a row with no card leaving the board is a draw.",
            range(1, 1_000_001),
            offered=(20, 40, 60, 100, 200),
        ),
    ] = 100
    exits: Annotated[
        str,
        Option(
            "Own EXITs",
            "Open: your cards may stand on your own EXITs, and a firewall may go on any EXIT.",
            ("closed", "open"),
        ),
    ] = "closed"
    first: Annotated[
        int | None,
        Option(
            "First move",
            "Who moves first. In a rematch, the other side does.",
            range(2),
            captions={None: "Chance", 0: "First seat", 1: "Second seat"},
            automatic=True,
        ),
    ] = None


class Card(Struct, frozen=True, array_like=True):
    """Describes a card on the board."""

    square: str
    owner: int
    kind: Kind | None
    """None where the viewer can't see it."""
    face_up: bool


class Stacked(Struct, frozen=True, array_like=True):
    """Describes a card in a stack."""

    owner: int
    kind: Kind | None
    face_up: bool


class Side(Struct, frozen=True):
    """Describes one seat's setup, stack and terminal cards."""

    ready: bool
    setup: str | None
    """As it was first set out. Only its owner sees it before the end."""
    stack: tuple[Stacked, ...]
    boost: str | None
    firewall: str | None
    checker_used: bool
    not_found_used: bool


class Turn(Struct, frozen=True, array_like=True):
    """Records one move in the history."""

    seat: int
    move: str
    """In the game's notation, but an enemy's 404 lacks its last word."""
    shown: Kind | None
    """What the move turned face up."""


class RaiNetView(View, frozen=True):
    """Holds all that one seat may know of a game."""

    options: RaiNetOptions
    cards: tuple[Card, ...]
    """Those on the board, from a1 up. A card has no id: it is known by its square."""
    sides: tuple[Side, Side]
    first: int | None
    """Who moves first; None until both have set up."""
    quiet_turns: int
    history: tuple[Turn, ...]


class SetOut(Event, frozen=True, tag="SetOut"):
    """A seat set out its eight cards."""

    seat: int


class Began(Event, frozen=True, tag="Began"):
    """Both seats have set out, and it is settled who moves first."""

    first: int


class Moved(Event, frozen=True, tag="Moved"):
    """A card moved, and may have captured another."""

    seat: int
    start: str
    end: str
    captured: Kind | None


class Infiltrated(Event, frozen=True, tag="Infiltrated"):
    """A card entered the enemy server."""

    seat: int
    start: str
    kind: Kind | None


class Boosted(Event, frozen=True, tag="Boosted"):
    """Line Boost was attached to a card, or taken back."""

    seat: int
    square: str
    attached: bool


class Walled(Event, frozen=True, tag="Walled"):
    """A firewall was installed, or taken back."""

    seat: int
    square: str
    installed: bool


class Checked(Event, frozen=True, tag="Checked"):
    """Virus Checker turned an enemy card face up."""

    seat: int
    square: str
    kind: Kind


class NotFound(Event, frozen=True, tag="NotFound"):
    """404 Not Found was played on two cards."""

    seat: int
    squares: tuple[str, str]
    swapped: bool | None
    """Only its player is told."""


EVENTS = (SetOut, Began, Moved, Infiltrated, Boosted, Walled, Checked, NotFound)
