"""Says where things are on Rai-Net's screen."""

from collections.abc import Sequence
from functools import cache

from pygame import Rect

from game.games.rainet.board import SQUARES
from game.games.rainet.position import TO_END
from game.games.rainet.view import Stacked

SQUARE = 32
BOARD = Rect(192, 42, 8 * SQUARE, 8 * SQUARE)
FAR_SERVER = Rect(254, 3, 132, 30)
NEAR_SERVER = Rect(254, 310, 132, 28)
SERVER = "srv"
BOARD_PICTURE = (BOARD.x - 13, BOARD.y - 8)
TOSS = Rect(0, 0, 232, 52).move_to(center=BOARD.center)

FAR_SEAT = Rect(6, 6, 166, 150)
BANNER = Rect(6, 163, 166, 48)
NEAR_SEAT = Rect(6, 218, 166, 116)
NAME_WIDTH = 156
LOG = Rect(468, 6, 166, 118)
FULL_LOG = Rect(566, 8, 64, 13)
LOG_ROWS = Rect(471, 23, 160, 98)
TERMINALS = Rect(468, 130, 166, 204)
TERMINAL_CARDS = Rect(470, 146, 162, 186)
FAR_TERMINALS = Rect(10, 118, 158, 35)
FAR_TERMINALS_LINE = Rect(12, 118, 154, 1)

SETUP = Rect(0, 0, 250, 120).move_to(center=BOARD.center)
SETUP_TEXT = Rect(SETUP.x + 8, SETUP.y + 23, SETUP.width - 16, 24)
STORED_SETUPS = Rect(SETUP.x + 7, SETUP.y + 49, SETUP.width - 14, 33)
SHUFFLE = Rect(SETUP.x + 7, SETUP.bottom - 32, 116, 24)
READY = SHUFFLE.move_to(right=SETUP.right - 7)
BLUFF = Rect(473, 150, 156, 87)
SWAP = Rect(BLUFF.x + 8, BLUFF.y + 24, BLUFF.width - 16, 24)
KEEP = SWAP.move(0, 29)
ROWS = ("link", "virus")


@cache
def square(name: str, near: int) -> Rect:
    """Returns a square's box. Each player sees the board from their own side."""
    rank, file = divmod(SQUARES[name], 8)
    column, row = (7 - file, rank) if near else (file, 7 - rank)
    return Rect(BOARD.x + column * SQUARE, BOARD.y + row * SQUARE, SQUARE, SQUARE)


def server_picture(is_near: bool) -> tuple[int, int]:
    return 196, 308 if is_near else 3


def server_label(is_near: bool) -> tuple[int, int]:
    return 320, 320 if is_near else 9


def boost_badge(card: Rect) -> tuple[int, int]:
    return card.x + 7, card.y + 4


def firewall_badge(card: Rect) -> tuple[int, int]:
    return card.right - 7, card.bottom - 7


def eye_badge(card: Rect) -> tuple[int, int]:
    return card.centerx + 3, card.y + 2


def held_up(centre: tuple[int, int]) -> tuple[int, int]:
    """Returns where a card is shown enlarged, so that it stays on the canvas."""
    return centre[0], min(max(centre[1] - 8, 34), 292)


def seat(is_near: bool) -> Rect:
    return NEAR_SEAT if is_near else FAR_SEAT


def portrait(is_near: bool) -> Rect:
    return Rect(seat(is_near).x + 5, seat(is_near).y + 4, 32, 32)


def stack(is_near: bool) -> Rect:
    return Rect(10, seat(is_near).y + 45, 158, 64)


def stack_slot(is_near: bool, row: int, index: int) -> Rect:
    return Rect(58 + index * 27, seat(is_near).y + 46 + row * 33, 26, 28)


def terminal(index: int) -> Rect:
    return Rect(473 + index % 2 * 80, 150 + index // 2 * 91, 76, 87)


def far_terminal(index: int) -> Rect:
    return Rect(13 + index * 39, 122, 36, 29)


def stack_places(stack: Sequence[Stacked]) -> list[tuple[int, int]]:
    """Returns each card's row and index. Unknown cards fill the free slots from the far end."""
    free = [[(row, index) for index in range(TO_END)] for row in range(len(ROWS))]
    places = {
        number: free[ROWS.index(card.kind)].pop(0) for number, card in enumerate(stack) if card.kind
    }
    spare = sorted(free[0] + free[1], key=lambda place: -place[1])
    return [places.get(number) or spare.pop(0) for number in range(len(stack))]


def stack_tag(is_near: bool, row: int) -> tuple[int, int]:
    """Returns where an alert covers the goal that is written beside a row of the stack."""
    return 31, stack_slot(is_near, row, 0).y + 15


def exit_tag(is_near: bool) -> tuple[int, int]:
    """Returns where an alert goes between a server and its EXITs."""
    return BOARD.centerx, BOARD.bottom + 4 if is_near else BOARD.top - 15
