"""Accepts the connections on a listening socket.

asyncio's own server won't do: on Windows it stops for good if one caller hangs up too early.
"""

import asyncio
import socket
from collections.abc import Callable

from net.lan.connect import tcp_link
from net.link import StreamLink

PAUSE_AFTER_FAILURE = 0.05


class AcceptLoop:
    """Accepts connections in a task of its own, until it is closed."""

    def __init__(self, listening: socket.socket, on_link: Callable[[StreamLink], None]) -> None:
        listening.setblocking(False)
        self._task = asyncio.create_task(_accept(listening, on_link))
        self._task.add_done_callback(lambda _: listening.close())

    async def close(self) -> None:
        # Timers run after the loop's I/O. Cancelled any sooner, an accept that was already due
        # would still run, and asyncio would print its InvalidStateError.
        asyncio.get_running_loop().call_later(0, self._task.cancel)
        await asyncio.wait([self._task])


async def _accept(listening: socket.socket, on_link: Callable[[StreamLink], None]) -> None:
    while True:
        try:
            sock, address = await asyncio.get_running_loop().sock_accept(listening)
            link = await tcp_link(sock, address[0])
        except OSError:
            await asyncio.sleep(PAUSE_AFTER_FAILURE)
        else:
            on_link(link)
