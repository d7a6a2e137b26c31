"""Defines the two passwords that open a table: its code, and a member's token."""

import secrets

from msgspec import Struct

from net.addresses import plain
from net.errors import NetError

CODE_LENGTH = 4
LONGEST_TYPED_CODE = 100


class Code(Struct, frozen=True):
    """Holds the digits on the host's screen, which let a newcomer in."""

    digits: str

    def __repr__(self) -> str:
        return "Code(...)"

    def __rich_repr__(self) -> list[tuple[str, object]]:
        return []


class Token(Struct, frozen=True):
    """Holds the secret with which a member of a table comes back to it."""

    member: int
    secret: str

    def __repr__(self) -> str:
        return f"Token(member={self.member}, ...)"

    def __rich_repr__(self) -> list[tuple[str, object]]:
        return [("member", self.member)]


def parse_code(text: str) -> Code:
    """Read a typed code. The error never repeats it, since it may be nearly right."""
    advice = f"Type the {CODE_LENGTH} digits on the host's screen."
    if len(text) > LONGEST_TYPED_CODE:
        raise NetError(f"That is too long for a table code. {advice}")
    digits = plain(text).replace(" ", "").replace("-", "")
    if digits and not digits.isdecimal():
        raise NetError(f"A table code has only digits. {advice}")
    if len(digits) != CODE_LENGTH:
        raise NetError(f"A table code has {CODE_LENGTH} digits, not {len(digits)}. {advice}")
    return Code(digits)


def new_code() -> Code:
    return Code(str(secrets.randbelow(10**CODE_LENGTH)).zfill(CODE_LENGTH))
