"""Defines BoB9's options, and what a seat may know: its view and its events."""

from typing import Annotated

from msgspec import Meta, Struct

from game.core.options import YES_OR_NO, Option, Options
from game.core.views import Event, View
from game.games.bob9.cards import VALUES, Colour
from game.games.bob9.moves import points, read_move

CardValue = Annotated[int, Meta(ge=VALUES[0], le=VALUES[-1])]


class BoB9Options(Options, frozen=True):
    sets_to_win: Annotated[
        int,
        Option("Sets to win", "The first to win this many sets wins the game.", range(1, 6)),
    ] = 5
    free_choice: Annotated[
        bool,
        Option(
            "Free choice",
            "On: play any card on either board card. Off: your card's colour chooses.",
            YES_OR_NO,
        ),
    ] = False


class Played(Struct, frozen=True, array_like=True):
    """Describes a card that has been revealed."""

    card: str
    on: Colour
    """The board card that it went with, which decides the formula."""
    points: int


class Turn(Struct, frozen=True, array_like=True):
    board: CardValue
    played: tuple[Played, Played]
    """By seat."""
    winners: tuple[int, ...]
    """Both seats, if their points were equal."""


class SetResult(Struct, frozen=True):
    number: int
    winner: int | None
    """None for a drawn set."""
    turn_wins: tuple[int, int]
    extras: tuple[str, ...]
    """What the winner takes into the next set, ascending; () if there is no next set."""


class Side(Struct, frozen=True):
    """Holds what everyone knows of a player.

    A face-down card is still among `values` or `extras`.
    """

    turn_wins: int
    card_down: bool
    hand_size: int
    """Without the face-down card."""
    values: tuple[CardValue, ...]
    """Those of the dealt cards that are not yet revealed, ascending."""
    extras: tuple[str, ...]
    """Those not yet revealed, ascending. Of two equal cards, the extra counts as played first."""


class BoB9View(View, frozen=True):
    options: BoB9Options
    start_colour: Colour
    set_number: int
    """From 1, drawn sets included."""
    board: CardValue
    """The value on show."""
    stack: tuple[CardValue, ...]
    """The values still to come, ascending. Their true order is secret."""
    hand: tuple[str, ...]
    """By value, without the face-down card; () for a spectator."""
    face_down: str | None
    """The viewer's own move, until it is revealed."""
    sides: tuple[Side, Side]
    turns: tuple[Turn, ...]
    """The finished turns of this set, oldest first: the three trashes."""
    last_turn: Turn | None
    """It outlasts its set, unlike `turns`."""
    last_set: SetResult | None

    def points(self, move: str) -> int:
        """Returns what a move, written as in `legal`, would score now. Fewer is better."""
        return points(read_move(move, self.options.free_choice), self.board)


class Dealt(Event, frozen=True, tag="Dealt"):
    begins_deal = True

    set_number: int
    start_colour: Colour
    extras: tuple[tuple[str, ...], tuple[str, ...]]
    """By seat."""
    hand: tuple[str, ...]
    """The viewer's own, extras included; () for a spectator."""


class TurnedUp(Event, frozen=True, tag="TurnedUp"):
    turn_number: int
    board: CardValue


class PutDown(Event, frozen=True, tag="PutDown"):
    seat: int
    move: str | None
    """Only its player is told."""


class Revealed(Event, frozen=True, tag="Revealed"):
    turn: Turn
    turn_wins: tuple[int, int]
    """With this turn counted."""


class SetEnded(Event, frozen=True, tag="SetEnded"):
    result: SetResult
    sets_won: tuple[int, int]
    """With this set counted."""


EVENTS = (Dealt, TurnedUp, PutDown, Revealed, SetEnded)
