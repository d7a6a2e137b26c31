"""Lays out the cards of a hand, and shows the state of each."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from pygame import Rect, Surface

from game.ui.graphics.palette import AMBER, CYAN, GOLD
from game.ui.graphics.sprites import dimmed, outlined
from game.ui.playing_cards.deck import CARD_SIZE
from game.ui.widgets import paint

WIDEST_PITCH = 28
HOVER_LIFT = 4


class Mark(Enum):
    PLAIN = auto()
    DIMMED = auto()
    PLAYABLE = auto()
    PICKED = auto()


LIFTS = {Mark.PLAIN: 0, Mark.DIMMED: -2, Mark.PLAYABLE: 6, Mark.PICKED: 16}


def fan(
    count: int, area: Rect, size: tuple[int, int] = CARD_SIZE, pitch: int = WIDEST_PITCH
) -> list[Rect]:
    """Lay cards side by side, closer than `pitch` if need be.

    They arch if `area` is tall enough.
    """
    width, height = size
    pitch = min(pitch, (area.width - width) // max(1, count - 1))
    reach = (area.width - width) / 2
    places = []
    for index in range(count):
        offset = (index - (count - 1) / 2) * pitch
        drop = round((area.height - height) * (offset / reach) ** 2)
        places.append(Rect(area.x + int(reach + offset), area.y + drop, width, height))
    return places


def grips(places: Sequence[Rect], marks: Sequence[Mark]) -> list[Rect]:
    """Return the part of each card that the next leaves in sight, from lifted top to foot."""
    widths = [after.x - place.x for place, after in pairwise(places)] + [CARD_SIZE[0]]
    return [
        Rect(place.x, place.y - LIFTS[mark], width, place.height + LIFTS[mark])
        for place, mark, width in zip(places, marks, widths, strict=False)
    ]


def draw_held(canvas: Surface, face: Surface, place: Rect, mark: Mark, hovered: bool) -> Rect:
    hovered = hovered and mark in (Mark.PLAYABLE, Mark.PICKED)
    if mark is Mark.PICKED:
        face = outlined(face, GOLD, AMBER)
    elif mark is Mark.PLAYABLE:
        face = outlined(face, GOLD if hovered else CYAN)
    elif mark is Mark.DIMMED:
        face = dimmed(face)
    lift = LIFTS[mark] + HOVER_LIFT * (hovered and mark is Mark.PLAYABLE)
    return paint.blit(canvas, face, place.move(0, -lift).center, shadow=2, centre=True)


def draw_row(
    canvas: Surface, pictures: Sequence[Surface], centre: tuple[int, int], pitch: int
) -> None:
    for index, picture in enumerate(pictures):
        x = centre[0] + int((index - (len(pictures) - 1) / 2) * pitch)
        paint.blit(canvas, picture, (x, centre[1]), shadow=2, centre=True)
