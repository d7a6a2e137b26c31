"""Agrees on a key with a phone's page, and pads and encrypts each message.

`page/cipher.js` is the other half. A message is a 4-byte length, the content, and zeros up to a
power of two, under ChaCha20-Poly1305. The nonce is a direction byte and a count of messages.
"""

import struct
from itertools import count

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers import Cipher
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.ciphers.algorithms import ChaCha20

from net.errors import BadPeer

SMALL, LARGE = 128, 2048
"""The least size of a touch or a heartbeat, and of anything else."""
LENGTH_BYTES, TAG_BYTES = 4, 16
FROM_HOST, FROM_PHONE = b"\x00", b"\x01"


def padded_size(content_bytes: int, least: int = LARGE) -> int:
    return max(least, 1 << (content_bytes + LENGTH_BYTES - 1).bit_length())


def hchacha(key: bytes, nonce: bytes) -> bytes:
    """Return HChaCha20, which is half of a ChaCha20 block, less the input that was added to it."""
    block = Cipher(ChaCha20(key, nonce), None).encryptor().update(bytes(64))
    words = struct.unpack("<8I", block[:16] + block[48:])
    added = struct.unpack("<8I", b"expand 32-byte k" + nonce)
    return struct.pack("<8I", *((a - b) % 2**32 for a, b in zip(words, added, strict=True)))


class KeyPair:
    """Holds one side's X25519 key, which is made for one connection."""

    def __init__(self) -> None:
        self._private = X25519PrivateKey.generate()
        self.public = self._private.public_key().public_bytes_raw()

    def cipher(self, their_public: bytes, *, as_host: bool) -> "MessageCipher":
        try:
            shared = self._private.exchange(X25519PublicKey.from_public_bytes(their_public))
        except ValueError:
            raise BadPeer from None
        return MessageCipher(hchacha(shared, bytes(16)), as_host=as_host)


class MessageCipher:
    """Seals one side's messages and opens the other's, each in order."""

    def __init__(self, key: bytes, *, as_host: bool) -> None:
        self._aead = ChaCha20Poly1305(key)
        ours, theirs = (FROM_HOST, FROM_PHONE) if as_host else (FROM_PHONE, FROM_HOST)
        self._our_nonces = (ours + number.to_bytes(11) for number in count())
        self._their_nonces = (theirs + number.to_bytes(11) for number in count())

    def seal(self, content: bytes, least: int = LARGE) -> bytes:
        plain = len(content).to_bytes(LENGTH_BYTES) + content
        padded = plain.ljust(padded_size(len(content), least), b"\0")
        return self._aead.encrypt(next(self._our_nonces), padded, None)

    def open(self, sealed: bytes) -> bytes:
        """Return the content, or raise `BadPeer` if it was altered, repeated or sent back."""
        try:
            plain = self._aead.decrypt(next(self._their_nonces), sealed, None)
        except InvalidTag:
            raise BadPeer from None
        return plain[LENGTH_BYTES : LENGTH_BYTES + int.from_bytes(plain[:LENGTH_BYTES])]
