"""Says where things are on Wizard Poker's screen."""

from pygame import Rect

from game.games.wizard.engine.pieces import TABLE_LIMIT

BOARD = Rect(118, 48, 378, 186)
MIDDLE = (307, 140)
ANNOUNCEMENT = Rect(0, 0, 300, 32).move_to(center=MIDDLE)
BANNER = Rect(7, 153, 104, 34)
LARGE_CARD = Rect(506, 12, 126, 188)
LARGE_TEXT = (LARGE_CARD.centerx, LARGE_CARD.bottom - 47)
"""The middle of the large card's name, text and figures."""
TURN_PANEL = Rect(503, 208, 131, 125)
LOG_BUTTON = TURN_PANEL.move_to(height=76)
LATEST = Rect(509, 229, 120, 53)
UPPER_BUTTON = Rect(510, 283, 117, 21)
LOWER_BUTTON = Rect(510, 307, 117, 21)
RIGHT_COLUMN = Rect(502, 6, 133, 328)
COACH = Rect(118, 0, 378, 68)

SLOT_PITCH = 51
HAND = Rect(114, 232, 386, 102)
HAND_CARD = (58, 72)
SHORT_CARD = (58, 53)
ONE_ROW = 7
"""A larger hand lies in two rows of short cards, since one row would cover their names."""
FAR_HAND = Rect(212, 5, 190, 36)
FAR_CARD = (28, 36)


def seat(is_near: bool) -> Rect:
    return Rect(7, 195 if is_near else 7, 104, 138)


def name_plate(is_near: bool) -> Rect:
    return seat(is_near).move_to(height=16)


def figures(is_near: bool) -> Rect:
    """Returns the part of a seat's panel that is below its name."""
    return Rect(9, seat(is_near).y + 16, 100, 117)


def wizard(is_near: bool) -> Rect:
    """Returns the box round the portrait and the heart."""
    return Rect(12, seat(is_near).y + 17, 94, 52)


def portrait(is_near: bool) -> Rect:
    return wizard(is_near).move_to(width=54)


def lethal_tag(is_near: bool) -> tuple[int, int]:
    return portrait(is_near).centerx, portrait(is_near).bottom - 9


def energy(is_near: bool) -> Rect:
    return Rect(12, seat(is_near).y + 74, 94, 22)


def deck(is_near: bool) -> Rect:
    return Rect(11, seat(is_near).y + 104, 44, 28)


def discard(is_near: bool) -> Rect:
    return Rect(56, seat(is_near).y + 104, 52, 28)


def slot(is_near: bool, index: int, creatures: int) -> Rect:
    """Returns a creature's box. A side's creatures keep to the middle of its row."""
    column = (TABLE_LIMIT + 1 - creatures) // 2 + index
    return Rect(131 + SLOT_PITCH * column, 160 if is_near else 68, 46, 54)


def sleep_mark(creature: Rect) -> tuple[int, int]:
    return creature.x + 37, creature.y + 8


def ready_mark(creature: Rect) -> tuple[int, int]:
    return creature.centerx, creature.y - 6


def guard_label(creature: Rect) -> tuple[int, int]:
    return creature.centerx, creature.bottom + 3


def deck_warning(is_near: bool) -> tuple[int, int]:
    return MIDDLE[0], 219 if is_near else 51


def far_hand_count(cards: int) -> tuple[int, int]:
    return hand(False, cards)[-1].right + 4, 19


def hand(is_near: bool, cards: int) -> list[Rect]:
    if not is_near:
        return _row(FAR_HAND, FAR_CARD, cards, FAR_HAND.y, widest=25)
    if cards <= ONE_ROW:
        return _row(HAND, HAND_CARD, cards, HAND.bottom - HAND_CARD[1] - 2, widest=60)
    behind = _row(HAND, SHORT_CARD, cards // 2, HAND.y, widest=60)
    return behind + _row(HAND, SHORT_CARD, cards - len(behind), HAND.y + 49, widest=60)


def grid(area: Rect, cards: int) -> list[Rect]:
    """Returns boxes for hand cards in rows, which overlap if they must."""
    width, height = HAND_CARD
    columns = area.width // width
    rows = max(2, -(-cards // columns))
    across = (area.width - width) // (columns - 1)
    down = min(height + 3, (area.height - height) // (rows - 1))
    places = (divmod(index, columns) for index in range(cards))
    return [Rect(area.x + x * across, area.y + y * down, width, height) for y, x in places]


def _row(area: Rect, size: tuple[int, int], cards: int, top: int, widest: int) -> list[Rect]:
    pitch = min(widest, (area.width - size[0]) / max(1, cards - 1))
    left = area.centerx - (size[0] + pitch * (cards - 1)) / 2
    return [Rect((round(left + index * pitch), top), size) for index in range(cards)]
