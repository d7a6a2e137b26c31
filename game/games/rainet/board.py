"""The board's geometry. A square is 0 (a1) to 63 (h8), and a set of squares is a bitmask."""

from collections.abc import Iterator
from functools import lru_cache

Squares = int

NAMES = tuple(f"{file}{rank}" for rank in "12345678" for file in "abcdefgh")
SQUARES = {name: square for square, name in enumerate(NAMES)}
SERVER = 64
"""Where a move into the enemy's server ends."""

ALL: Squares = (1 << 64) - 1
_FILE_A: Squares = 0x0101010101010101
_FILE_H: Squares = _FILE_A << 7


def mask(*names: str) -> Squares:
    return sum(1 << SQUARES[name] for name in names)


def each(squares: Squares) -> Iterator[int]:
    """The squares of a set, from a1 up."""
    while squares:
        lowest = squares & -squares
        yield lowest.bit_length() - 1
        squares ^= lowest


@lru_cache(maxsize=4096)
def listed(squares: Squares) -> tuple[int, ...]:
    """The same as `each`, and quicker for a set that comes up again and again."""
    return tuple(each(squares))


def around(squares: Squares) -> Squares:
    """All that is one step from any of `squares`."""
    sideways = (squares & ~_FILE_A) >> 1 | (squares & ~_FILE_H) << 1
    return (sideways | squares << 8 | squares >> 8) & ALL


NEIGHBOURS = tuple(around(1 << square) for square in range(64))
EXITS = (mask("d1", "e1"), mask("d8", "e8"))
"""By the seat whose server lies behind them."""
ANY_EXIT = EXITS[0] | EXITS[1]
ONE_STEP = tuple(
    tuple(
        near & ~EXITS[seat] | (EXITS[1 - seat] >> square & 1) << SERVER
        for square, near in enumerate(NEIGHBOURS)
    )
    for seat in (0, 1)
)
"""By seat and square, where a step leads on an empty board, with `SERVER` as one more bit."""
SETUP_SQUARES = (
    tuple(SQUARES[name] for name in ("a1", "b1", "c1", "d2", "e2", "f1", "g1", "h1")),
    tuple(SQUARES[name] for name in ("a8", "b8", "c8", "d7", "e7", "f8", "g8", "h8")),
)
