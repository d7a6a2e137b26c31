"""Keeps a table open on the LAN, with its port, its addresses and its advertisement."""

import asyncio
import socket
from collections.abc import Callable

from net.addresses import Address
from net.errors import NetError
from net.lan.accept import AcceptLoop
from net.lan.advert import ADDRESS_LIMIT, Advert
from net.lan.advertiser import Advertiser
from net.lan.interfaces import addresses_for_guests, confinement, usable_interfaces
from net.lan.ports import take_port
from net.link import Link
from net.table_info import TableInfo
from net.timing import TIMING


class LanListener:
    """Accepts TCP links for a table, and advertises it. It opens at once, or raises NetError."""

    def __init__(
        self,
        port: int | None,
        info: TableInfo,
        on_link: Callable[[Link], None],
        on_change: Callable[[], None],
    ) -> None:
        self._info = info
        self._on_change = on_change
        self._interfaces = usable_interfaces()
        sockets = take_port(port, self._interfaces[0] if confinement() else None)
        self._port: int = sockets[0].getsockname()[1]
        self._has_ipv6 = any(sock.family == socket.AF_INET6 for sock in sockets)
        self._acceptors = [AcceptLoop(sock, on_link) for sock in sockets]
        self._advertiser = Advertiser(self._advert(), self._interfaces, on_change)
        self._watch = asyncio.create_task(self._watch_interfaces())

    @property
    def addresses(self) -> tuple[Address, ...]:
        return self._advert().found().addresses

    @property
    def warning(self) -> str:
        return self._advertiser.warning

    def update_info(self, info: TableInfo) -> None:
        self._info = info
        self._advertiser.update(self._advert(), self._interfaces)

    async def close(self) -> None:
        self._watch.cancel()
        await asyncio.gather(self._advertiser.close(), *map(AcceptLoop.close, self._acceptors))

    def _advert(self) -> Advert:
        served = [each for each in self._interfaces if self._has_ipv6 or each.ip.version == 4]
        return Advert(self._info, self._port, tuple(addresses_for_guests(served)[:ADDRESS_LIMIT]))

    async def _watch_interfaces(self) -> None:
        while True:
            await asyncio.sleep(TIMING.interface_check)
            before = self.addresses
            try:
                self._interfaces = await asyncio.to_thread(usable_interfaces)
            except NetError:
                continue  # between networks: the next look will tell
            self._advertiser.update(self._advert(), self._interfaces)
            if self.addresses != before:
                self._on_change()
