"""Defines Presidents' moves: which ones a hand has, and how they are written."""

from functools import lru_cache

from msgspec import Struct

from game.games.presidents.hands import (
    ACE,
    HELD,
    RANKS,
    SINGLES,
    THREE,
    TWO,
    Hand,
    by_rank,
    hand_of,
    names,
)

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
    held = names(cards)
    rank = RANKS.index(held[0][0])
    wilds = len(HELD[THREE][by_rank(cards)[THREE]])
    return Play(" ".join(held), cards, held, len(held), ACE if rank == THREE else rank, wilds)


@lru_cache(maxsize=CACHE_SIZE)
def give_of(cards: Hand) -> Give:
    return Give(" ".join(("give", *names(cards))), cards)


def plays(hand: Hand, top: Play | None) -> list[Play]:
    """Returns one spelling of each play on `top`, from the lowest rank up, and then any pass."""
    held = by_rank(hand)
    threes = held[THREE]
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
        found += _sets(THREE, threes, 0, count)
    if held[TWO]:
        found += _sets(TWO, held[TWO], 0, 1)
    if top is not None:
        found.append(PASS)
    return found


@lru_cache(maxsize=CACHE_SIZE)
def _sets(rank: int, byte: int, threes: int, count: int) -> tuple[Play, ...]:
    """Lists the plays of one rank: those with the fewest threes first, and then the biggest."""
    naturals, wilds = HELD[rank][byte], HELD[THREE][threes]
    return tuple(
        play_of(hand_of(naturals[:natural_count] + wilds[:wild_count]))
        for wild_count in range(len(wilds) + 1)
        for natural_count in range(len(naturals), 0, -1)
        if count in (ANY_NUMBER, natural_count + wild_count)
    )


def gives(hand: Hand, count: int) -> list[Give]:
    """Returns one spelling of each gift of one card or of two, the worst first."""
    groups = [HELD[rank][byte] for rank, byte in enumerate(by_rank(hand)) if byte]
    firsts = [SINGLES[group[0]] for group in groups]
    if count == 1:
        return list(map(give_of, firsts))
    found = []
    for index, group in enumerate(groups):
        if len(group) > 1:
            found.append(give_of(hand_of(group[:2])))
        found += [give_of(firsts[index] + better) for better in firsts[index + 1 :]]
    return found
