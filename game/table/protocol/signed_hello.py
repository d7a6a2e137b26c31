"""Signs a guest's hello, which proves that it comes from the same computer as before.

A player's id is no proof, since everyone at a table sees it. Nor is a token, which the host stores.
"""

import secrets

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from msgspec.structs import replace

from game.store import Store
from game.table.protocol.messages import Hello

KIND = "signing key"


def signing_key(store: Store) -> str:
    """Return the private key that goes with the owner's id. It is made when first needed."""
    player = store.settings.now.player_id
    if not (key := store.documents.of("", KIND).get(player)):
        key = secrets.token_hex(32)
        store.documents.keep("", KIND, player, key)
    return key


def signed(hello: Hello, key: str, binding: bytes) -> Hello:
    """Return the hello with a signature that holds on one channel alone."""
    private = Ed25519PrivateKey.from_private_bytes(bytes.fromhex(key))
    public = private.public_key().public_bytes_raw().hex()
    return replace(hello, public_key=public, signature=private.sign(binding))


def is_signed(hello: Hello, binding: bytes) -> bool:
    try:
        public = Ed25519PublicKey.from_public_bytes(bytes.fromhex(hello.public_key))
        public.verify(hello.signature, binding)
    except (InvalidSignature, ValueError):
        return False
    return True
