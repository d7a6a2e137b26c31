"""Measures how far cards have to go, and where they can capture."""

from functools import cache, lru_cache

from game.games.rainet.board import ALL, EXITS, NEIGHBOURS, Squares, around, each
from game.games.rainet.position import Position

FAR = 12
"""Steps are counted no further than this."""


@lru_cache(maxsize=1024)
def _steps_to_exit(seat: int, walls: Squares, closed_exits: Squares) -> tuple[int, ...]:
    steps = [FAR] * 64
    ring = seen = EXITS[1 - seat]
    for count in range(FAR):
        for square in each(ring):
            steps[square] = count
        # A card on a firewall may leave it, so that square is counted but never crossed.
        ring = around(ring & ~walls) & ~seen & ~closed_exits
        seen |= ring
    return tuple(steps)


def steps_to_exit(position: Position, seat: int) -> tuple[int, ...]:
    """Counts the steps from each square to an enemy EXIT, round firewalls but through any cards."""
    return _steps_to_exit(seat, position.walls(seat), position.closed_exits[seat])


def steps_from_nearest(cards: Squares, square: int) -> int:
    """Counts the steps from the nearest of `cards` to a square, as if the board were empty."""
    steps = 0
    while steps < FAR and not cards >> square & 1:
        cards |= around(cards)
        steps += 1
    return steps


def in_reach(position: Position, seat: int) -> Squares:
    """Returns where the seat could capture with its next move."""
    squares = around(position.cards[seat])
    for boosted in each(position.boost[seat]):
        squares |= position.reach(seat, boosted) & ALL
    return squares & ~position.walls(seat) & ~position.closed_exits[seat]


def _apart(square: int, other: int) -> int:
    return abs(square % 8 - other % 8) + abs(square // 8 - other // 8)


@cache
def within(square: int, steps: int) -> Squares:
    """Returns the squares that are at most so many steps from one, on an empty board."""
    return sum(1 << other for other in range(64) if _apart(square, other) <= steps)


def _ahead(seat: int, square: int) -> Squares:
    steps = STEPS[seat]
    return sum(1 << end for end in each(NEIGHBOURS[square]) if steps[end] < steps[square])


def _guard_posts(seat: int, square: int) -> Squares:
    steps = STEPS[seat]
    doors = (door for door in range(64) if steps[door] == 1)
    posts = ALL
    for door in doors:
        if _apart(square, door) == steps[square] - 1:
            posts &= within(door, steps[square])
    return posts


STEPS = tuple(
    tuple(min(_apart(square, goal) for goal in each(EXITS[1 - seat])) for square in range(64))
    for seat in (0, 1)
)
"""By seat and square, the steps to an enemy EXIT on an empty board."""
AHEAD = tuple(tuple(_ahead(seat, square) for square in range(64)) for seat in (0, 1))
"""By seat and square, the next squares on the way there."""
GUARD_POSTS = tuple(tuple(_guard_posts(seat, square) for square in range(64)) for seat in (0, 1))
"""By seat and square, where a defender must be to head a runner off."""
