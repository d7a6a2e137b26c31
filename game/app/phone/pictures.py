"""Encodes the parts of the canvas that have changed, for `net/phone/page/screen.js` to draw.

The canvas is cut into tiles, which are numbered down each column, from the left. A picture is
deflated, and holds the count of its tiles, the count of its colours and each tile's number, in two
bytes each. Then come the colours, as blue, green, red and 0, and a byte for each pixel. A picture
with over 256 colours lists none, and spells each pixel out.
"""

import struct
import zlib
from collections import defaultdict
from itertools import count
from typing import NamedTuple

from pygame import Surface

from game.ui.canvas import HEIGHT, WIDTH

TILE_WIDTH, TILE_HEIGHT = 32, 8
COLUMNS = WIDTH // TILE_WIDTH
TILES = COLUMNS * HEIGHT // TILE_HEIGHT
TILE_BYTES = TILE_WIDTH * TILE_HEIGHT * 4


class Picture(NamedTuple):
    tiles: int = 0
    data: bytes = b""


class PictureEncoder:
    """Remembers what a phone was last sent."""

    def __init__(self) -> None:
        # With the columns one above the other, each tile's bytes lie together.
        self._stacked = Surface((TILE_WIDTH, COLUMNS * HEIGHT), 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))
        self._sent = [b""] * TILES

    def changes(self, canvas: Surface) -> Picture:
        """Return the next picture, which is empty if the canvas is as it was."""
        for column in range(COLUMNS):
            area = (column * TILE_WIDTH, 0, TILE_WIDTH, HEIGHT)
            self._stacked.blit(canvas, (0, column * HEIGHT), area)
        stacked = self._stacked.get_buffer().raw
        tiles = [stacked[at : at + TILE_BYTES] for at in range(0, len(stacked), TILE_BYTES)]
        changed = [number for number, tile in enumerate(tiles) if tile != self._sent[number]]
        if not changed:
            return Picture()
        self._sent = tiles
        colours, pixels = _indexed(bytearray().join(tiles[number] for number in changed))
        counts = len(changed), len(colours)
        heading = struct.pack(f"<2H{len(changed)}H{len(colours)}I", *counts, *changed, *colours)
        return Picture(len(changed), zlib.compress(heading + pixels))


def _indexed(pixels: bytearray) -> tuple[list[int], bytes]:
    pixels[3::4] = bytes(len(pixels) // 4)
    indexes: defaultdict[int, int] = defaultdict(count().__next__)
    try:
        indexed = bytes(map(indexes.__getitem__, memoryview(pixels).cast("I")))
    except ValueError:  # An index has passed 255.
        return [], bytes(pixels)
    return list(indexes), indexed
