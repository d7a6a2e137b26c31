"""Implements the default backend on Linux, with BlueZ's daemon and the kernel's sockets.

It needs neither root nor pairing.
"""

import asyncio
import socket
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import ExitStack, aclosing, asynccontextmanager
from functools import partial

from net.bluetooth.backend import PairedDevice, Service
from net.bluetooth.errors import AlreadyLinked, NoTable
from net.bluetooth.linux import sockets
from net.bluetooth.linux.adapter import Adapter, open_adapter
from net.bluetooth.linux.agent import AGENT
from net.bluetooth.linux.hosting import BluezService
from net.bluetooth.linux.inquiry import Inquiry, is_known_computer, likely_hosts
from net.bluetooth.linux.sdp import REPLY_LIMIT, SDP_PORT, Query
from net.bluetooth.service_record import Record, call_first_live
from net.errors import BadPeer
from net.link import Link
from net.table_info import TableInfo
from net.timing import TIMING

# A record is gone for an instant as its info changes.
LOOK_UPS = 2
# The last link to a table, such as the one that read its info, takes a moment to close.
CONNECT_ATTEMPTS = 10


class BluezBackend:
    """Hosts, scans and connects through BlueZ.

    Another library can take over `_in_range`, `_look_up`, `_open_connection` and `_listen`.
    """

    async def check(self) -> None:
        async with open_adapter():
            with sockets.explained():
                sockets.new_socket(sockets.RFCOMM).close()

    @asynccontextmanager
    async def serve(self, on_link: Callable[[Link], None]) -> AsyncIterator[Service]:
        async with open_adapter() as adapter, AGENT.use() as agent:
            with sockets.explained():
                listening, channel = self._listen()
            with listening:
                service = BluezService(adapter, agent, listening, channel, on_link)
                try:
                    yield service
                finally:
                    await service.close()

    async def nearby(self) -> AsyncGenerator[str, None]:
        async with open_adapter() as adapter:
            # A Mac is not discoverable, and a paired computer is the likeliest to be a friend's.
            paired = [each for each in likely_hosts(await adapter.devices()) if each["Paired"]]
            first = [each["Address"] for each in paired if is_known_computer(each)]
            for address in first:
                yield address
            if first:
                await asyncio.sleep(TIMING.radio_idle)
            asked = set(first)
            async with aclosing(self._in_range(adapter)) as addresses:
                async for address in addresses:
                    asked.add(address)
                    yield address
            await adapter.settings()  # a scan also goes quiet when the adapter is switched off
            for device in paired:
                if device["Address"] not in asked:
                    yield device["Address"]

    async def paired_devices(self) -> list[PairedDevice]:
        return []

    async def info_at(self, address: str) -> TableInfo | None:
        async with _adapter_for_links() as adapter:
            return (await self._records_at(adapter, address))[0].info

    async def connect(self, address: str) -> Link:
        with ExitStack() as on_failure:
            async with _adapter_for_links() as adapter:
                records = await self._records_at(adapter, address)
                call = partial(self._connect_when_free, adapter, address)
                sock = await call_first_live(records, call)
                on_failure.enter_context(sock)
            with sockets.explained(connecting=True):
                link = await sockets.rfcomm_link(sock, address)
            on_failure.pop_all()
            return link

    async def _records_at(self, adapter: Adapter, address: str) -> list[Record]:
        for _ in range(LOOK_UPS):
            with sockets.explained(connecting=True):
                async with asyncio.timeout(TIMING.bluetooth_connect):
                    if records := await self._look_up(adapter, address):
                        return records
            await asyncio.sleep(TIMING.retry_pause)
        raise NoTable

    async def _connect_when_free(
        self, adapter: Adapter, address: str, channel: int
    ) -> socket.socket:
        async def attempt() -> socket.socket:
            with sockets.explained(connecting=True):
                async with asyncio.timeout(TIMING.bluetooth_connect):
                    return await self._open_connection(adapter, address, channel)

        for _ in range(CONNECT_ATTEMPTS - 1):
            try:
                return await attempt()
            except AlreadyLinked:
                await asyncio.sleep(TIMING.retry_pause)
        return await attempt()

    async def _in_range(self, adapter: Adapter) -> AsyncGenerator[str, None]:
        """Yield the devices that announce a table as they are heard, and the rest at the end.

        The inquiry rests while one is called, and until that link is down. BlueZ cuts the link
        to an unpaired device 30 s after an inquiry has heard it, which would be in mid-game.
        """
        inquiry = Inquiry(adapter)
        while addresses := await inquiry.new_tables():
            for address in addresses:
                yield address
            await asyncio.sleep(TIMING.radio_idle)
        for device in likely_hosts(list(inquiry.heard.values())):
            yield device["Address"]

    async def _look_up(self, adapter: Adapter, address: str) -> list[Record]:
        """Ask a computer for its records, whose text the daemon doesn't show.

        That needs no pairing.
        """
        loop, query = asyncio.get_running_loop(), Query()
        with await sockets.connect_socket(
            sockets.L2CAP, adapter.address, address, SDP_PORT
        ) as sock:
            try:
                while not query.is_complete:
                    await loop.sock_sendall(sock, query.request())
                    query.hear(await loop.sock_recv(sock, REPLY_LIMIT))
                return query.records()
            except BadPeer:
                return []

    async def _open_connection(self, adapter: Adapter, address: str, channel: int) -> socket.socket:
        return await sockets.connect_socket(sockets.RFCOMM, adapter.address, address, channel)

    def _listen(self) -> tuple[socket.socket, int]:
        return sockets.listen()


@asynccontextmanager
async def _adapter_for_links() -> AsyncIterator[Adapter]:
    """Open the adapter for anything that makes a radio link, even just to read a record.

    The kernel settles how a link will pair as it is made, and a game may go on to use it.
    """
    async with open_adapter() as adapter, AGENT.use():
        yield adapter
