"""Where a table is, what it says of itself, and the passwords that open it."""

import secrets
from typing import Literal

from msgspec import Struct

from net.addresses import DEFAULT_PORT as DEFAULT_PORT
from net.addresses import as_mac, join_address, plain, split_address, tidy_address
from net.errors import NetError

Medium = Literal["lan", "bluetooth"]

CODE_LENGTH = 4
LONGEST_TYPED_CODE = 100
TABLE_ID_LENGTH = 8
TABLE_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike: ids are shown


class Place(Struct, frozen=True):
    """One way to reach a table: `host:port` on a LAN, or a Bluetooth address."""

    medium: Medium
    address: str

    def __str__(self) -> str:
        short = self.address.removesuffix(f":{DEFAULT_PORT}")
        return short[1:-1] if short.endswith("]") else short


class Label(Struct, frozen=True):
    """What a table tells anyone nearby: its id, its host's name, its game and how full it is."""

    table: str
    name: str
    game: str
    seated: int
    seats: int
    playing: bool = False


class Found(Struct, frozen=True):
    """A table, and where to try for it, the most likely place first."""

    label: Label
    places: tuple[Place, ...]


class Code(Struct, frozen=True):
    """The digits on the host's screen, which let a newcomer in."""

    digits: str

    def __repr__(self) -> str:
        return "Code(...)"

    def __rich_repr__(self) -> list[tuple[str, object]]:
        return []


class Token(Struct, frozen=True):
    """The secret with which a member of a table comes back to it."""

    member: int
    secret: str

    def __repr__(self) -> str:
        return f"Token(member={self.member}, ...)"

    def __rich_repr__(self) -> list[tuple[str, object]]:
        return [("member", self.member)]


def lan_place(host: str, port: int) -> Place:
    return Place("lan", join_address(host, port))


def parse_place(text: str) -> Place:
    """Read a typed address, or raise BadAddress."""
    address = tidy_address(text)
    if mac := as_mac(address):
        return Place("bluetooth", mac)
    return lan_place(*split_address(address))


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


def new_table_id() -> str:
    return "".join(secrets.choice(TABLE_ID_LETTERS) for _ in range(TABLE_ID_LENGTH))
