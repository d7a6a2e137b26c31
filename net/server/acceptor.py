"""Runs the host's side of the handshake, and admits those who prove a password."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from net.addresses import Address
from net.bluetooth.listener import BluetoothListener
from net.channel import Channel
from net.errors import NetError, TableBusy, UnknownToken, WrongCode
from net.lan.listener import LanListener
from net.link import Link, Listener
from net.passwords import Code, Token
from net.secure.channel import SecureChannel
from net.secure.frames import read_clear, write_clear
from net.secure.handshake import (
    REASONS,
    Challenge,
    KeyExchange,
    Keys,
    KeyShare,
    Proof,
    Refusal,
    Welcome,
    decode_step,
    encode_greeting,
    encode_step,
)
from net.server.pending import PendingConnections
from net.server.rate_limits import CodeGuessLimiter, FairQueue
from net.table_info import TableInfo
from net.timing import TIMING


class Acceptor:
    """Accepts guests for one table, on every medium.

    `secret_of` gives a member's token secret, or None. `on_guest` gets each proven channel, to
    keep and to close, with its member (None for one who came by code). `on_change` says that
    `code`, `addresses`, a warning or Bluetooth's state has changed.
    """

    def __init__(
        self,
        info: TableInfo,
        code: Code,
        *,
        secret_of: Callable[[int], str | None],
        on_guest: Callable[[Channel, int | None], None],
        on_change: Callable[[], None],
    ) -> None:
        self._info = info
        self._secret_of = secret_of
        self._on_guest = on_guest
        self._on_change = on_change
        self._lock = CodeGuessLimiter(code, on_change)
        self._pending = PendingConnections()
        self._key_exchanges = FairQueue()
        self._listeners: list[Listener] = []
        self._bluetooth = BluetoothListener(info, self.admit, on_change)
        self._is_closed = False

    @property
    def code(self) -> Code:
        return self._lock.code

    @property
    def addresses(self) -> tuple[Address, ...]:
        return tuple(address for listener in self._media for address in listener.addresses)

    @property
    def warning(self) -> str:
        return " ".join(listener.warning for listener in self._listeners if listener.warning)

    @property
    def bluetooth_warning(self) -> str:
        """Whom Bluetooth has refused, or why it has stopped. It comes back by itself."""
        return self._bluetooth.warning

    @property
    def is_on_bluetooth(self) -> bool:
        return self._bluetooth.is_open

    @property
    def is_pairing(self) -> bool:
        return self._bluetooth.is_pairing

    @property
    def _media(self) -> list[Listener]:
        return [*self._listeners, self._bluetooth]

    def new_code(self) -> None:
        self._lock.change()

    def allow_pairing(self) -> None:
        """Let the system pair with a guest's computer for a minute."""
        self._bluetooth.allow_pairing()

    def update_info(self, info: TableInfo) -> None:
        if info != self._info:
            self._info = info
            for listener in self._media:
                listener.update_info(info)

    async def open_lan(self, port: int | None = None) -> None:
        """Listen and advertise. None is the usual port, or any if that is busy; 0 is any."""
        await self.add(LanListener(port, self._info, self.admit, self._on_change))

    async def open_bluetooth(self) -> None:
        """Listen and be findable, or raise BluetoothError. Calling it again tries again."""
        if not self._is_closed:
            await self._bluetooth.open()

    async def add(self, listener: Listener) -> None:
        """Take over a newly opened listener, and apply any change or close that it missed."""
        if self._is_closed:
            await listener.close()
        else:
            listener.update_info(self._info)
            self._listeners.append(listener)

    def admit(self, link: Link) -> None:
        """Start the handshake on a link that a listener has accepted."""
        if self._is_closed:
            link.close()
        else:
            self._pending.add(link, asyncio.create_task(self._answer(link)))

    async def close(self) -> None:
        """Accept no more guests. Channels that were handed over stay open."""
        self._is_closed = True
        listeners, self._listeners = self._media, []
        await asyncio.gather(self._pending.clear(), *(listener.close() for listener in listeners))

    async def _answer(self, link: Link) -> None:
        try:
            async with asyncio.timeout(TIMING.handshake):
                password, keys = await self._exchange_keys(link)
                proof = decode_step(await read_clear(link), Proof)
            await self._check(link, password, proven=keys.proves_guest(proof))
        except (WrongCode, UnknownToken, TableBusy) as error:
            await _refuse(link, Refusal(REASONS[type(error)]))
        except (NetError, TimeoutError):
            link.close()
        else:
            self._welcome(link, keys, password.member if isinstance(password, Token) else None)

    async def _exchange_keys(self, link: Link) -> tuple[Code | Token, Keys]:
        greeting = encode_greeting(self._info)
        write_clear(link, greeting)
        key_share = decode_step(await read_clear(link), KeyShare)
        self._pending.note_key_share(link)
        async with self._key_exchanges.turn(link.peer):
            password = self.code if key_share.member is None else self._token_of(key_share.member)
            self._key_exchanges.hold(TIMING.handshake_gap)
            exchange = KeyExchange(password, greeting, as_host=True)
            keys = exchange.finish(key_share.share)
        write_clear(link, encode_step(Challenge(exchange.share)))
        return password, keys

    def _token_of(self, member: int) -> Token:
        secret = self._secret_of(member)
        if not secret:
            raise UnknownToken
        return Token(member, secret)

    async def _check(self, link: Link, password: Code | Token, *, proven: bool) -> None:
        if isinstance(password, Code):
            await self._lock.check(link.peer, password, proven=proven)
        elif not proven or password != self._token_of(password.member):
            raise UnknownToken  # looked up again, since the host may have removed the member

    def _welcome(self, link: Link, keys: Keys, member: int | None) -> None:
        self._pending.release(link)
        write_clear(link, encode_step(Welcome(keys.host_proof)))
        self._on_guest(SecureChannel(link, keys, as_host=True), member)


async def _refuse(link: Link, refusal: Refusal) -> None:
    """Say why, and let the guest hang up first: a reset could overtake the reason."""
    write_clear(link, encode_step(refusal))
    with suppress(NetError, TimeoutError):
        async with asyncio.timeout(TIMING.linger):
            await link.read(1)
