"""Chooses the window's size and place, within the room that the desktop has for it."""

from collections.abc import Sequence

from pygame import Rect

from game.store.settings import WindowPlace
from game.ui.canvas import HEIGHT, WIDTH

DESKTOP_SHARE = 0.95
TITLE_BAR = 40
"""The height to leave above a window. The real one is known only once the window is open."""
GRIP = 100
"""How much of a title bar must be on a screen for the player to get hold of it."""


def below_title_bar(area: Rect) -> Rect:
    return Rect(area.x, area.y + TITLE_BAR, area.width, area.height - TITLE_BAR)


def is_on_a_screen(box: Rect, areas: Sequence[Rect]) -> bool:
    """Tell whether a window in this place fits the desktop, and can be dragged by its top."""
    desktop = areas[0].unionall(areas[1:])
    fits = box.width <= desktop.width and box.height <= desktop.height
    return fits and any(area.clip(box.move_to(height=1)).width >= GRIP for area in areas)


def size_to_suit(area: Rect) -> tuple[int, int]:
    """Return a whole scale, unless that would leave a small desktop with a tiny window."""
    share = min(area.width / WIDTH, area.height / HEIGHT) * DESKTOP_SHARE
    room = max(1, min(share, below_title_bar(area).height / HEIGHT))
    scale = int(room) if room >= 2 else room
    return round(WIDTH * scale), round(HEIGHT * scale)


def largest_scale(area: Rect) -> int:
    return max(1, min(area.width // WIDTH, below_title_bar(area).height // HEIGHT))


def box_at(scale: int, area: Rect) -> Rect:
    """Return a window's box in the middle of a screen's usable area. A scale of 0 suits it."""
    times = min(scale, largest_scale(area))
    size = (WIDTH * times, HEIGHT * times) if scale else size_to_suit(area)
    return Rect((0, 0), size).move_to(center=below_title_bar(area).center)


def first_place(scale: int, last: WindowPlace | None, areas: list[Rect]) -> WindowPlace:
    """Return where the window opens: as it was left, if that is still on a screen."""
    if last and last.scale == scale and is_on_a_screen(Rect(last.box), areas):
        return last
    maximised = bool(last and last.scale == scale and last.maximised)
    return place_of(box_at(scale, areas[0]), maximised, scale)


def place_of(box: Rect, maximised: bool, scale: int) -> WindowPlace:
    return WindowPlace((box.x, box.y, box.width, box.height), maximised, scale)
