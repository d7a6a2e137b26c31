"""Makes a channel of a link: encrypted, watched by heartbeats, and bounded in memory and pace."""

import asyncio
import time

from net.channel import CLOSED_HERE, HUNG_UP, NOT_READING, Inbox
from net.errors import BadPeer, LinkLost, NetError
from net.link import Link
from net.secure.frames import BLOCK, TO_GUEST_CAP, TO_HOST_CAP, Cipher, frame, read_body
from net.secure.handshake import Keys
from net.timing import TIMING

BURST_BLOCKS = 10_000
BLOCKS_A_SECOND = 2_000
UNANSWERED_LIMIT = 1_000

MESSAGE, HEARTBEAT, GOODBYE = b"M", b"H", b"G"

# What may wait in memory, unsent or unreceived, counted in frames of the largest size.
BACKLOG_FRAMES = 4
INBOX_MESSAGES = 4096

SILENT = "The other computer stopped answering: it may be asleep, or off the network."
TOO_LARGE_TO_SEND = "A message was too large to send, so the connection was closed."


class Flood(BadPeer):
    """A peer sends faster than any player would."""

    advice = "The other computer sent a flood of messages, so the connection was closed."


class FloodGuard:
    """Slows a guest who talks too fast, and drops only one who never waits for an answer."""

    def __init__(self, now: float) -> None:
        self._allowance = float(BURST_BLOCKS)
        self._counted_at = now
        self._unanswered = 0

    def note_answer(self) -> None:
        self._unanswered = 0

    def pause_after(self, size: int, now: float) -> float:
        """Count a frame, and say how long to wait before reading the next."""
        self._unanswered += 1
        if self._unanswered > UNANSWERED_LIMIT:
            raise Flood
        earned = (now - self._counted_at) * BLOCKS_A_SECOND
        self._allowance = min(self._allowance + earned, BURST_BLOCKS) - size / BLOCK
        self._counted_at = now
        return max(0.0, -self._allowance / BLOCKS_A_SECOND)


class SecureChannel:
    """Encrypts messages over a link.

    One task reads and another sends heartbeats, so neither depends on calls to `receive`.
    """

    def __init__(self, link: Link, keys: Keys, *, as_host: bool) -> None:
        self.medium: str = link.medium
        self.binding = keys.binding
        self._link = link
        self._outgoing = Cipher(keys.to_guest if as_host else keys.to_host)
        self._incoming = Cipher(keys.to_host if as_host else keys.to_guest)
        self._outgoing_cap = TO_GUEST_CAP if as_host else TO_HOST_CAP
        self._incoming_cap = TO_HOST_CAP if as_host else TO_GUEST_CAP
        self._guard = FloodGuard(time.monotonic()) if as_host else None
        self._inbox = Inbox()
        self._taken = asyncio.Event()
        self._closed = asyncio.Event()
        self._quiet_beats = 0
        self._tasks = [
            asyncio.create_task(self._listen()),
            asyncio.create_task(self._send_heartbeats()),
        ]
        # However the reader ends, even cancelled with its loop, the link must not stay open.
        self._tasks[0].add_done_callback(lambda _: self._end(LinkLost()))

    @property
    def silence(self) -> float:
        return self._quiet_beats * TIMING.heartbeat

    def send(self, payload: bytes) -> None:
        self._write(MESSAGE + payload)

    async def receive(self) -> bytes:
        payload = await self._inbox.take()
        self._taken.set()
        return payload

    def close(self) -> None:
        # The peer hangs up when it reads the goodbye. Were we to hang up first, with its
        # heartbeats unread, the system would reset the link and lose our last words.
        if self._inbox.ending is None:
            self._write(GOODBYE)
            self._tasks.append(asyncio.create_task(self._linger()))
        self._inbox.clear()
        self._inbox.end(LinkLost(CLOSED_HERE))
        self._taken.set()

    async def wait_closed(self) -> None:
        await self._closed.wait()

    def _write(self, content: bytes) -> None:
        if self._inbox.ending is not None:
            return
        body = self._outgoing.seal(content)
        if len(body) > self._outgoing_cap:
            self._end(LinkLost(TOO_LARGE_TO_SEND))
        elif self._link.unsent > BACKLOG_FRAMES * TO_GUEST_CAP:
            self._end(LinkLost(NOT_READING))
        else:
            self._link.write(frame(body))
            if self._guard:
                self._guard.note_answer()

    async def _listen(self) -> None:
        try:
            while True:
                body = await read_body(self._link, self._incoming_cap, self._note_activity)
                self._deliver(self._incoming.open(body))
                await self._wait_for_room(len(body))
        except NetError as error:
            self._end(error)

    def _note_activity(self) -> None:
        self._quiet_beats = 0

    def _deliver(self, content: bytes) -> None:
        kind, payload = content[:1], content[1:]
        if kind == MESSAGE:
            self._inbox.put(payload)
        elif kind == GOODBYE:
            raise LinkLost(HUNG_UP)
        elif kind != HEARTBEAT:
            raise BadPeer

    async def _wait_for_room(self, size: int) -> None:
        """Let the rest of the loop run between frames, and read none that there is no room for."""
        await asyncio.sleep(self._guard.pause_after(size, time.monotonic()) if self._guard else 0)
        while self._inbox_is_full():
            self._taken.clear()
            await self._taken.wait()

    def _inbox_is_full(self) -> bool:
        too_many = len(self._inbox) >= INBOX_MESSAGES
        return too_many or self._inbox.size >= BACKLOG_FRAMES * self._incoming_cap

    async def _send_heartbeats(self) -> None:
        # Silence is counted in our own beats: time that we spent stalled is not the peer's fault.
        while self.silence < TIMING.silence:
            await asyncio.sleep(TIMING.heartbeat)
            self._quiet_beats += 1
            self._write(HEARTBEAT)
        self._end(Flood() if self._inbox_is_full() else LinkLost(SILENT))

    async def _linger(self) -> None:
        await asyncio.sleep(TIMING.linger)
        self._end(LinkLost(CLOSED_HERE))

    def _end(self, reason: NetError) -> None:
        if isinstance(reason, Flood):
            self._inbox.clear()
        self._inbox.end(reason)
        self._link.close()
        for task in self._tasks:
            task.cancel()
        self._closed.set()
