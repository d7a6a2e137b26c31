"""Defines BoB9's moves: which ones a hand allows, what each scores, and how it is written."""

import re
from functools import cache
from typing import NamedTuple

from game.core.errors import IllegalMove
from game.games.bob9.cards import (
    BLACK,
    BLUE,
    CARDS,
    COLOURS,
    NAMES,
    Card,
    Cards,
    colour_of,
    each,
    value_of,
)

BLACK_COUNTS_DOWN_FROM = 20

_MOVE = re.compile(r"(?P<colour>black|blue) ?(?P<value>[1-9])(?: on (?P<on>black|blue))?")


class Move(NamedTuple):
    card: Card
    on: int
    """The colour of the board card that it goes with."""


def moves_with(cards: Cards, free_choice: bool) -> list[Move]:
    if free_choice:
        return [Move(card, on) for card in each(cards) for on in (BLACK, BLUE)]
    return [Move(card, colour_of(card)) for card in each(cards)]


def points(move: Move, board: int) -> int:
    """Returns what a move scores on a board. Fewer points are better."""
    total = value_of(move.card) + board
    return BLACK_COUNTS_DOWN_FROM - total if move.on == BLACK else total


def best_move(card: Card, board: int, free_choice: bool) -> Move:
    """Returns the way to play a card for the fewest points."""
    return min(moves_with(1 << card, free_choice), key=lambda move: points(move, board))


@cache
def card_points(board: int, free_choice: bool) -> tuple[int, ...]:
    """Returns what each card scores at best."""
    return tuple(points(best_move(card, board, free_choice), board) for card in CARDS.values())


def write_move(move: Move, free_choice: bool) -> str:
    return f"{NAMES[move.card]} on {COLOURS[move.on]}" if free_choice else NAMES[move.card]


def read_move(text: str, free_choice: bool) -> Move:
    written = _MOVE.fullmatch(text)
    if written is None:
        example = "black7 on blue" if free_choice else "black7"
        raise IllegalMove(f"Name a black or blue card from 1 to 9, as in {example}.")
    name, on = written["colour"] + written["value"], written["on"]
    if free_choice and not on:
        raise IllegalMove(f"Choose a board card too: {name} on black, or {name} on blue.")
    if on and not free_choice:
        raise IllegalMove(f"Your card's colour chooses the board card, so just play {name}.")
    return Move(CARDS[name], COLOURS.index(on or written["colour"]))
