"""Defines the board's geometry.

A square is 0 (a1) to 63 (h8), and a set of squares is a bitmask.
"""

from operator import getitem

Squares = int

NAMES = tuple(f"{file}{rank}" for rank in "12345678" for file in "abcdefgh")
SQUARES = {name: square for square, name in enumerate(NAMES)}
SERVER = 64
"""Where a move into the enemy's server ends."""

ALL: Squares = (1 << 64) - 1
_FILE_A: Squares = 0x0101010101010101
_FILE_H: Squares = _FILE_A << 7


def _subsets(squares: range) -> list[tuple[int, ...]]:
    subsets: list[tuple[int, ...]] = [()]
    for square in squares:
        subsets += [(*subset, square) for subset in subsets]
    return subsets


_BY_RANK = [_subsets(range(a, a + 8)) for a in range(0, SERVER + 1, 8)]
"""The squares that each byte of a set stands for."""


def mask(*names: str) -> Squares:
    return sum(1 << SQUARES[name] for name in names)


def each(squares: Squares) -> tuple[int, ...]:
    """Returns the squares of a set, from a1 up, and then `SERVER` if it has that bit."""
    return sum(map(getitem, _BY_RANK, squares.to_bytes(len(_BY_RANK), "little")), ())


def around(squares: Squares) -> Squares:
    """Returns the squares that are one step from any of `squares`."""
    sideways = (squares & ~_FILE_A) >> 1 | (squares & ~_FILE_H) << 1
    return (sideways | squares << 8 | squares >> 8) & ALL


NEIGHBOURS = tuple(around(1 << square) for square in range(64))
EXITS = (mask("d1", "e1"), mask("d8", "e8"))
"""By the seat whose server lies behind them."""
ANY_EXIT = EXITS[0] | EXITS[1]
ONE_STEP = tuple(
    tuple(
        near | (EXITS[1 - seat] >> square & 1) << SERVER for square, near in enumerate(NEIGHBOURS)
    )
    for seat in (0, 1)
)
"""By seat and square, where a step leads if nothing bars it, with `SERVER` as one more bit."""
SETUP_SQUARES = (
    tuple(SQUARES[name] for name in ("a1", "b1", "c1", "d2", "e2", "f1", "g1", "h1")),
    tuple(SQUARES[name] for name in ("a8", "b8", "c8", "d7", "e7", "f8", "g8", "h8")),
)
