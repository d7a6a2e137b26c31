"""Says where things are on BoB9's screen."""

from pygame import Rect

FAR_SEAT = Rect(6, 6, 130, 134)
BANNER = Rect(6, 147, 130, 46)
NEAR_SEAT = Rect(6, 200, 130, 134)
TABLE = Rect(144, 82, 352, 150)
MIDDLE = Rect(235, 87, 170, 140)
RIBBON = Rect(235, 62, 170, 16)
TABLE_BACKDROP = Rect(144, 60, 356, 177)
"""The table and the ribbon, with their shadows."""
BOARD_CARDS = {"black": Rect(244, 96, 70, 96), "blue": Rect(326, 96, 70, 96)}
MAY_HOLD = Rect(504, 6, 130, 104)
STACK_PANEL = Rect(504, 116, 130, 116)
STACK = Rect(512, 138, 34, 46)
LAST_TURN = Rect(504, 238, 130, 96)
NAME_WIDTH = 120
COACH = Rect(140, 0, 360, 80)

CARD = (42, 58)
HAND_WIDTH = 366
HAND_PITCH = 56
LIFT = 10
"""How far the card that is pointed at rises out of the hand."""

WINS_TAG_Y, SLOT_OWNER_Y, SLOT_CAPTION_Y, SLOT_POINTS_Y = 88, 104, 192, 206
COLOUR_NAME_Y, COLOUR_PIP_Y, FORMULA_Y = 201, 204, 213
SET_RESULT = Rect(0, 0, 240, 62).move_to(center=MIDDLE.center)
THEIR_VALUES = Rect(511, 36, 117, 25)
THEIR_EXTRAS = Rect(511, 77, 117, 25)
NO_EXTRAS = Rect(511, 79, 117, 22)
BOARD_TRASH = Rect(511, 202, 117, 16)


def seat(is_near: bool) -> Rect:
    return NEAR_SEAT if is_near else FAR_SEAT


def inside(panel: Rect) -> Rect:
    return panel.inflate(-4, -4)


def tallies(is_near: bool) -> Rect:
    """Returns where a seat's turns, sets and trash go."""
    return Rect(10, seat(is_near).y + 41, 122, 88)


def turn_pips(is_near: bool) -> Rect:
    return Rect(53, seat(is_near).y + 43, 78, 13)


def alert_tag(is_near: bool) -> tuple[int, int]:
    """Returns the place below a seat's slot, on the table's edge."""
    return slot(is_near).centerx, TABLE.bottom - 4


def portrait(is_near: bool) -> Rect:
    return Rect(11, seat(is_near).y + 5, 32, 32)


def slot(is_near: bool) -> Rect:
    return Rect(163 if is_near else 425, 118, 52, 68)


def trash(is_near: bool) -> Rect:
    return Rect(11, seat(is_near).y + 93, 120, 25)


def hand(is_near: bool, count: int) -> list[Rect]:
    """Returns the boxes of a hand's cards. Thirteen overlap, but each still shows its number."""
    pitch = min(HAND_PITCH if is_near else 28, (HAND_WIDTH - CARD[0]) // max(1, count - 1))
    left = TABLE.centerx - (pitch * (count - 1) + CARD[0]) // 2
    return [Rect((left + index * pitch, 254 if is_near else 1), CARD) for index in range(count)]


def row(area: Rect, count: int, widest: int) -> list[Rect]:
    """Returns a row of boxes from the left, which narrow until they all fit."""
    pitch = min(widest + 3, (area.width + 1) // max(1, count))
    width = min(widest, pitch - 1)
    return [Rect(area.x + index * pitch, area.y, width, area.height) for index in range(count)]


def card_id(index: int) -> str:
    """Returns the id of the control of a card in the near hand."""
    return f"card {index}"
