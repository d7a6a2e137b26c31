"""Connects a guest to a table, proves a password, and finds the table again after a drop."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial

from net.addresses import Address
from net.bluetooth.backend_choice import chosen_backend
from net.channel import Channel
from net.discovery import Finder
from net.errors import BadPeer, LinkLost, NetError, OtherVersion, UnknownToken, Unreachable
from net.happy_eyeballs import race
from net.lan.connect import connect_lan
from net.link import Link
from net.passwords import Code, Token
from net.secure.channel import SecureChannel
from net.secure.frames import read_clear, write_clear
from net.secure.handshake import (
    Challenge,
    KeyExchange,
    Keys,
    Knock,
    Proof,
    Welcome,
    decode_greeting,
    decode_step,
    encode_step,
)
from net.table_info import FoundTable, TableInfo
from net.timing import TIMING

# A crowded table hangs up on callers to make room. Until the proof, calling again costs no guess.
KNOCKS = 3

STALLED = "The table stopped answering as you joined. Check the connection, then try again."


@dataclass(frozen=True)
class Connection:
    """Holds a guest's authenticated channel, the table's info and the address that answered."""

    channel: Channel
    info: TableInfo
    address: Address


@dataclass(frozen=True)
class Call:
    """Holds a link on which a table has sent its greeting, before any password is proved."""

    link: Link
    address: Address
    greeting: bytes
    info: TableInfo

    def close(self) -> None:
        self.link.close()


async def look_up(addresses: Sequence[Address]) -> FoundTable:
    """Read a table's info without joining. The address that answered comes first in the result."""
    call = await _call_any(addresses, None)
    call.close()
    others = (address for address in addresses if address != call.address)
    return FoundTable(call.info, (call.address, *others))


async def connect(
    addresses: Sequence[Address], password: Code | Token, *, table: str | None = None
) -> Connection:
    """Join through the first address that greets as that table.

    The password goes to that one alone, so a wrong code counts as one wrong guess.
    """
    knocks_left = KNOCKS
    while True:
        knocks_left -= 1
        try:
            call = await _call_any(addresses, table)
            keys = await _exchange_keys(call, password)
        except LinkLost:
            if not knocks_left:
                raise
            await asyncio.sleep(TIMING.retry_pause)
        else:
            return await _prove(call, keys, patience=TIMING.handshake + TIMING.guess_wait)


async def reconnect(table: str, addresses: Sequence[Address], token: Token) -> Connection:
    """Try to rejoin until cancelled, at these addresses and wherever the table turns up.

    Raises only UnknownToken and OtherVersion, which no further attempt would mend.
    """
    finder = Finder(on_change=lambda: None)

    def new_places() -> list[Address]:
        sightings = (found for found in finder.tables if found.info.table == table)
        return [
            address
            for found in sightings
            for address in found.addresses
            if address not in addresses
        ]

    search = asyncio.create_task(_search_later(finder))
    try:
        return await _keep_entering(table, [lambda: addresses, new_places], token)
    finally:
        search.cancel()


async def _search_later(finder: Finder) -> None:
    """Keep the finder going until cancelled, so that a guest who is back needn't wait for it."""
    try:
        while True:
            await asyncio.sleep(TIMING.search_after)
            with suppress(NetError):
                await finder.start_lan()
    finally:
        await finder.close()


async def _keep_entering(
    table: str, leads: Sequence[Callable[[], Sequence[Address]]], token: Token
) -> Connection:
    while True:
        try:
            call = await race(leads, partial(_keep_calling, table=table), 0, final=OtherVersion)
            keys = await _exchange_keys(call, token)
            return await _prove(call, keys, patience=TIMING.handshake)
        except (UnknownToken, OtherVersion):
            raise
        except NetError:
            await asyncio.sleep(TIMING.retry_pause)


async def _keep_calling(addresses: Callable[[], Sequence[Address]], table: str) -> Call:
    while True:
        try:
            return await _call_any(addresses(), table)
        except OtherVersion:
            raise
        except NetError:
            await asyncio.sleep(TIMING.retry_pause)


async def _call_any(addresses: Sequence[Address], table: str | None) -> Call:
    return await race(addresses, partial(_call, table=table), TIMING.stagger)


async def _call(address: Address, table: str | None) -> Call:
    link = await _connect(address)
    not_a_table = f"What answers at {address} is not a Facedown table. Check the address and port."
    with _closing_on_failure(link):
        try:
            async with asyncio.timeout(TIMING.handshake):
                content = await read_clear(link)
            greeting = decode_greeting(content)
        except TimeoutError:
            raise Unreachable(
                f"{address} took the call but said nothing. Check the address and port."
            ) from None
        except BadPeer:
            raise BadPeer(not_a_table) from None
        if table is not None and greeting.info and greeting.info.table != table:
            raise Unreachable(
                f"A different table is open at {address} now. Pick one from the list."
            )
        return Call(link, address, content, greeting.checked_label())


async def _connect(address: Address) -> Link:
    if address.medium == "lan":
        return await connect_lan(address)
    return await chosen_backend().connect(address.address)


async def _exchange_keys(call: Call, password: Code | Token) -> Keys:
    with _closing_on_failure(call.link):
        exchange = KeyExchange(password, call.greeting, as_host=False)
        member = password.member if isinstance(password, Token) else None
        answer = await _ask(call.link, Knock(member, exchange.share), TIMING.handshake)
        return exchange.finish(decode_step(answer, Challenge).share)


async def _prove(call: Call, keys: Keys, patience: float) -> Connection:
    with _closing_on_failure(call.link):
        answer = await _ask(call.link, Proof(keys.guest_proof), patience)
        keys.check_host(decode_step(answer, Welcome))
    return Connection(SecureChannel(call.link, keys, as_host=False), call.info, call.address)


async def _ask(link: Link, step: Knock | Proof, patience: float) -> bytes:
    write_clear(link, encode_step(step))
    try:
        async with asyncio.timeout(patience):
            return await read_clear(link)
    except TimeoutError:
        raise Unreachable(STALLED) from None


@contextmanager
def _closing_on_failure(link: Link) -> Iterator[None]:
    try:
        yield
    except BaseException:
        link.close()
        raise
