"""Packs a hand without its suits into an int, so that one shift finds all its sets of a size."""

from game.games.presidents.packed_hands import RANKS, Hand, counts_of

RankCounts = int
"""A column for each rank, filled from the bottom row up: bit `ROW * row + rank` is one card."""

ROW = 16
MOST_OF_A_RANK = 8
STACKS = tuple(sum(1 << ROW * row for row in range(count)) for count in range(MOST_OF_A_RANK + 1))
"""By count: so many of the lowest rank. Shift it left for any other rank."""
COLUMNS = tuple(STACKS[MOST_OF_A_RANK] << rank for rank in range(len(RANKS)))


def rank_counts_of(hand: Hand) -> RankCounts:
    return sum(STACKS[count] << rank for rank, count in enumerate(counts_of(hand)))


def count_of(hand: RankCounts, rank: int) -> int:
    return (hand & COLUMNS[rank]).bit_count()


def with_one_more(hand: RankCounts, rank: int) -> RankCounts:
    return hand | 1 << ROW * count_of(hand, rank) + rank


def without(hand: RankCounts, rank: int, count: int) -> RankCounts:
    column = hand & COLUMNS[rank]
    return hand ^ column | column >> ROW * count
