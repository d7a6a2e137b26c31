"""A hand without its suits, packed so that one shift finds all its sets of a size."""

from game.games.presidents.hands import RANKS, Hand, counts_of

Tally = int
"""A column for each rank, filled from the bottom row up: bit `ROW * row + rank` is one card."""

ROW = 16
MOST_OF_A_RANK = 8
STACKS = tuple(sum(1 << ROW * row for row in range(count)) for count in range(MOST_OF_A_RANK + 1))
"""By count: so many fours. Shift it left for any other rank."""
COLUMNS = tuple(STACKS[MOST_OF_A_RANK] << rank for rank in range(len(RANKS)))


def tally_of(hand: Hand) -> Tally:
    return sum(STACKS[count] << rank for rank, count in enumerate(counts_of(hand)))


def count_of(hand: Tally, rank: int) -> int:
    return (hand & COLUMNS[rank]).bit_count()


def with_one_more(hand: Tally, rank: int) -> Tally:
    return hand | 1 << ROW * count_of(hand, rank) + rank


def without(hand: Tally, rank: int, count: int) -> Tally:
    column = hand & COLUMNS[rank]
    return hand ^ column | column >> ROW * count
