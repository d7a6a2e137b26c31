"""Reads what both players know of a set from a view, in the form that the critic learned.

A game that began with blue is mirrored: blue 3 on a board of 2 scores as black 7 does on a board
of 8, so the critic need only know black as the start colour.
"""

from collections import Counter
from typing import NamedTuple

from game.games.bob9.cards import BLUE, CARDS, VALUES, Card, card_of, value_of
from game.games.bob9.position import SEATS
from game.games.bob9.view import BoB9View, Turn


class Reveal(NamedTuple):
    board: int
    """From 0."""
    cards: tuple[Card, Card]
    """By seat."""
    outcome: int
    """0 if seat 0 won the turn, 1 for a tie and 2 if it lost. With free choice, the cards alone
    don't tell."""


class Situation(NamedTuple):
    """Holds the public course of a set, up to the board on show."""

    free_choice: bool
    set_point: tuple[bool, ...]
    """By seat, whether this set would win it the game."""
    extras: tuple[tuple[Card, ...], ...]
    """By seat, those that it began the set with."""
    reveals: tuple[Reveal, ...]
    board: int
    """From 0."""

    def previous(self) -> "Situation":
        """Returns the situation of the turn before."""
        return self._replace(reveals=self.reveals[:-1], board=self.reveals[-1].board)


def situation_of(view: BoB9View) -> Situation:
    return Situation(
        free_choice=view.options.free_choice,
        set_point=tuple(score == view.options.sets_to_win - 1 for score in view.scores),
        extras=tuple(_first_extras(view, seat) for seat in SEATS),
        reveals=tuple(reveal_of(view, turn) for turn in view.turns),
        board=mirrored_board(view, view.board),
    )


def reveal_of(view: BoB9View, turn: Turn) -> Reveal:
    first, second = (mirrored(view, CARDS[played.card]) for played in turn.played)
    outcome = ((0,), SEATS, (1,)).index(turn.winners)
    return Reveal(mirrored_board(view, turn.board), (first, second), outcome)


def mirrored(view: BoB9View, card: Card) -> Card:
    """Returns a card as the critic knows it. With free choice, it takes all cards as blue."""
    if view.start_colour == "blue":
        card = len(CARDS) - 1 - card
    return card_of(BLUE, value_of(card)) if view.options.free_choice else card


def mirrored_board(view: BoB9View, board: int) -> int:
    return VALUES[-1] - board if view.start_colour == "blue" else board - VALUES[0]


def _first_extras(view: BoB9View, seat: int) -> tuple[Card, ...]:
    """Returns the extras that a seat began with: the values of which it has had two."""
    side = view.sides[seat]
    shown = (*side.extras, *(turn.played[seat].card for turn in view.turns))
    cards = (*(CARDS[name] for name in shown), *(card_of(BLUE, value) for value in side.values))
    had = Counter(value_of(mirrored(view, card)) for card in cards)
    return tuple(card_of(BLUE, value) for value in VALUES if had[value] > 1)
