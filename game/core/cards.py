"""Numbers the playing cards, and reads and writes their notation and their names."""

from collections.abc import Iterable, Iterator

Card = int
"""13 times the suit, plus the rank. Records store shuffles of these, so the order is for ever."""
Cards = int
"""A set of cards, one bit for each."""

RANKS = "23456789TJQKA"
SUITS = "CDHS"
CLUBS, DIAMONDS, HEARTS, SPADES = range(len(SUITS))
JACK, QUEEN, KING, ACE = map(RANKS.index, "JQKA")

DECK = range(len(SUITS) * len(RANKS))
NAMES = tuple(rank + suit for suit in SUITS for rank in RANKS)
CARDS = {name: card for card, name in enumerate(NAMES)}

ALL_CARDS: Cards = (1 << len(DECK)) - 1
OF_SUIT: tuple[Cards, ...] = tuple(
    ((1 << len(RANKS)) - 1) << suit * len(RANKS) for suit in range(len(SUITS))
)

SUIT_WORDS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
RANK_WORDS = {
    "2": "two",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "T": "ten",
    "J": "jack",
    "Q": "queen",
    "K": "king",
    "A": "ace",
}


def suit_of(card: Card) -> int:
    return card // len(RANKS)


def rank_of(card: Card) -> int:
    return card % len(RANKS)


def each(cards: Cards) -> Iterator[Card]:
    """Go through a set of cards, from the two of clubs up."""
    while cards:
        lowest = cards & -cards
        yield lowest.bit_length() - 1
        cards ^= lowest


def set_of(cards: Iterable[Card]) -> Cards:
    return sum(1 << card for card in cards)


def named(names: Iterable[str]) -> Cards:
    """Return the set of cards that a view names."""
    return set_of(CARDS[name] for name in names)


def read_card(word: str) -> str | None:
    """Return the notation of the card that someone typed, if it is one.

    A ten may be `T` or `10`.
    """
    name = word.upper().replace("10", "T")
    return name if name in CARDS else None


def in_words(name: str) -> str:
    """Name a card in words: `QH` is "queen of hearts"."""
    return f"{RANK_WORDS[name[0]]} of {SUIT_WORDS[name[1]]}"


def plural(rank: str) -> str:
    """Name a rank in the plural: `Q` is "queens"."""
    return "sixes" if rank == "6" else f"{RANK_WORDS[rank]}s"
