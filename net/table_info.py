"""A table's label as bytes, the same in a greeting, an advertisement and a service record."""

from typing import Annotated

import msgspec
from msgspec import Meta

from net.errors import BadPeer
from net.places import Label
from net.player_names import clean_name

LABEL_LIMIT = 200

TableId = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,16}\Z")]
GameName = Annotated[str, Meta(pattern=r"\A[ -~]{0,32}\Z")]
SeatCount = Annotated[int, Meta(ge=0, le=99)]

_DECODER = msgspec.json.Decoder(tuple[TableId, str, GameName, SeatCount, SeatCount, bool])


def encode_label(label: Label) -> bytes:
    name = clean_name(label.name)
    fields = (label.table, name, label.game, label.seated, label.seats, label.playing)
    return msgspec.json.encode(fields)


def decode_label(data: bytes) -> Label:
    """A label that is safe to show, or BadPeer."""
    if len(data) > LABEL_LIMIT:
        raise BadPeer
    try:
        table, name, game, seated, seats, playing = _DECODER.decode(data)
    except (msgspec.DecodeError, UnicodeError):
        raise BadPeer from None
    return Label(table, clean_name(name), game, seated, seats, playing)
