"""Reads and writes addresses as people type them."""

import ipaddress
import re
import unicodedata
from typing import Literal

from msgspec import Struct

from net.errors import BadAddress

DEFAULT_PORT = 28436
HIGHEST_PORT = 65535
LONGEST_ADDRESS = 300
LONGEST_HOST_NAME = 253

MAC = re.compile(r"[0-9A-F]{2}([:-][0-9A-F]{2}){5}")
BRACKETED = re.compile(r"\[(?P<host>[^\]]*)\](:(?P<port>.*))?")
ZONE_THEN_PORT = re.compile(r"(?P<host>.*%[^:]*):(?P<port>.*)")
NUMERIC = re.compile(r"[0-9., ]*")
SCHEME = re.compile(r"^[a-z]+://", re.IGNORECASE)
SPACED_MARK = re.compile(r" ?([.:%\[\]]) ?")
HOST_NAME = re.compile(r"(\w[\w-]*\.)*\w[\w-]*\.?", re.ASCII)
ZONE = re.compile(r"[\w.-]*", re.ASCII)


Medium = Literal["lan", "bluetooth"]


class Address(Struct, frozen=True):
    """Represents one way to reach a table: `host:port` on a LAN, or a Bluetooth address."""

    medium: Medium
    address: str

    def __str__(self) -> str:
        short = self.address.removesuffix(f":{DEFAULT_PORT}")
        return short[1:-1] if short.endswith("]") else short


def plain(text: str) -> str:
    """Undo what keyboards and chat programs do: wide forms, other digits, unseen marks."""
    narrow = unicodedata.normalize("NFKC", text).replace("\N{IDEOGRAPHIC FULL STOP}", ".")
    seen = (character for character in narrow if unicodedata.category(character) != "Cf")
    spelled = "".join(str(unicodedata.decimal(character, character)) for character in seen)
    return " ".join(spelled.split())


def tidy_address(text: str) -> str:
    if len(text) > LONGEST_ADDRESS:
        raise BadAddress(f"That is too long for an address. {BadAddress.advice}")
    bare = SCHEME.sub("", plain(text).strip("\"' ")).rstrip("/")
    return SPACED_MARK.sub(r"\1", bare)


def as_mac(address: str) -> str | None:
    """Return the Bluetooth address in its usual spelling, if it is one."""
    mac = address.upper()
    return mac.replace("-", ":") if MAC.fullmatch(mac) else None


def split_address(address: str) -> tuple[str, int]:
    """Return the host and the port of a LAN address."""
    if not address:
        raise BadAddress
    if parts := BRACKETED.fullmatch(address) or ZONE_THEN_PORT.fullmatch(address):
        return _ipv6(parts["host"]), _port(parts["port"])
    if address.count(":") > 1:
        return _ipv6(address), DEFAULT_PORT
    host, _, port = address.partition(":")
    return _ipv4(host) if NUMERIC.fullmatch(host) else _host_name(host), _port(port)


def join_address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _port(text: str | None) -> int:
    if not text:
        return DEFAULT_PORT
    if not (text.isdecimal() and 1 <= int(text) <= HIGHEST_PORT):
        raise BadAddress(f"The port after the colon must be a number from 1 to {HIGHEST_PORT}.")
    return int(text)


def _ipv4(text: str) -> str:
    dotted = text.replace(",", ".").removesuffix(".")  # many number pads have a comma for a dot
    unpadded = re.sub(r"\b0+(?=[0-9])", "", dotted)  # the system would read 010 as octal
    try:
        return str(ipaddress.IPv4Address(unpadded))
    except ValueError:
        raise _not_an_address(text, "it needs four numbers from 0 to 255") from None


def _ipv6(text: str) -> str:
    try:
        address = ipaddress.IPv6Address(text)
    except ValueError:
        raise _not_an_address(text, "IPv6 with a port looks like [fd00::5]:4000") from None
    if not ZONE.fullmatch(address.scope_id or ""):
        raise _not_an_address(text, "after % comes an interface, such as eth0 or 12")
    return str(address)


def _host_name(text: str) -> str:
    try:
        name = text.encode("idna").decode("ascii").lower()
    except UnicodeError:
        name = ""
    if len(name) > LONGEST_HOST_NAME or not HOST_NAME.fullmatch(name):
        raise _not_an_address(text, "a computer's name has only letters, digits, dots and dashes")
    return name


def _not_an_address(text: str, why: str) -> BadAddress:
    return BadAddress(f"{text[:40]!r} is not an address: {why}. Copy it from the host's screen.")


def lan_address(host: str, port: int) -> Address:
    return Address("lan", join_address(host, port))


def parse_address(text: str) -> Address:
    """Read a typed address, or raise BadAddress."""
    address = tidy_address(text)
    if mac := as_mac(address):
        return Address("bluetooth", mac)
    return lan_address(*split_address(address))
