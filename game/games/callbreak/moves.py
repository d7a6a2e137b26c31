"""Defines Callbreak's moves and their notation."""

from enum import Enum
from typing import NamedTuple

from game.core.cards import CARDS, NAMES, SUITS, Card, read_card

NUMBERS = {str(number): number for number in range(100)}


class Word(Enum):
    PASS = "pass"
    AGAIN = "again"
    STOP = "stop"


class TrumpCall(NamedTuple):
    suit: str
    promise: int


class TrickBid(NamedTuple):
    tricks: int


Move = Card | TrumpCall | TrickBid | Word


def write_move(move: Move) -> str:
    match move:
        case int():
            return NAMES[move]
        case TrumpCall(suit, promise):
            return f"trump {suit} {promise}"
        case TrickBid(tricks):
            return f"bid {tricks}"
        case Word():
            return move.value


def read_move(text: str) -> Move | None:
    """Returns the move that a lower-case text spells, legal or not."""
    match text.split():
        case ["pass" | "again" | "stop"]:
            return Word(text)
        case ["trump", suit, promise] if suit.upper() in tuple(SUITS) and promise in NUMBERS:
            return TrumpCall(suit.upper(), NUMBERS[promise])
        case ["bid", tricks] if tricks in NUMBERS:
            return TrickBid(NUMBERS[tricks])
        case [word] if name := read_card(word):
            return CARDS[name]
    return None
