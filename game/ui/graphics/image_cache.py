"""Keeps the pictures that were used last, within one budget of memory.

A cache for each kind of picture would fill up with those of every game that was ever opened. Here
the game on the screen pushes the others out, and a whole background counts for more than a word.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec, TypeVarTuple

from pygame import Rect, Surface

P = ParamSpec("P")
Facts = TypeVarTuple("Facts")

BUDGET = 5_000_000
"""Bytes."""
ENTRY_BYTES = 500
"""About what a surface and its key take, beside the pixels."""
BOOKMARK = "the last trim"


def bytes_of(picture: Surface) -> int:
    return picture.width * picture.height * picture.get_bytesize() + ENTRY_BYTES


class ImageCache:
    """Caches pictures, and drops the least recently used when they pass the budget."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.used = 0
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict({BOOKMARK: Surface((0, 0))})

    def cached_image(self, make: Callable[P, Surface]) -> Callable[P, Surface]:
        """Decorate a function that makes a picture. What it returns is shared: never change it."""
        pictures = self._pictures

        @wraps(make)
        def fetch(*arguments: P.args, **keywords: P.kwargs) -> Surface:
            key = (make, arguments, *keywords.items()) if keywords else (make, arguments)
            picture = pictures.get(key)
            if picture is None:
                picture = pictures[key] = make(*arguments, **keywords)
                self.used += bytes_of(picture)
            else:
                pictures.move_to_end(key)
            return picture

        return fetch

    def trim(self) -> None:
        """Drop old pictures after a frame.

        The frame's own pictures stay whatever they take, since the next frame needs them.
        """
        pictures = self._pictures
        while self.used > self.budget and next(iter(pictures)) != BOOKMARK:
            self.used -= bytes_of(pictures.popitem(last=False)[1])
        pictures.move_to_end(BOOKMARK)


IMAGE_CACHE = ImageCache(BUDGET)
cached_image = IMAGE_CACHE.cached_image


def draw_part(
    canvas: Surface, box: Rect, draw: Callable[[Surface, *Facts], object], *facts: *Facts
) -> None:
    """Draw a part of the canvas through the cache.

    `draw` must depend on `facts` alone, and stay in `box`. What lies under it must never change.
    """
    canvas.blit(_drawn(canvas, (box.x, box.y, box.width, box.height), draw, *facts), box)


@cached_image
def _drawn(
    canvas: Surface, box: tuple[int, int, int, int], draw: Callable[..., object], *facts: object
) -> Surface:
    draw(canvas, *facts)
    return canvas.subsurface(box).copy()
