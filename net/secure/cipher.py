"""Seals and opens the frames that travel in one direction."""

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

from net.errors import BadPeer
from net.secure.frames import pad, unpad

TAG_SIZE = 16
NONCE_SIZE = 12

TAMPERED = "A message was damaged or altered on its way here. Try joining again."


class Cipher:
    """The nonce counts the frames, so one that is replayed, dropped or moved fails to open."""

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
