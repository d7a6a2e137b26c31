"""Defines the handshake's messages and keys, with no I/O.

table  greeting    version and table info
guest  KeyShare    which password it holds, and its half of SPAKE2
table  Challenge   the other half
guest  Proof       of the key: the guest goes first, so that the table can count guesses
table  Welcome     its own proof; or, here or for the Challenge, a Refusal
"""

import hmac
import struct
from contextlib import suppress
from typing import Annotated, Literal, NamedTuple, TypeVar

import msgspec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from msgspec import Meta, Struct
from spake2 import SPAKE2_A, SPAKE2_B, SPAKEError
from spake2.ed25519_basic import NotOnCurve

from net.errors import BadPeer, NetError, OtherVersion, TableBusy, UnknownToken, WrongCode
from net.passwords import Code, Token
from net.table_info import TableInfo, decode_info, encode_info

VERSION = 2
MAGIC = b"FACEDOWN"
GREETING_HEAD = struct.Struct(f">{len(MAGIC)}sH")
KEY_SIZE = 32

Member = Annotated[int, Meta(ge=0, le=2**63 - 1)]
Share = Annotated[bytes, Meta(min_length=33, max_length=33)]
Reason = Literal["code", "token", "busy"]

REFUSALS: dict[Reason, type[NetError]] = {
    "code": WrongCode,
    "token": UnknownToken,
    "busy": TableBusy,
}
REASONS = {error: reason for reason, error in REFUSALS.items()}
IMPOSTOR = "That computer could not prove that it is the table. Check the address with the host."


class Greeting(NamedTuple):
    """Holds the first thing that a table sends: its protocol version and its info."""

    version: int
    info: TableInfo | None  # None if another version writes it in a way that this one can't read

    def checked_info(self) -> TableInfo:
        if self.version != VERSION:
            is_newer = self.version > VERSION
            age, advice = (
                ("a newer", "Update yours") if is_newer else ("an older", "Ask its host to update")
            )
            raise OtherVersion(f"That table runs {age} Facedown. {advice}.")
        if self.info is None:
            raise BadPeer
        return self.info


def encode_greeting(info: TableInfo) -> bytes:
    return GREETING_HEAD.pack(MAGIC, VERSION) + encode_info(info)


def decode_greeting(data: bytes) -> Greeting:
    if len(data) < GREETING_HEAD.size or not data.startswith(MAGIC):
        raise BadPeer
    _, version = GREETING_HEAD.unpack_from(data)
    with suppress(BadPeer):
        return Greeting(version, decode_info(data[GREETING_HEAD.size :]))
    return Greeting(version, None)


class Step(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    """This is the base class of the handshake's messages after the greeting."""


class KeyShare(Step, frozen=True, tag="Knock"):
    """Says which password the guest holds, and carries the guest's half of SPAKE2."""

    member: Member | None  # None for a guest with the code
    share: Share


class Challenge(Step, frozen=True, tag="Challenge"):
    """Carries the table's half of SPAKE2."""

    share: Share


class Proof(Step, frozen=True, tag="Proof"):
    """Proves that the guest has arrived at the key."""

    proof: bytes


class Welcome(Step, frozen=True, tag="Welcome"):
    """Admits the guest, and proves that the table has the key too."""

    proof: bytes


class Refusal(Step, frozen=True, tag="Refusal"):
    """Says why the table does not admit the guest."""

    reason: Reason


_DECODER = msgspec.json.Decoder(KeyShare | Challenge | Proof | Welcome | Refusal)
Expected = TypeVar("Expected", bound=Step)


def encode_step(step: Step) -> bytes:
    return msgspec.json.encode(step)


def decode_step(data: bytes, expected: type[Expected]) -> Expected:
    """Return the step that is due.

    A refusal raises the error that it stands for, and anything else raises BadPeer.
    """
    try:
        step = _DECODER.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise BadPeer from None
    if isinstance(step, expected):
        return step
    if isinstance(step, Refusal):
        raise REFUSALS[step.reason]
    raise BadPeer


class Keys(NamedTuple):
    """Holds what both sides arrive at, if they hold the same password and saw the same greeting."""

    guest_proof: bytes
    host_proof: bytes
    to_host: bytes
    to_guest: bytes
    binding: bytes

    def proves_guest(self, step: Proof) -> bool:
        return hmac.compare_digest(step.proof, self.guest_proof)

    def check_host(self, step: Welcome) -> None:
        if not hmac.compare_digest(step.proof, self.host_proof):
            raise BadPeer(IMPOSTOR)


class KeyExchange:
    """Runs one side of SPAKE2, bound to the greeting and to whose password it is."""

    def __init__(self, password: Code | Token, greeting: bytes, *, as_host: bool) -> None:
        if isinstance(password, Code):
            secret, holder = password.digits, "code"
        else:
            secret, holder = password.secret, f"member {password.member}"
        side = SPAKE2_B if as_host else SPAKE2_A
        self._spake = side(secret.encode(), idA=holder.encode(), idB=greeting)
        self.share: bytes = self._spake.start()

    def finish(self, other_share: bytes) -> Keys:
        try:
            shared = self._spake.finish(other_share)
        except (SPAKEError, NotOnCurve, ValueError):
            raise BadPeer from None
        return Keys(*(_derive(shared, purpose) for purpose in Keys._fields))


def _derive(shared: bytes, purpose: str) -> bytes:
    return HKDF(SHA256(), KEY_SIZE, salt=None, info=f"facedown {purpose}".encode()).derive(shared)
