"""Says what a table advertises, the same in a greeting, on a LAN and over Bluetooth."""

import secrets
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from net.addresses import Address
from net.errors import BadPeer
from net.player_names import clean_name

INFO_LIMIT = 200
TABLE_ID_LENGTH = 8
TABLE_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike: ids are shown

TableId = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,16}\Z")]
GameName = Annotated[str, Meta(pattern=r"\A[ -~]{0,32}\Z")]
SeatCount = Annotated[int, Meta(ge=0, le=99)]

_DECODER = msgspec.json.Decoder(tuple[TableId, str, GameName, SeatCount, SeatCount, bool])


class TableInfo(Struct, frozen=True):
    """Holds what a table tells anyone nearby: its id, host's name, game and how full it is."""

    table: str
    name: str
    game: str
    seated: int
    seats: int
    playing: bool = False


class FoundTable(Struct, frozen=True):
    """Holds a table's info and its addresses, the most likely first."""

    info: TableInfo
    addresses: tuple[Address, ...]


def new_table_id() -> str:
    return "".join(secrets.choice(TABLE_ID_LETTERS) for _ in range(TABLE_ID_LENGTH))


def encode_info(info: TableInfo) -> bytes:
    name = clean_name(info.name)
    fields = (info.table, name, info.game, info.seated, info.seats, info.playing)
    return msgspec.json.encode(fields)


def decode_info(data: bytes) -> TableInfo:
    """Return table info that is safe to show, or raise BadPeer."""
    if len(data) > INFO_LIMIT:
        raise BadPeer
    try:
        table, name, game, seated, seats, playing = _DECODER.decode(data)
    except (msgspec.DecodeError, UnicodeError):
        raise BadPeer from None
    return TableInfo(table, clean_name(name), game, seated, seats, playing)
