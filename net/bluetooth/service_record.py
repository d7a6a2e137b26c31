"""Says what a table's service record holds, and which of a computer's records to call."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from net.bluetooth.errors import NoTable
from net.errors import BadPeer
from net.table_info import TableInfo, decode_info

CHANNELS = range(1, 31)

Connected = TypeVar("Connected")


class Record(NamedTuple):
    """Holds what a table's service record says: its RFCOMM channel and its info."""

    channel: int
    info: TableInfo | None  # None at a table whose backend can't publish one


def info_in(name: bytes) -> TableInfo | None:
    with suppress(BadPeer):
        return decode_info(name.rstrip(b"\0"))
    return None


def newest_first(records: Iterable[Record]) -> list[Record]:
    """Return one record for each usable channel, the lowest first.

    macOS can't withdraw a record, so a Mac keeps the dead ones, and hosts on ever lower channels.
    """
    by_channel = {record.channel: record for record in records}
    return [by_channel[channel] for channel in CHANNELS if channel in by_channel]


async def call_first_live(
    records: Sequence[Record], call: Callable[[int], Awaitable[Connected]]
) -> Connected:
    """Call each record's channel in turn, and return the first connection that is accepted."""
    for record in records[:-1]:
        with suppress(NoTable):
            return await call(record.channel)
    return await call(records[-1].channel)
