"""Stands in for a browser on loopback: it says what the page says, and keeps what it gets.

`python -m tools.loopback_phone ADDRESS SECRET` sits down at a table, and fails if no picture comes.
"""

import json
import secrets
import struct
import sys
import threading
import time
import zlib
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, NamedTuple

import pygame
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect
from websockets.typing import Origin

from game.app.phone.pictures import TILE_HEIGHT, TILE_WIDTH
from game.table.phones.page_messages import KEEP, PICTURE
from game.ui.canvas import HEIGHT, SIZE, WIDTH
from net.phone.cipher import LARGE, SMALL, KeyPair

PATIENCE = 60


class Arrival(NamedTuple):
    time: float
    size: int
    """As it was on the wire."""
    content: bytes

    @property
    def picture(self) -> bytes:
        return self.content.partition(b"\n")[2] if self.content.startswith(PICTURE) else b""


def open_socket(place: str, origin: str | None = None) -> ClientConnection:
    own_page = Origin(origin or f"http://{place}")
    opening = connect(f"ws://{place}/table", origin=own_page, proxy=None, ping_interval=None)
    return opening.__enter__()


def draw(canvas: pygame.Surface, picture: bytes) -> None:
    """Draw a picture's tiles, as the page does."""
    data, size = zlib.decompress(picture), TILE_WIDTH * TILE_HEIGHT * 4
    tiles, colours = struct.unpack_from("<2H", data)
    pixels = data[4 + 2 * tiles :]
    if colours:
        listed = [pixels[4 * index : 4 * index + 4] for index in range(colours)]
        pixels = b"".join(map(listed.__getitem__, pixels[4 * colours :]))
    for index, tile in enumerate(struct.unpack_from(f"<{tiles}H", data, 4)):
        column, row = divmod(tile, HEIGHT // TILE_HEIGHT)
        opaque = bytearray(pixels[index * size : (index + 1) * size])
        opaque[3::4] = b"\xff" * (size // 4)
        image = pygame.image.frombuffer(opaque, (TILE_WIDTH, TILE_HEIGHT), "BGRA")
        canvas.blit(image, (column * TILE_WIDTH, row * TILE_HEIGHT))


class LoopbackPhone:
    """Is one browser. It keeps its secret and its stored text from one connection to the next."""

    def __init__(self, place: str) -> None:
        self.place = place
        self.browser, self.stored = secrets.token_hex(32), ""
        self.draws = self.stores = True
        """Whether it sends the receipts for pictures, and for what it is to store."""
        self.arrivals: list[Arrival] = []
        self._socket: ClientConnection | None = None
        self._sending = threading.Lock()

    def connect(self, **hello: object) -> None:
        """Connect afresh, as the page does when it is loaded or its form is sent."""
        self.close()
        keys, socket = KeyPair(), open_socket(self.place)
        socket.send(keys.public)
        their_public = socket.recv(PATIENCE)
        assert isinstance(their_public, bytes)
        self._socket, self._cipher = socket, keys.cipher(their_public, as_host=False)
        self.arrivals, self._answers = [], SimpleQueue[dict[str, Any] | None]()
        self.send("Hello", LARGE, **{"browser": self.browser, "stored": self.stored, **hello})
        self._reader = threading.Thread(target=self._read, args=(socket,), daemon=True)
        self._reader.start()

    def answer(self) -> dict[str, Any] | None:
        """Wait for the host's next answer. None means that it has hung up."""
        return self._answers.get(timeout=PATIENCE)

    def send(self, kind: str, least: int = SMALL, **fields: object) -> None:
        self._write(json.dumps({"type": kind, **fields}).encode(), least)

    def touch(self, phase: str, point: tuple[int, int]) -> None:
        x, y = round((point[0] + 0.5) / WIDTH, 4), round((point[1] + 0.5) / HEIGHT, 4)
        self.send("Touch", phase=phase, finger=0, x=x, y=y)

    def tap(self, point: tuple[int, int]) -> None:
        self.touch("down", point)
        self.touch("up", point)

    @property
    def pictures(self) -> list[Arrival]:
        return [arrival for arrival in self.arrivals.copy() if arrival.picture]

    def canvas(self) -> pygame.Surface:
        canvas = pygame.Surface(SIZE, 0, 32)
        for arrival in self.pictures:
            draw(canvas, arrival.picture)
        return canvas

    def close(self) -> None:
        if self._socket:
            self._socket.close()
            self._reader.join(PATIENCE)
        self._socket = None

    def _write(self, content: bytes, least: int) -> None:
        with self._sending, suppress(WebSocketException):
            assert self._socket
            self._socket.send(self._cipher.seal(content, least))

    def _read(self, socket: ClientConnection) -> None:
        with suppress(WebSocketException):
            for sealed in socket:
                assert isinstance(sealed, bytes)
                content = self._cipher.open(sealed)
                self.arrivals.append(Arrival(time.perf_counter(), len(sealed), content))
                self._take(content[:1], content[1:])
        self._answers.put(None)

    def _take(self, kind: bytes, rest: bytes) -> None:
        if not kind:
            self._write(b"", SMALL)
        elif kind == PICTURE:
            if self.draws:
                self.send("Drawn")
        elif kind == KEEP:
            if self.stores:
                self.stored = rest.decode()
                self.send("Stored")
        else:
            self._answers.put(json.loads(rest))


def main(place: str, secret: str) -> str | None:
    phone, deadline = LoopbackPhone(place), time.monotonic() + PATIENCE
    phone.connect(name="Bo", link=secret)
    while not phone.pictures and time.monotonic() < deadline:
        time.sleep(0.1)
    phone.close()
    return None if phone.pictures else f"No picture came: {phone.arrivals[:5]}"


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
