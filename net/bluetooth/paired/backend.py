"""Implements the backend for macOS, on aio-rfcomm. It finds only computers that are paired."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import ClassVar

from aio_rfcomm import RfcommChannel, RfcommDeviceInfo

from net.addresses import Address
from net.bluetooth import errors
from net.bluetooth.backend import SERVICE, PairedDevice, Service
from net.bluetooth.paired.library import explained, usable_bluetooth
from net.bluetooth.paired.link import PairedLink
from net.bluetooth.paired.publication import PUBLICATION
from net.link import Link
from net.player_names import clean_name
from net.table_info import TableInfo
from net.timing import TIMING

# The last link to a table, such as the one that read its info, takes a moment to close.
CONNECT_ATTEMPTS = 4
# The library calls only a computer's first record, which is dead on a Mac where Facedown has been
# restarted. Its table is then on one of these, which the system's own services leave alone.
LATER_CHANNELS = (29, 28, 27, 26, 25)


class PairedBackend:
    """Hosts, scans and connects through aio-rfcomm.

    Another library can take over `nearby`, `info_at`, `_new_service` and `_call`.
    """

    last_host: ClassVar[str | None] = None
    """The address that this process last linked to, which a scan asks first."""

    async def check(self) -> None:
        async with usable_bluetooth():
            pass

    @asynccontextmanager
    async def serve(self, on_link: Callable[[Link], None]) -> AsyncIterator[Service]:
        await PUBLICATION.open()
        service, PUBLICATION.on_link = self._new_service(), on_link
        try:
            yield service
        finally:
            if PUBLICATION.on_link is on_link:
                PUBLICATION.on_link = None
            service.close()

    async def nearby(self) -> AsyncGenerator[str, None]:
        """Yield only the devices that are known to have hosted.

        The library doesn't tell a computer from headphones, so the player picks among the rest.
        """
        async with usable_bluetooth() as bluetooth:
            known = [each.address for each in await bluetooth.list_known_devices(service=SERVICE)]
        for address in dict.fromkeys(filter(None, [self.last_host, *known])):
            yield address

    async def paired_devices(self) -> list[PairedDevice]:
        async with usable_bluetooth() as bluetooth:
            devices = await bluetooth.list_known_devices()
        return [
            PairedDevice(each.address, clean_name(each.name or "") or each.address)
            for each in devices
        ]

    async def info_at(self, address: str) -> TableInfo | None:
        return None

    async def connect(self, address: str) -> Link:
        try:
            link = await self._call(address)
        except (errors.NoTable, errors.AlreadyLinked):
            raise
        except errors.ConnectionFailed as error:
            if not await self._is_paired_with(address):
                raise errors.NotPaired from error
            raise
        PairedBackend.last_host = address
        return link

    def _new_service(self) -> "PairedService":
        return PairedService()

    async def _is_paired_with(self, address: str) -> bool:
        return any(device.address == address for device in await self.paired_devices())

    async def _call(self, address: str) -> Link:
        try:
            return await open_link(address)
        except (errors.NoAnswer, errors.AlreadyLinked):
            raise
        except errors.ConnectionFailed:
            for channel in LATER_CHANNELS:
                with suppress(errors.ConnectionFailed):
                    return await _open_once(address, channel)
            raise


class PairedService:
    """Represents one table on the process's publication.

    The library publishes no table info, doesn't tell this computer's address, and leaves pairing
    to the system.
    """

    addresses: tuple[Address, ...] = ()
    warning = ""
    is_pairing = False

    def allow_pairing(self) -> None:
        """Do nothing, since the system never stopped pairing."""

    async def refresh(self, info: TableInfo) -> None:
        PUBLICATION.check()

    def close(self) -> None:
        """Do nothing, since the publication outlives the table."""


async def open_link(address: str, channel: int | None = None) -> Link:
    """Link to a channel, or else to the one in that computer's first record."""
    for _ in range(CONNECT_ATTEMPTS - 1):
        try:
            return await _open_once(address, channel)
        except (errors.NoAnswer, errors.NoTable):
            raise
        except errors.ConnectionFailed:
            await asyncio.sleep(TIMING.retry_pause)
    return await _open_once(address, channel)


async def _open_once(address: str, channel: int | None) -> Link:
    link = PairedLink(_outgoing(RfcommDeviceInfo(address), channel), address)
    await link.wait_open()
    return link


@asynccontextmanager
async def _outgoing(device: RfcommDeviceInfo, channel: int | None) -> AsyncIterator[RfcommChannel]:
    async with usable_bluetooth() as bluetooth:
        opening = (
            bluetooth.open_channel(device, channel)
            if channel
            else bluetooth.open_service(device, SERVICE)
        )
        with explained(connecting=True):
            async with asyncio.timeout(TIMING.patient_connect) as deadline, opening as opened:
                deadline.reschedule(None)
                yield opened
