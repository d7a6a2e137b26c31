"""Says where things are on the result panel: the standings, the story, notes and buttons."""

from collections.abc import Sequence

from pygame import Rect

from game.screens.base.screen import SIDE_PANEL
from game.screens.base.story import MOST_MOMENTS, Moment, best_moments
from game.ui.text.draw import BODY, Text, gold, wrap
from game.ui.widgets.buttons import spread

HEADING_HEIGHT = 30
HEADLINE = (SIDE_PANEL.centerx, SIDE_PANEL.y + 8)
WHY = Rect(SIDE_PANEL.x + 8, SIDE_PANEL.y + 35, SIDE_PANEL.width - 16, 33)
ROOMY_SEATS = 2
STORY_INDENT = 9
GAP = 4
"""Between two moments or notes."""
BUTTON_PITCH, THUMB_PITCH = 25, 30
THUMB_ROOM = 75
"""The height that one or two buttons share out for a thumb."""


def text_height(text: Text, width: int = WHY.width) -> int:
    return len(wrap(text, width)) * BODY.line_height


def standings(places: Sequence[int], why: str) -> dict[int, Rect]:
    """Return each seat's row, in the order of their places."""
    top = WHY.y + min(text_height(why), WHY.height) + 2
    height, pitch = (36, 38) if len(places) <= ROOMY_SEATS else (13, 14)
    first = Rect(SIDE_PANEL.x + 6, top, SIDE_PANEL.width - 12, height)
    placed = sorted(range(len(places)), key=places.__getitem__)
    return {seat: first.move(0, index * pitch) for index, seat in enumerate(placed)}


def buttons(count: int, by_touch: bool) -> list[Rect]:
    """Return the buttons' boxes, two to a row. An odd one has the first row to itself."""
    is_few = count <= 2
    sizes = [1] * count if is_few else [1] * (count % 2) + [2] * (count // 2)
    pitch = (THUMB_ROOM // 2 if is_few else THUMB_PITCH) if by_touch else BUTTON_PITCH
    first = Rect(WHY.x, SIDE_PANEL.bottom - 5 - len(sizes) * pitch, WHY.width, pitch - 2)
    rows = (spread(first.move(0, row * pitch), size, gap=3) for row, size in enumerate(sizes))
    return [box for row in rows for box in row]


def moment_text(moment: Moment) -> Text:
    return [gold(f"{moment.when}: "), moment.text]


def notes(texts: Sequence[Text], room: Rect) -> list[Rect]:
    """Return the boxes of as many notes as fit, from the first, at the foot of the room."""
    heights = [text_height(text) for text in texts]
    while heights and _total(heights) > room.height:
        heights.pop()
    return _stacked(heights, room.move_to(top=room.bottom - _total(heights)))


def story(moments: Sequence[Moment], room: Rect) -> dict[Moment, Rect]:
    """Return the best moments that fit in the room, with their boxes."""
    room = Rect(room.x + STORY_INDENT, room.y, room.width - STORY_INDENT, room.height)
    for count in range(MOST_MOMENTS, 0, -1):
        chosen = best_moments(moments, count)
        heights = [text_height(moment_text(moment), room.width) for moment in chosen]
        if _total(heights) <= room.height:
            spare = (room.height - _total(heights)) // (len(chosen) + 1)
            air = min(spare, 2 * GAP)
            return dict(zip(chosen, _stacked(heights, room.move(0, air), GAP + air), strict=True))
    return {}


def _total(heights: Sequence[int]) -> int:
    return sum(heights) + GAP * max(0, len(heights) - 1)


def _stacked(heights: Sequence[int], room: Rect, gap: int = GAP) -> list[Rect]:
    return [
        Rect(room.x, room.y + sum(heights[:index]) + gap * index, room.width, height)
        for index, height in enumerate(heights)
    ]
