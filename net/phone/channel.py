"""Carries encrypted messages to and from one phone's page, and notices when it falls silent."""

import asyncio

from net.phone.cipher import LARGE, SMALL, MessageCipher
from net.phone.websocket import WebSocket
from net.timing import TIMING


class PhoneChannel:
    """Sends and receives whole messages. Call its methods only on the event loop's thread.

    A heartbeat is an empty message. The page answers each one, since a browser slows the timers
    of a page that is out of sight.
    """

    def __init__(self, websocket: WebSocket, cipher: MessageCipher) -> None:
        self.peer = websocket.peer
        self.silence = 0.0
        """Seconds since the phone's last sign of life, to the nearest heartbeat."""
        self._websocket = websocket
        self._cipher = cipher
        self._next_beat = asyncio.get_running_loop().call_later(TIMING.heartbeat, self._beat)

    def send(self, content: bytes, least: int = LARGE) -> None:
        """Send a padded message. This never blocks or raises: a failure shows in `receive`."""
        self._websocket.send(self._cipher.seal(content, max(least, LARGE)))

    async def receive(self) -> bytes:
        """Return the next message, or raise `LinkLost` or `BadPeer`."""
        while True:
            content = self._cipher.open(await self._websocket.receive())
            self.silence = 0
            if content:
                return content

    def close(self) -> None:
        """Close the channel. What was sent before still goes out."""
        self._next_beat.cancel()
        self._websocket.close()

    def cut(self) -> None:
        """Close the channel at once, whatever is unsent."""
        self._next_beat.cancel()
        self._websocket.cut()

    def _beat(self) -> None:
        self.silence += TIMING.heartbeat
        if self.silence > TIMING.silence:
            self.cut()
        else:
            self._websocket.send(self._cipher.seal(b"", SMALL))
            self._next_beat = asyncio.get_running_loop().call_later(TIMING.heartbeat, self._beat)
