"""In the browser, the page's cipher gives the RFCs' values, and those of `cryptography`."""

from random import Random

import pytest
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

from net.phone.cipher import hchacha

RUN = """async (calls) => {
  const cipher = await import("./cipher.js");
  const bytes = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  return calls.map(([name, ...inputs]) => {
    try {
      const result = cipher[name](...inputs.map(bytes));
      return [...result].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    } catch (error) {
      return error.message;
    }
  });
}"""
ALICE = "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a"
BOBS_PUBLIC = "de9edb7d7b7dc1b4d35b61c2ece435373f8343c85b78674dadfc7e146f882b4f"
SUNSCREEN = (
    b"Ladies and Gentlemen of the class of '99: If I could offer you only one tip for the future, "
    b"sunscreen would be it."
)


@pytest.fixture
def run(room):
    page = room.phone(room.open_table("bob9")).page
    assert page.evaluate("[isSecureContext, typeof crypto.subtle]") == [False, "undefined"]
    return lambda calls: page.evaluate(RUN, calls)


def test_it_gives_the_values_of_rfc_7748_and_rfc_8439(run):
    scalar = "a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4"
    point = "e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c"
    key, nonce = bytes(range(0x80, 0xA0)).hex(), "070000004041424344454647"
    product, public, shared, derived, sealed = run(
        [
            ["x25519", scalar, point],
            ["x25519", ALICE],
            ["x25519", ALICE, BOBS_PUBLIC],
            ["hchacha", bytes(range(32)).hex(), "000000090000004a0000000031415927"],
            ["seal", key, nonce, SUNSCREEN.hex(), "50515253c0c1c2c3c4c5c6c7"],
        ]
    )
    assert product == "c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552"
    assert public == "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a"
    assert shared == "4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742"
    assert derived == "82413b4227b27bfed30e42508a877d73a0f9e4d58a74a853c12ec41326d3ecdc"
    assert sealed[:32] == "d31a8d34648e60db7b86afbc53ef7ec2"
    assert sealed[-32:] == "1ae10b594f09e26a7e902ecbd0600691"


def test_it_agrees_with_cryptography_and_rejects_what_was_altered(run):
    rng, cases = Random(1), []
    for length in (*range(130), *(rng.randrange(5000) for _ in range(30)), 32768):
        key, nonce, data = rng.randbytes(32), rng.randbytes(12), rng.randbytes(length)
        sealed = ChaCha20Poly1305(key).encrypt(nonce, data, None)
        altered = (int.from_bytes(sealed) ^ 1 << rng.randrange(8 * len(sealed))).to_bytes(
            len(sealed)
        )
        cases += [
            (("seal", key, nonce, data), sealed.hex()),
            (("open", key, nonce, sealed), data.hex()),
            (("open", key, nonce, altered), "The message was altered."),
            (
                ("open", key, nonce, sealed[: rng.randrange(len(sealed))]),
                "The message was altered.",
            ),
        ]
    for _ in range(60):
        secret, point, nonce = rng.randbytes(32), rng.randbytes(32), rng.randbytes(16)
        private = X25519PrivateKey.from_private_bytes(secret)
        shared = private.exchange(X25519PublicKey.from_public_bytes(point))
        cases += [
            (("x25519", secret, point), shared.hex()),
            (("hchacha", secret, nonce), hchacha(secret, nonce).hex()),
        ]
    cases.append((("x25519", rng.randbytes(32), bytes(32)), "The key is a point of small order."))
    results = run([[name, *map(bytes.hex, inputs)] for (name, *inputs), _ in cases])
    assert results == [expected for _, expected in cases]
