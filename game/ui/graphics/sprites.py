"""Loads pictures from the sprite sheets, and makes variants of them.

Every surface returned here is kept and shared. Copy one before you draw on it, and ask for
variants only of surfaces that will not change.
"""

import io
import json
from collections.abc import Mapping, Sequence
from functools import cache

import pygame
from pygame import Rect, Surface

import assets
from game.ui.graphics.image_cache import cached_image
from game.ui.graphics.palette import DARKER, DIMMER, GREYER, VOID, Colour

SHADOW_OPACITY = 140
SIDES = ((0, -1), (-1, 0), (1, 0), (0, 1))
CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def blank(size: tuple[int, int]) -> Surface:
    """Return a new, transparent surface."""
    return Surface(size, pygame.SRCALPHA, 32)


def _load(folder: str, name: str) -> Surface:
    return pygame.image.load(io.BytesIO(assets.read(folder, f"{name}.png")), "png")


@cache
def sheet(name: str, folder: str = "sheets") -> tuple[Surface, Mapping[str, Sequence[int]]]:
    """Return a sheet as it is stored, at a byte a pixel, and the box of each picture on it."""
    return _load(folder, name), json.loads(assets.read(folder, f"{name}.json"))


def _cut(packed: Surface, box: Rect) -> Surface:
    # A blit changes the pixel format as `convert_alpha` would, and needs no display mode.
    picture = blank(box.size)
    picture.blit(packed, (0, 0), box)
    return picture


@cache
def glyphs(font: str) -> Mapping[str, Surface]:
    packed, boxes = sheet(font, "fonts")
    whole = _cut(packed, packed.get_rect())
    return {letter: whole.subsurface(box) for letter, box in boxes.items()}


@cached_image
def sprite(name: str) -> Surface:
    """Return the picture called `sheet/name`."""
    sheet_name, _, key = name.partition("/")
    try:
        packed, boxes = sheet(sheet_name)
        return _cut(packed, Rect(boxes[key]))
    except (FileNotFoundError, KeyError):
        raise KeyError(f"there is no sprite called {name!r}") from None


@cached_image
def background(name: str) -> Surface:
    """Return an opaque picture the size of the canvas."""
    packed = _load("backgrounds", name)
    whole = Surface(packed.size, 0, 32)
    whole.blit(packed)
    return whole


def _stepped(picture: Surface, steps: Mapping[Colour, Colour]) -> Surface:
    result = picture.copy()
    solid = pygame.mask.from_surface(picture)
    for old, new in steps.items():
        matching = pygame.mask.from_threshold(picture, old, (1, 1, 1, 255))
        if matching.overlap(solid, (0, 0)):
            matching.overlap_mask(solid, (0, 0)).to_surface(result, setcolor=new, unsetcolor=None)
    return result


@cached_image
def greyed(picture: Surface) -> Surface:
    """Return the picture in grey, for something that is disabled or used up."""
    return _stepped(picture, GREYER)


@cached_image
def dimmed(picture: Surface) -> Surface:
    """Return the picture dimmed, for something that is not playable now but must stay readable."""
    return _stepped(picture, DIMMER)


@cached_image
def darkened(picture: Surface) -> Surface:
    """Return the picture as if it were in shade."""
    return _stepped(picture, DARKER)


@cached_image
def silhouette(picture: Surface, colour: Colour) -> Surface:
    """Return the picture's shape in one colour."""
    return shape(picture, colour)


def shape(picture: Surface, colour: Colour) -> Surface:
    """Return a new silhouette, for a step on the way to a picture that is kept itself."""
    result = blank(picture.size)
    result.blit(picture)
    result.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    result.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return result


@cached_image
def shadow_of(picture: Surface) -> Surface:
    """Return the picture's shape, dark and translucent."""
    result = shape(picture, VOID)
    result.fill((255, 255, 255, SHADOW_OPACITY), special_flags=pygame.BLEND_RGBA_MULT)
    return result


@cached_image
def outlined(picture: Surface, *colours: Colour) -> Surface:
    """Return the picture ringed in each colour, innermost first.

    Each ring adds a pixel to every side.
    """
    return ringed(picture, *colours)


def ringed(picture: Surface, *colours: Colour) -> Surface:
    """Return a new outlined picture, for a step on the way to one that is kept itself."""
    for ring, colour in enumerate(colours):
        rim = shape(picture, colour)
        result = blank((picture.width + 2, picture.height + 2))
        # Outer rings leave out the diagonals, which rounds their corners.
        for dx, dy in SIDES if ring else SIDES + CORNERS:
            result.blit(rim, (1 + dx, 1 + dy))
        result.blit(picture, (1, 1))
        picture = result
    return picture


@cached_image
def scaled(picture: Surface, times: int) -> Surface:
    """Return the picture enlarged by a whole number."""
    return pygame.transform.scale_by(picture, times)


def _thirds(length: int, corner: int) -> list[tuple[int, int]]:
    """Return the start and length of the two corners of a side, and of what lies between them."""
    corner = min(corner, length // 2)
    return [(0, corner), (corner, length - 2 * corner), (length - corner, corner)]


@cached_image
def nine_slice(name: str, size: tuple[int, int]) -> Surface:
    """Resize a sprite by keeping its outer thirds and stretching its middle third."""
    source = sprite(name)
    result = blank((max(0, size[0]), max(0, size[1])))
    across = min(source.width // 3, result.width // 2)
    down = min(source.height // 3, result.height // 2)
    columns = list(zip(_thirds(source.width, across), _thirds(result.width, across), strict=True))
    rows = zip(_thirds(source.height, down), _thirds(result.height, down), strict=True)
    for (from_y, from_height), (y, height) in rows:
        for (from_x, from_width), (x, width) in columns:
            part = source.subsurface(Rect(from_x, from_y, from_width, from_height))
            result.blit(pygame.transform.scale(part, (width, height)), (x, y))
    return result
