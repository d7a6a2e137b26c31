"""A table's presence on the LAN: its port, its addresses and its advertisement."""

import asyncio
import socket
from collections.abc import Callable
from typing import Self

from net.errors import NetError
from net.lan.advert import ADDRESS_LIMIT, Advert
from net.lan.advertiser import Advertiser
from net.lan.connect import tcp_link
from net.lan.interfaces import Interface, addresses_for_guests, confinement, usable_interfaces
from net.lan.ports import take_port
from net.link import Link
from net.places import Label, Place
from net.timing import TIMING


class LanListener:
    def __init__(
        self,
        servers: list[asyncio.Server],
        interfaces: list[Interface],
        label: Label,
        on_change: Callable[[], None],
    ) -> None:
        self._servers = servers
        self._port: int = servers[0].sockets[0].getsockname()[1]
        self._has_ipv6 = servers[-1].sockets[0].family == socket.AF_INET6
        self._interfaces = interfaces
        self._label = label
        self._on_change = on_change
        self._advertiser = Advertiser(self._advert(), interfaces, on_change)
        self._watch = asyncio.create_task(self._watch_interfaces())

    @classmethod
    async def open(
        cls,
        port: int | None,
        label: Label,
        on_link: Callable[[Link], None],
        on_change: Callable[[], None],
    ) -> Self:
        def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            on_link(tcp_link(reader, writer))

        interfaces = usable_interfaces()
        sockets = take_port(port, interfaces[0] if confinement() else None)
        servers = [await asyncio.start_server(accept, sock=sock) for sock in sockets]
        return cls(servers, interfaces, label, on_change)

    @property
    def places(self) -> tuple[Place, ...]:
        return self._advert().found().places

    @property
    def warning(self) -> str:
        return self._advertiser.warning

    def relabel(self, label: Label) -> None:
        self._label = label
        self._advertiser.update(self._advert(), self._interfaces)

    async def close(self) -> None:
        self._watch.cancel()
        for server in self._servers:
            server.close()
        await self._advertiser.close()

    def _advert(self) -> Advert:
        served = [each for each in self._interfaces if self._has_ipv6 or each.ip.version == 4]
        return Advert(self._label, self._port, tuple(addresses_for_guests(served)[:ADDRESS_LIMIT]))

    async def _watch_interfaces(self) -> None:
        while True:
            await asyncio.sleep(TIMING.interface_check)
            before = self.places
            try:
                self._interfaces = await asyncio.to_thread(usable_interfaces)
            except NetError:
                continue  # between networks: the next look will tell
            self._advertiser.update(self._advert(), self._interfaces)
            if self.places != before:
                self._on_change()
