"""Defines the messages between a phone's page and the host. `net/phone/page` has the other side.

A page sends JSON. A message to it begins with a byte that says what follows.
"""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.table.errors import UNREADABLE
from net.errors import BadPeer

JSON, PICTURE, KEEP = b"J", b"P", b"K"
"""One of the answers below, a picture with its sounds, or the text that the browser must store."""

WENT_WRONG = "Something went wrong on the host's computer."

Typed = Annotated[str, Meta(max_length=200)]
Share = Annotated[float, Meta(ge=0, le=1)]


class PageMessage(Struct, frozen=True, tag=True):
    """Is the base of the messages, each of which has its class's name in `type`."""


class Hello(PageMessage, frozen=True):
    """Begins each connection. Without a name, it only asks to go back to the table."""

    browser: Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
    """A secret that the browser drew on its first visit."""
    stored: str = ""
    link: Typed = ""
    """The secret after the link's `#`."""
    code: Typed = ""
    name: Typed | None = None
    claims_name: bool = False
    """They say that they have played here under that name, from another browser."""
    reduced_motion: bool = False


class Touch(PageMessage, frozen=True):
    """Reports a finger, at a share of the picture's width and height."""

    phase: Literal["down", "move", "up", "cancel"]
    finger: Annotated[int, Meta(ge=0, lt=100)]
    x: Share
    y: Share


class Drawn(PageMessage, frozen=True):
    """Says that the page has drawn one more picture."""


class Stored(PageMessage, frozen=True):
    """Says that the browser has stored one more text."""


class Ask(PageMessage, frozen=True):
    """Has the page show its form, with what was wrong with the last try, if anything."""

    text: str = ""
    name: str = ""
    needs_code: bool = False
    may_claim: bool = False


class Wait(PageMessage, frozen=True):
    """Has the page say what it is waiting for."""

    text: str
    may_cancel: bool = False


class Goodbye(PageMessage, frozen=True):
    """Says why the connection ends, and whether the page should keep trying to come back."""

    text: str
    retry: bool = False


Input = Touch | Drawn | Stored
_hellos, _inputs = msgspec.json.Decoder(Hello), msgspec.json.Decoder(Input)


def read_hello(data: bytes) -> Hello:
    try:
        return _hellos.decode(data)
    except UNREADABLE:
        raise BadPeer from None


def read_input(data: bytes) -> Input:
    try:
        message: Input = _inputs.decode(data)
    except UNREADABLE:
        raise BadPeer from None
    return message


def write(answer: Ask | Wait | Goodbye) -> bytes:
    return JSON + msgspec.json.encode(answer)
