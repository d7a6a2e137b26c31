"""Says where things are on Callbreak's screen. Sides count anticlockwise from the near seat."""

from collections.abc import Sequence

from pygame import Rect

from game.games.callbreak.position import TRICKS
from game.ui.widgets.buttons import spread

NEAR, RIGHT, FAR, LEFT = range(4)

TRUMP = Rect(7, 7, 116, 56)
GRID_BUTTON = Rect(7, 68, 116, 21)
GRID = Rect(7, 4, 252, 124)
SCORES = Rect(517, 7, 116, 88)
LAST_DEAL_TAG = (SCORES.centerx, SCORES.bottom - 1)
LAST_TRICK = Rect(517, 268, 116, 64)
COACH = Rect(468, 6, 166, 118)
REVIEW = Rect(467, 4, 170, 125)
HAND = Rect(130, 268, 380, 64)

SEAT_PANELS = tuple(
    Rect(corner, (116, 52)) for corner in ((7, 280), (517, 133), (262, 6), (7, 133))
)
SLOTS = tuple(Rect(corner, (42, 58)) for corner in ((299, 170), (352, 136), (299, 104), (246, 136)))
"""Where each side's card lies in a trick."""
HAND_CENTRES = (HAND.center, (495, 160), (320, 68), (145, 160))
"""The middle of each side's hand."""

SPEECH = ((320, 248), (430, 154), (320, 90), (210, 154))

CALL = Rect(174, 88, 292, 158)
BID = Rect(174, 106, 292, 128)
THUMB_BID = Rect(174, 84, 292, 168)
SHEET = Rect(174, 88, 292, 154)
SHEET_WITHOUT_BUTTONS = SHEET.move_to(height=SHEET.height - 28)
SHEET_CAPTIONS = Rect(SHEET.x + 5, SHEET.y + 24, SHEET.width - 10, 17)
SHEET_FOOTNOTE = (SHEET.centerx, SHEET.y + 109)
SCORES_CAPTIONS = Rect(SCORES.x + 3, SCORES.y + 21, SCORES.width - 6, 13)
TRUMP_MEDAL, TRUMP_TITLE = (320, 145), (320, 184)
CAPTION_WIDTH = 44
CLUE_CAPTION = 13
SUIT_ORDER = "SHCD"
ALTERNATING = {"SCD": "SDC", "SHD": "HSD"}
"""The order for the suits that would otherwise put two of a colour side by side."""


def hand_order(cards: Sequence[str]) -> list[str]:
    """Returns a hand from left to right, with black and red suits in turn wherever it has both."""
    suits = "".join(suit for suit in SUIT_ORDER if any(card[1] == suit for card in cards))
    order = ALTERNATING.get(suits, suits)
    return sorted(cards, key=lambda card: order.index(card[1]))


def grid_cell(row: int, column: int) -> Rect:
    return Rect(GRID.x + 26 + column * 17, GRID.y + 18 + row * 26, 16, 25)


def last_tricks(count: int) -> Rect:
    """Returns the panel that shows a puzzle's tricks once it is over."""
    return SHEET.move_to(height=42 + 29 * count)


def last_tricks_cell(panel: Rect, row: int, side: int) -> Rect:
    return Rect(panel.x + 94 + side * 52, panel.y + 38 + row * 29, 16, 25)


def side(seat: int, near: int) -> int:
    """Returns the side of the screen where a seat sits, when `near` is the seat at the bottom."""
    return (seat - near) % len(SEAT_PANELS)


def button_row(panel: Rect, rows_up: int = 0) -> Rect:
    """Returns a row of a panel's buttons, counted from its foot."""
    return Rect(panel.x + 8, panel.bottom - 31 - 29 * rows_up, panel.width - 16, 24)


CLOSE_SHEET = button_row(SHEET).inflate(-140, 0)


def bid_panel(by_touch: bool) -> Rect:
    return THUMB_BID if by_touch else BID


def bid_numbers(by_touch: bool) -> list[Rect]:
    """Returns the box of each bid. A thumb needs them larger, and so in two rows."""
    if not by_touch:
        return spread(button_row(BID, 1), TRICKS, gap=2)
    upper = Rect(THUMB_BID.x + 8, THUMB_BID.y + 62, THUMB_BID.width - 16, 33)
    return [*spread(upper, 7, gap=3), *spread(upper.move(0, 36), 7, gap=3)][:TRICKS]


def question(panel: Rect) -> Rect:
    """Returns where the text of the call's or the bid's panel goes."""
    return Rect(panel.x + 8, panel.y + 23, panel.width - 16, 42)


def call_row(rows_up: int) -> Rect:
    """Returns a row of the call's buttons, with room on its left for a caption."""
    row = button_row(CALL, rows_up)
    return Rect(row.x + CAPTION_WIDTH, row.y, row.width - CAPTION_WIDTH, row.height)


def bid_progress(panel: Rect) -> Rect:
    """Returns the strip of a seat's panel that has a chip for each trick."""
    return Rect(panel.x + 3, panel.y + 37, panel.width - 6, 12)


def alert_tag(panel: Rect) -> tuple[int, int]:
    """Returns the place of an alert, which covers how the seat's bid is going."""
    return panel.centerx, bid_progress(panel).y + 1


def hidden_hand(side: int, count: int) -> list[tuple[int, int]]:
    """Returns the centres of a hidden hand's cards: a row at the top, or a column at a side."""
    x, y = HAND_CENTRES[side]
    offsets = (int((n - (count - 1) / 2) * (7 if side == FAR else 4)) for n in range(count))
    return [(x + offset, y) if side == FAR else (x, y + offset) for offset in offsets]


def index_cards(side: int, count: int) -> list[tuple[int, int]]:
    """Returns the corners of an open hand's cards, below its seat's panel."""
    seat_panel = SEAT_PANELS[side]
    across = count if side == FAR else 7
    left = seat_panel.centerx - across * 16 // 2
    return [
        (left + n % across * 16, seat_panel.bottom + 3 + n // across * 26) for n in range(count)
    ]
