"""Where things are on Callbreak's screen. Sides count anticlockwise from the near seat."""

from pygame import Rect

NEAR, RIGHT, FAR, LEFT = range(4)

TRUMP = Rect(7, 7, 116, 56)
SCORES = Rect(517, 7, 116, 88)
LAST_TRICK = Rect(517, 268, 116, 64)
COACH = Rect(468, 6, 166, 118)
HAND = Rect(130, 268, 380, 64)

PLATES = tuple(Rect(corner, (116, 52)) for corner in ((7, 280), (517, 133), (262, 6), (7, 133)))
SLOTS = tuple(Rect(corner, (42, 58)) for corner in ((299, 170), (352, 136), (299, 104), (246, 136)))
"""Where each side's card lies in a trick."""
HOLDS = (HAND.center, (495, 160), (320, 68), (145, 160))
"""The middle of each side's hand."""

SPEECH = ((320, 248), (430, 154), (320, 90), (210, 154))

CALL = Rect(174, 88, 292, 158)
BID = Rect(174, 106, 292, 128)
SHEET = Rect(174, 88, 292, 154)


def button_row(panel: Rect, rows_up: int = 0) -> Rect:
    """A row of a panel's buttons, counted from its foot."""
    return Rect(panel.x + 8, panel.bottom - 31 - 29 * rows_up, panel.width - 16, 24)


CLOSE_SHEET = button_row(SHEET).inflate(-140, 0)


def index_cards(side: int, count: int) -> list[tuple[int, int]]:
    """The corners of an open hand's cards, below its plate."""
    plate = PLATES[side]
    across = count if side == FAR else 7
    left = plate.centerx - across * 16 // 2
    return [(left + n % across * 16, plate.bottom + 3 + n // across * 26) for n in range(count)]
