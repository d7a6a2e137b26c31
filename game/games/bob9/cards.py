"""Represents BoB9's eighteen cards as small numbers, and hands as sets of bits."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Colour = Literal["black", "blue"]
Card = int
"""From 0 for black 1 and 1 for blue 1, up to 17 for blue 9."""
Cards = int
"""A set of cards, one bit for each."""

BLACK, BLUE = 0, 1
COLOURS: tuple[Colour, Colour] = ("black", "blue")
VALUES = range(1, 10)
DEALT_IN_START_COLOUR = 5

NAMES = tuple(f"{colour}{value}" for value in VALUES for colour in COLOURS)
CARDS = {name: card for card, name in enumerate(NAMES)}


def card_of(colour: int, value: int) -> Card:
    return 2 * (value - 1) + colour


def colour_of(card: Card) -> int:
    return card % 2


def value_of(card: Card) -> int:
    return card // 2 + 1


def twin_of(card: Card) -> Card:
    """Returns the same value in the other colour."""
    return card ^ 1


def opposite(colour: int) -> int:
    return 1 - colour


def cards_in_colour(colour: int, values: Iterable[int]) -> Cards:
    """Returns the cards of these values, all in one colour."""
    return sum(1 << card_of(colour, value) for value in values)


def each(cards: Cards) -> list[Card]:
    """Lists the cards of a set, from the lowest value up."""
    return [card for card in range(cards.bit_length()) if cards >> card & 1]


def names(cards: Cards) -> tuple[str, ...]:
    return tuple(NAMES[card] for card in each(cards))


def named(card_names: Iterable[str]) -> Cards:
    return sum({1 << CARDS[name] for name in card_names})


class Hand(NamedTuple):
    dealt: Cards
    extras: Cards = 0
    """Kept apart, since an extra may equal a dealt card."""

    def distinct(self) -> Cards:
        return self.dealt | self.extras

    def cards(self) -> list[Card]:
        return sorted(each(self.dealt) + each(self.extras))

    def without(self, card: Card) -> "Hand":
        """Returns the hand without a card.

        Of two equal cards the extra goes first, or the dealt one's colour would be given away.
        """
        bit = 1 << card
        if self.extras & bit:
            return Hand(self.dealt, self.extras ^ bit)
        return Hand(self.dealt & ~bit, self.extras)


def colour_in(values: list[int], start_colour: int, count: int) -> Cards:
    """Returns a card of each value, with only the first `count` in the start colour."""
    return cards_in_colour(start_colour, values[:count]) | cards_in_colour(
        opposite(start_colour), values[count:]
    )
