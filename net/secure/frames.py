"""Frames the bytes on a link, in the clear for the handshake and encrypted after it."""

import struct
import zlib
from collections.abc import Callable

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

from net.errors import BadPeer
from net.link import Link

BLOCK = 256
LENGTH = struct.Struct(">I")
CHECKSUM = struct.Struct(">I")

HANDSHAKE_CAP = 2 * BLOCK
TO_HOST_CAP = 16 * 1024
TO_GUEST_CAP = 1024 * 1024  # the record of a finished game travels this way

# More than heartbeats add up to in one silence, so that they can't keep a link alive by
# dripping into a frame whose length was altered.
SLICE = 16 * BLOCK

TOO_LARGE = "The other computer sent more at once than Facedown allows. Try joining again."

TAG_SIZE = 16
NONCE_SIZE = 12
TAMPERED = "A message was damaged or altered on its way here. Try joining again."


def pad(content: bytes, trailer: int) -> bytes:
    """Add a length and zeros to content, to fill whole blocks once `trailer` bytes follow."""
    used = LENGTH.size + len(content) + trailer
    return LENGTH.pack(len(content)) + content + bytes(-used % BLOCK)


def unpad(padded: bytes) -> bytes:
    length = int.from_bytes(padded[: LENGTH.size])
    if LENGTH.size + length > len(padded):
        raise BadPeer
    return padded[LENGTH.size : LENGTH.size + length]


def frame(body: bytes) -> bytes:
    return LENGTH.pack(len(body)) + body


def body_length(prefix: bytes, cap: int) -> int:
    length = int.from_bytes(prefix)
    if length == 0 or length % BLOCK:
        raise BadPeer
    if length > cap:
        raise BadPeer(TOO_LARGE)
    return length


def clear_body(content: bytes) -> bytes:
    """Make the body of a frame that is sent before there are keys.

    Its checksum tells damage from a wrong password.
    """
    padded = pad(content, CHECKSUM.size)
    return padded + CHECKSUM.pack(zlib.crc32(padded))


def clear_content(body: bytes) -> bytes:
    padded, checksum = body[: -CHECKSUM.size], body[-CHECKSUM.size :]
    if checksum != CHECKSUM.pack(zlib.crc32(padded)):
        raise BadPeer
    return unpad(padded)


async def read_body(link: Link, cap: int, on_progress: Callable[[], None] = lambda: None) -> bytes:
    """Read the next frame's body.

    A large one may take long on a slow link, so it reports progress.
    """
    remaining = body_length(await link.read(LENGTH.size), cap)
    slices = []
    while remaining:
        slices.append(await link.read(min(remaining, SLICE)))
        remaining -= len(slices[-1])
        on_progress()
    return b"".join(slices)


def write_clear(link: Link, content: bytes) -> None:
    link.write(frame(clear_body(content)))


async def read_clear(link: Link) -> bytes:
    return clear_content(await read_body(link, HANDSHAKE_CAP))


class Cipher:
    """Encrypts or decrypts the frames of one direction.

    The nonce counts the frames, so one that is replayed, dropped or moved fails to open.
    """

    def __init__(self, key: bytes) -> None:
        self._aead = ChaCha20Poly1305(key)
        self._count = 0

    def seal(self, content: bytes) -> bytes:
        return self._aead.encrypt(self._next_nonce(), pad(content, TAG_SIZE), None)

    def open(self, body: bytes) -> bytes:
        try:
            return unpad(self._aead.decrypt(self._next_nonce(), body, None))
        except InvalidTag:
            raise BadPeer(TAMPERED) from None

    def _next_nonce(self) -> bytes:
        nonce = self._count.to_bytes(NONCE_SIZE)
        self._count += 1
        return nonce
