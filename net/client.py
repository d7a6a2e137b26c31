"""Connects a guest to a table, proves a password, and finds the table again after a drop."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial

from net.addresses import Address
from net.bluetooth.backend_choice import chosen_backend
from net.bluetooth.errors import NoTable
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
    KeyShare,
    Proof,
    Welcome,
    decode_greeting,
    decode_step,
    encode_step,
)
from net.table_info import FoundTable, TableInfo
from net.timing import TIMING

# A crowded table drops connections to make room. Before the proof, a retry counts as no guess.
CONNECT_ATTEMPTS = 3

STALLED = "The table stopped answering as you joined. Check the connection, then try again."


@dataclass(frozen=True)
class Connection:
    """Holds a guest's authenticated channel, the table's info and the address that answered."""

    channel: Channel
    info: TableInfo
    address: Address


@dataclass(frozen=True)
class GreetedLink:
    """Holds a link on which a table has sent its greeting, before any password is proved."""

    link: Link
    address: Address
    greeting: bytes
    info: TableInfo

    def close(self) -> None:
        self.link.close()


async def look_up(addresses: Sequence[Address]) -> FoundTable:
    """Read a table's info without joining. The address that answered comes first in the result."""
    try:
        greeted = await _first_greeting(addresses, None)
    except LinkLost as error:
        if all(address.medium == "bluetooth" for address in addresses):
            raise NoTable from error  # between tables, Windows and macOS hang up on callers
        raise
    greeted.close()
    others = (address for address in addresses if address != greeted.address)
    return FoundTable(greeted.info, (greeted.address, *others))


async def connect(
    addresses: Sequence[Address], password: Code | Token, *, table: str | None = None
) -> Connection:
    """Join through the first address that greets as that table.

    The password goes to that one alone, so a wrong code counts as one wrong guess.
    """
    attempts_left = CONNECT_ATTEMPTS
    while True:
        attempts_left -= 1
        try:
            greeted = await _first_greeting(addresses, table)
            keys = await _exchange_keys(greeted, password)
        except LinkLost:
            if not attempts_left:
                raise
            await asyncio.sleep(TIMING.retry_pause)
        else:
            return await _prove(greeted, keys, patience=TIMING.handshake + TIMING.guess_wait)


async def reconnect(table: str, addresses: Sequence[Address], token: Token) -> Connection:
    """Try to rejoin until cancelled, at these addresses and wherever the table turns up.

    Raises only UnknownToken and OtherVersion, which no further attempt would mend.
    """
    finder = Finder(on_change=lambda: None)

    def new_addresses() -> list[Address]:
        found_again = (found for found in finder.tables if found.info.table == table)
        return [
            address
            for found in found_again
            for address in found.addresses
            if address not in addresses
        ]

    search = asyncio.create_task(_search_later(finder))
    try:
        return await _retry_connecting(table, [lambda: addresses, new_addresses], token)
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


async def _retry_connecting(
    table: str, address_sources: Sequence[Callable[[], Sequence[Address]]], token: Token
) -> Connection:
    while True:
        try:
            greeted = await race(
                address_sources, partial(_retry_greeting, table=table), 0, final=OtherVersion
            )
            keys = await _exchange_keys(greeted, token)
            return await _prove(greeted, keys, patience=TIMING.handshake)
        except (UnknownToken, OtherVersion):
            raise
        except NetError:
            await asyncio.sleep(TIMING.retry_pause)


async def _retry_greeting(addresses: Callable[[], Sequence[Address]], table: str) -> GreetedLink:
    while True:
        try:
            return await _first_greeting(addresses(), table)
        except OtherVersion:
            raise
        except NetError:
            await asyncio.sleep(TIMING.retry_pause)


async def _first_greeting(addresses: Sequence[Address], table: str | None) -> GreetedLink:
    return await race(addresses, partial(_read_greeting, table=table), TIMING.stagger)


async def _read_greeting(address: Address, table: str | None) -> GreetedLink:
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
        return GreetedLink(link, address, content, greeting.checked_info())


async def _connect(address: Address) -> Link:
    if address.medium == "lan":
        return await connect_lan(address)
    return await chosen_backend().connect(address.address)


async def _exchange_keys(greeted: GreetedLink, password: Code | Token) -> Keys:
    with _closing_on_failure(greeted.link):
        exchange = KeyExchange(password, greeted.greeting, as_host=False)
        member = password.member if isinstance(password, Token) else None
        answer = await _ask(greeted.link, KeyShare(member, exchange.share), TIMING.handshake)
        return exchange.finish(decode_step(answer, Challenge).share)


async def _prove(greeted: GreetedLink, keys: Keys, patience: float) -> Connection:
    with _closing_on_failure(greeted.link):
        answer = await _ask(greeted.link, Proof(keys.guest_proof), patience)
        keys.check_host(decode_step(answer, Welcome))
    return Connection(
        SecureChannel(greeted.link, keys, as_host=False), greeted.info, greeted.address
    )


async def _ask(link: Link, step: KeyShare | Proof, patience: float) -> bytes:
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
