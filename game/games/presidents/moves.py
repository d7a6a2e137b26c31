"""Defines Presidents' moves: which ones a hand has, and how they are written."""

from functools import lru_cache

from msgspec import Struct

from game.games.presidents.packed_hands import (
    ACE,
    HELD,
    TWO,
    WILD,
    Hand,
    by_rank,
    counts_of,
    first_of,
    names,
    pack_of,
    ranks_in,
)
from game.games.presidents.view import PresidentsView

ANY_NUMBER = 0
CACHE_SIZE = 1 << 14
"""Room for all that one deck needs, and a bound on memory with two."""


class Play(Struct, frozen=True):
    text: str
    cards: Hand
    names: tuple[str, ...]
    count: int
    rank: int
    """What the cards count as: an index into `RANKS`."""
    wilds: int


class Give(Struct, frozen=True):
    text: str
    cards: Hand


Move = Play | Give

PASS = Play("pass", cards=0, names=(), count=0, rank=0, wilds=0)


@lru_cache(maxsize=CACHE_SIZE)
def play_of(cards: Hand) -> Play:
    """Returns the play of some cards that go together."""
    held, rank, wilds = names(cards), ranks_in(cards)[0], counts_of(cards)[WILD]
    return Play(" ".join(held), cards, held, len(held), ACE if rank == WILD else rank, wilds)


def top_of(view: PresidentsView) -> Play | None:
    """Returns the play to beat, or None for a leader."""
    return play_of(pack_of(view.options).hand_of(view.top.cards)) if view.top else None


@lru_cache(maxsize=CACHE_SIZE)
def give_of(cards: Hand) -> Give:
    return Give(" ".join(("give", *names(cards))), cards)


def plays(hand: Hand, top: Play | None) -> list[Play]:
    """Returns one spelling of each play on `top`, from the lowest rank up, and then any pass."""
    held = by_rank(hand)
    threes = held[WILD]
    found: list[Play] = []
    if top is None:
        count, lowest = ANY_NUMBER, 0
    else:
        count, lowest = top.count, top.rank + 1
        if held[top.rank]:
            found += _sets(top.rank, held[top.rank], 0, count)
    for rank in range(lowest, ACE + 1):
        if held[rank]:
            found += _sets(rank, held[rank], threes, count)
    if threes and lowest <= ACE:
        found += _sets(WILD, threes, 0, count)
    if held[TWO]:
        found += _sets(TWO, held[TWO], 0, 1)
    if top is not None:
        found.append(PASS)
    return found


@lru_cache(maxsize=CACHE_SIZE)
def _sets(rank: int, byte: int, threes: int, count: int) -> tuple[Play, ...]:
    """Lists the plays of one rank: those with the fewest threes first, and then the biggest."""
    return tuple(
        play_of(first_of(rank, byte, natural_count) + first_of(WILD, threes, wild_count))
        for wild_count in range(len(HELD[WILD][threes]) + 1)
        for natural_count in range(len(HELD[rank][byte]), 0, -1)
        if count in (ANY_NUMBER, natural_count + wild_count)
    )


def gives(hand: Hand, count: int) -> list[Give]:
    """Returns one spelling of each gift of one card or of two, the worst first."""
    groups = [(rank, byte) for rank, byte in enumerate(by_rank(hand)) if byte]
    firsts = [first_of(rank, byte, 1) for rank, byte in groups]
    if count == 1:
        return list(map(give_of, firsts))
    found = []
    for index, (rank, byte) in enumerate(groups):
        if len(HELD[rank][byte]) > 1:
            found.append(give_of(first_of(rank, byte, 2)))
        found += [give_of(firsts[index] + better) for better in firsts[index + 1 :]]
    return found
