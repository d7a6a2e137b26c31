"""How far cards have to go, and where they can strike."""

from functools import lru_cache

from game.games.rainet.board import ALL, EXITS, Squares, around, each
from game.games.rainet.position import Position

FAR = 12
"""Steps are counted no further than this."""


@lru_cache(maxsize=1024)
def _steps_to_exit(seat: int, walls: Squares) -> tuple[int, ...]:
    steps = [FAR] * 64
    ring = seen = EXITS[1 - seat]
    for count in range(FAR):
        for square in each(ring):
            steps[square] = count
        # A card on a firewall may leave it, so that square is counted but never crossed.
        ring = around(ring & ~walls) & ~seen & ~EXITS[seat]
        seen |= ring
    return tuple(steps)


def steps_to_exit(position: Position, seat: int) -> tuple[int, ...]:
    """By square, the seat's way to an enemy EXIT, round the firewalls but through any cards."""
    return _steps_to_exit(seat, position.walls(seat))


def steps_from_nearest(cards: Squares, square: int) -> int:
    """Steps from the nearest of `cards` to a square, as if the board were empty."""
    steps = 0
    while steps < FAR and not cards >> square & 1:
        cards |= around(cards)
        steps += 1
    return steps


def in_reach(position: Position, seat: int) -> Squares:
    """Where the seat could capture with its next move."""
    squares = around(position.cards[seat])
    for boosted in each(position.boost[seat]):
        squares |= position.reach(seat, boosted) & ALL
    return squares & ~position.walls(seat) & ~EXITS[seat]
