"""Encodes the parts of the canvas that have changed, for `net/phone/page/screen.js` to draw.

The canvas is cut into tiles, which are numbered down each column, from the left. A picture is
deflated, and holds each changed tile's number in two bytes, and then their pixels as blue, green
and red.
"""

import struct
import zlib

from pygame import Surface

from game.ui.canvas import HEIGHT, WIDTH

TILE_WIDTH, TILE_HEIGHT = 32, 8
COLUMNS = WIDTH // TILE_WIDTH
TILES = COLUMNS * HEIGHT // TILE_HEIGHT
TILE_BYTES = TILE_WIDTH * TILE_HEIGHT * 4
EFFORT = 3


class PictureEncoder:
    """Remembers what a phone was last sent."""

    def __init__(self) -> None:
        # With the columns one above the other, each tile's bytes lie together.
        self._stacked = Surface((TILE_WIDTH, COLUMNS * HEIGHT), 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))
        self._sent = [b""] * TILES

    def changes(self, canvas: Surface) -> bytes:
        """Return the next picture, or nothing if the canvas is as it was."""
        for column in range(COLUMNS):
            area = (column * TILE_WIDTH, 0, TILE_WIDTH, HEIGHT)
            self._stacked.blit(canvas, (0, column * HEIGHT), area)
        stacked = self._stacked.get_buffer().raw
        tiles = [stacked[at : at + TILE_BYTES] for at in range(0, len(stacked), TILE_BYTES)]
        changed = [number for number, tile in enumerate(tiles) if tile != self._sent[number]]
        if not changed:
            return b""
        self._sent = tiles
        pixels = bytearray().join(tiles[number] for number in changed)
        del pixels[3::4]
        return zlib.compress(struct.pack(f">{len(changed)}H", *changed) + pixels, EFFORT)
