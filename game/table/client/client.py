"""Defines the base of the clients through which a window or a terminal uses a table."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue

from game.core.errors import Failure
from game.games import GAMES
from game.store import Store
from game.store.saves import Kind
from game.table.client.protocol import ClientProtocol, Received
from game.table.client_notices import Connected, Ended, GameUpdate, Info, Notice
from game.table.errors import ProtocolError, TableGone, explain
from game.table.event_loop import background_loop
from game.table.protocol import messages as m
from game.table.protocol.guest_audit import Progress
from game.table.results import FalseRecord, dropped_line, enter_missed, enter_result
from net.channel import Channel
from net.errors import WrongCode

EDITIONS = {game.id: game.edition for game in GAMES.values()}
UNREAD_LIMIT = 500
"""Notices that may wait for a window or a terminal. Past it, the table's messages wait."""
RESIGNING_SECONDS = 3
PAUSE = 0.01
WENT_BACK_NOTICE = (
    "The table has gone back to an earlier move than you were shown, as it does when its host "
    "restores a backup. So this game is unrated."
)
LOCK_SECONDS = 0.5
"""A table that has only just been left may still be writing its last save."""


class OpenElsewhere(Failure):
    """Another copy of the app holds the lock on a save."""

    def __init__(self) -> None:
        super().__init__("That game is open in another window or terminal. Leave it there first.")


class TableClient(ABC):
    """Connects a window or a terminal to a table: `send` a message, and `poll` for a notice.

    Neither call waits. The connection itself runs on the event loop's thread.
    """

    is_host = False
    is_public = True

    def __init__(self, store: Store) -> None:
        self._store = store
        self._protocol = ClientProtocol(is_remote=not self.is_host)
        self._channel: Channel | None = None
        self._has_warned = False
        self._notices: SimpleQueue[Notice] = SimpleQueue()
        self._loop = background_loop()
        self._closing = asyncio.Event()
        self._done: Future[None] = asyncio.run_coroutine_threadsafe(self._run(), self._loop)

    @property
    @abstractmethod
    def save_key(self) -> tuple[str, Kind]:
        """Return the table's id, and the kind of save that this computer keeps of its games."""

    def poll(self, timeout: float = 0) -> Notice | None:
        try:
            return self._notices.get(timeout > 0, timeout or None)
        except Empty:
            return None

    def send(self, message: m.ToTable) -> None:
        self._loop.call_soon_threadsafe(self._send, message)

    def take_new_identity(self) -> None:
        """Give this data folder a new player id."""
        self._store.settings.new_identity()

    def close(self) -> Future[None]:
        """Leave the table. An unfinished game stays saved."""
        self._loop.call_soon_threadsafe(self._closing.set)
        return self._done

    @abstractmethod
    async def _connect(self) -> m.Farewell:
        """Get to the table and call `_receive_messages`, until it says farewell."""

    @abstractmethod
    async def _disconnect(self) -> None: ...

    @abstractmethod
    def _update_ticket(self, received: Received) -> None:
        """Bring the list of unfinished games up to date."""

    def _progress_in(self, game_id: str) -> Progress | None:
        """Return what this computer was shown of a game at another computer's table."""
        return None

    @abstractmethod
    def _result_stored(self, game_id: str, played: bool) -> None:
        """Delete a game's save or ticket. It is called once the result is stored, and no sooner."""

    async def _run(self) -> None:
        connected = asyncio.create_task(self._connect())
        closing = asyncio.create_task(self._closing.wait())
        await asyncio.wait((connected, closing), return_when=asyncio.FIRST_COMPLETED)
        closing.cancel()
        await self._wait_for_resignation(connected)
        connected.cancel()
        ending = None
        with suppress(asyncio.CancelledError):
            try:
                ending = Ended((await connected).reason)
            except Exception as error:
                is_gone = isinstance(error, TableGone)
                ending = Ended(explain(error), isinstance(error, WrongCode), is_gone)
        await self._disconnect()
        if ending:
            self._notify(ending)

    async def _wait_for_resignation(self, connected: asyncio.Task[m.Farewell]) -> None:
        """Wait briefly for the table's answer, so that resigning and leaving at once counts."""
        deadline = self._loop.time() + RESIGNING_SECONDS
        while self._protocol.is_resigning and not connected.done() and self._loop.time() < deadline:
            await asyncio.sleep(PAUSE)

    async def _receive_messages(self, channel: Channel) -> m.Farewell:
        guest = self._protocol
        while True:
            while self._notices.qsize() >= UNREAD_LIMIT:
                await asyncio.sleep(PAUSE)
            received = guest.receive(await channel.receive())
            if isinstance(received, m.Farewell):
                return received
            if isinstance(received, Connected):
                self._channel = channel
                for message in guest.to_repeat():
                    channel.send(m.write_to_table(message))
            if isinstance(received, m.GameOver):
                self._finish(received)
            elif isinstance(received, m.Missed):
                self._store_missed(received)
            elif isinstance(received, m.Dropped):
                self._notify(Info(dropped_line(received)))
                self._result_stored(received.game_id, played=True)
            elif isinstance(received, GameUpdate):
                self._notify(received)  # The player need not wait for the disk. Only the host must.
                self._update_ticket(received)
            else:
                self._update_ticket(received)
                if not isinstance(received, m.KeepKey):
                    self._notify(received)
            for reply in guest.take_replies():
                if isinstance(reply, m.WentBack) and not self._has_warned:
                    self._has_warned = True
                    self._notify(Info(WENT_BACK_NOTICE))
                self._send(reply)

    def _finish(self, over: m.GameOver) -> None:
        progress = self._progress_in(over.game_id)
        try:
            result = enter_result(self._store, over, self._protocol.member, progress)
        except FalseRecord:
            self._result_stored(over.game_id, played=True)
            raise
        self._once_stored(over.game_id, partial(self._result_stored, over.game_id, result.played))
        self._notify(result)

    def _store_missed(self, missed: m.Missed) -> None:
        settle = partial(self._result_stored, missed.game_id, played=True)
        try:
            if line := enter_missed(self._store, missed, self._progress_in(missed.game_id)):
                self._notify(Info(line))
        except FalseRecord as error:
            self._notify(Info(str(error)))
            settle()
        except ProtocolError:
            pass  # It may be of a game that this release lacks, which must not keep us out.
        else:
            self._once_stored(missed.game_id, settle)

    def _once_stored(self, game_id: str, then: Callable[[], None]) -> None:
        """Do something when a game's result is in the file, which a lock or a full disk delays."""

        def check() -> None:
            if self._store.history.has(game_id):
                self._loop.call_soon_threadsafe(then)

        if self._store.history.has(game_id):
            then()
        else:
            self._store.database.after_pending(check)

    def _send(self, message: m.ToTable) -> None:
        self._protocol.sending(message)
        if self._channel:
            self._channel.send(m.write_to_table(message))

    def _notify(self, notice: Notice) -> None:
        self._notices.put(notice)
