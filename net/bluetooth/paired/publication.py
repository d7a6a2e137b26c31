"""Publishes Facedown's service once, for all the tables that this process will host.

macOS can't withdraw a record, and the library fails to on Windows. A record for each table would
leave dead ones for guests to call. So the first stays, and between tables callers are hung up on.
"""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress

from aio_rfcomm import RfcommChannel

from net.bluetooth.backend import SERVICE
from net.bluetooth.paired.library import NAME, usable_bluetooth
from net.bluetooth.paired.link import PairedLink
from net.errors import BluetoothError
from net.happy_eyeballs import either
from net.link import Link

# On Linux, aio-rfcomm can pick a channel only with a Python that has Bluetooth sockets.
CHANNEL = 27 if sys.platform == "linux" else None


class Publication:
    """Keeps the service published until Bluetooth fails, and gives each link to `on_link`."""

    def __init__(self) -> None:
        self.on_link: Callable[[Link], None] | None = None
        self._published: asyncio.Future[None]
        self._task: asyncio.Task[None] | None = None

    async def open(self) -> None:
        """Publish the service unless that is done, or raise BluetoothError."""
        if self._task is None or self._task.done():
            self._published = asyncio.get_running_loop().create_future()
            self._task = asyncio.create_task(self._accept_links(self._published))
            # Between tables nobody is there to hear of a failure.
            self._task.add_done_callback(lambda task: task.cancelled() or task.exception())
        await either(self._published, self._task)
        self.check()

    def check(self) -> None:
        """Raise whatever has ended the publication, if anything has."""
        if self._task and self._task.done():
            self._task.result()

    async def _accept_links(self, published: asyncio.Future[None]) -> None:
        async with (
            usable_bluetooth() as bluetooth,
            bluetooth.serve(SERVICE, name=NAME, channel=CHANNEL) as service,
        ):
            published.set_result(None)
            async for request in service.connection_requests():
                link = PairedLink(_accepted(request.accept()), request.info.address)
                with suppress(BluetoothError):
                    await link.wait_open()
                    if self.on_link:
                        self.on_link(link)
                    else:
                        link.close()


@asynccontextmanager
async def _accepted(
    accepting: AbstractAsyncContextManager[RfcommChannel],
) -> AsyncIterator[RfcommChannel]:
    async with usable_bluetooth(), accepting as channel:
        yield channel


PUBLICATION = Publication()
