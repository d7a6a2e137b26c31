"""Keeps a table's advertisement current as its info and this computer's interfaces change."""

import asyncio
from collections.abc import Callable

from zeroconf import ServiceInfo
from zeroconf.asyncio import AsyncZeroconf

from net.errors import NetError
from net.lan.advert import SERVICE, Advert, encode_advert
from net.lan.interfaces import Interface
from net.lan.multicast import (
    MULTICAST_FAILURES,
    discovery_is_on,
    multicast_interfaces,
    open_multicast,
)
from net.timing import TIMING

UNLISTED = (
    "This table won't show in Join lists: a firewall, a VPN or another program keeps Facedown "
    "from UDP port 5353. Guests can type its address."
)


class Advertiser:
    """Announces one table.

    One task does all the announcing, so that a late announcement never undoes a newer one.
    """

    def __init__(
        self, advert: Advert, interfaces: list[Interface], on_warning: Callable[[], None]
    ) -> None:
        self.warning = ""
        self._on_warning = on_warning
        self._advert = advert
        self._interfaces = multicast_interfaces(interfaces)
        self._changed = asyncio.Event()
        self._zeroconf: AsyncZeroconf | None = None
        self._task: asyncio.Task[None] | None = None
        try:
            if discovery_is_on():
                self.warning = self._open()
                self._task = asyncio.create_task(self._run(self._interfaces))
        except NetError as error:
            self.warning = f"This table won't show in Join lists. {error}"

    def update(self, advert: Advert, interfaces: list[Interface]) -> None:
        wanted = (advert, multicast_interfaces(interfaces))
        if wanted != (self._advert, self._interfaces):
            self._advert, self._interfaces = wanted
            self._changed.set()

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        await self._withdraw()

    async def _run(self, opened_on: frozenset[Interface]) -> None:
        while True:
            self._changed.clear()
            if self.warning or opened_on != self._interfaces:
                await self._withdraw()
                opened_on = self._interfaces
                self._warn(self._open())
            await self._announce()
            if self.warning:
                await asyncio.sleep(TIMING.interface_check)
            else:
                await self._changed.wait()

    def _open(self) -> str:
        """Open the sockets, and return the warning that is now due."""
        try:
            self._zeroconf = open_multicast(self._interfaces)
        except NetError:
            return UNLISTED
        return ""

    async def _announce(self) -> None:
        if self._zeroconf is None or not self._advert.addresses:
            return
        try:
            await self._zeroconf.zeroconf.async_wait_for_start()
            # An update also registers, and skips the probing for rivals that a random id needn't.
            broadcasts = await self._zeroconf.async_update_service(_service(self._advert))
            await broadcasts
        except MULTICAST_FAILURES:
            self._warn(UNLISTED)

    async def _withdraw(self) -> None:
        if self._zeroconf:
            await self._zeroconf.async_close()
            self._zeroconf = None

    def _warn(self, warning: str) -> None:
        if warning != self.warning:
            self.warning = warning
            self._on_warning()


def _service(advert: Advert) -> ServiceInfo:
    table = advert.info.table
    return ServiceInfo(
        SERVICE,
        f"{table}.{SERVICE}",
        port=advert.port,
        properties=encode_advert(advert),
        server=f"facedown-{table}.local.",
        addresses=[ip.packed for ip in advert.addresses],
    )
