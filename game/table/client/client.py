"""A computer's place at a table, as a window or a terminal holds it. No call here waits."""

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
from game.table.client.protocol import ClientProtocol, Heard
from game.table.errors import ProtocolError, explain
from game.table.event_loop import background_loop
from game.table.notices import Connected, Ended, GameUpdate, Info, Notice
from game.table.protocol import messages as m
from game.table.protocol.progress import Progress
from game.table.results import FalseRecord, dropped_line, enter_missed, enter_result
from net.channel import Channel
from net.errors import WrongCode

EDITIONS = {game.id: game.edition for game in GAMES.values()}
UNREAD_LIMIT = 500
"""Notices that may wait for a window or a terminal. Past it, the table's messages wait."""
RESIGNING_SECONDS = 3
PAUSE = 0.01
LOCK_SECONDS = 0.5
"""A table that has only just been left may still be writing its last save."""


class OpenElsewhere(Failure):
    """Another copy of the app holds the lock on a save."""

    def __init__(self) -> None:
        super().__init__("That game is open in another window or terminal. Leave it there first.")


class TableClient(ABC):
    is_host = False
    is_public = True

    def __init__(self, store: Store) -> None:
        self._store = store
        self._guest = ClientProtocol(is_remote=not self.is_host)
        self._channel: Channel | None = None
        self._notices: SimpleQueue[Notice] = SimpleQueue()
        self._loop = background_loop()
        self._closing = asyncio.Event()
        self._done: Future[None] = asyncio.run_coroutine_threadsafe(self._live(), self._loop)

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
    async def _attend(self) -> m.Farewell:
        """Get to the table and `_converse` with it, until it says farewell."""

    @abstractmethod
    async def _depart(self) -> None: ...

    @abstractmethod
    def _save_place(self, heard: Heard) -> None:
        """Bring the list of unfinished games up to date."""

    def _progress_in(self, game_id: str) -> Progress | None:
        """What this computer was shown of a game at another's table."""
        return None

    @abstractmethod
    def _result_stored(self, game_id: str, played: bool) -> None:
        """Only now may that game's save go, so that a crash or a full disk loses neither."""

    async def _live(self) -> None:
        attending = asyncio.create_task(self._attend())
        closing = asyncio.create_task(self._closing.wait())
        await asyncio.wait((attending, closing), return_when=asyncio.FIRST_COMPLETED)
        closing.cancel()
        await self._hear_resignation_out(attending)
        attending.cancel()
        ending = None
        with suppress(asyncio.CancelledError):
            try:
                ending = Ended((await attending).reason)
            except Exception as error:
                ending = Ended(explain(error), wrong_code=isinstance(error, WrongCode))
        await self._depart()
        if ending:
            self._tell(ending)

    async def _hear_resignation_out(self, attending: asyncio.Task[m.Farewell]) -> None:
        """Someone who resigns and leaves in one go still loses."""
        deadline = self._loop.time() + RESIGNING_SECONDS
        while self._guest.is_resigning and not attending.done() and self._loop.time() < deadline:
            await asyncio.sleep(PAUSE)

    async def _converse(self, channel: Channel) -> m.Farewell:
        guest = self._guest
        while True:
            while self._notices.qsize() >= UNREAD_LIMIT:
                await asyncio.sleep(PAUSE)
            heard = guest.receive(await channel.receive())
            if isinstance(heard, m.Farewell):
                return heard
            if isinstance(heard, Connected):
                self._channel = channel
                for message in guest.to_repeat():
                    channel.send(m.write_to_table(message))
            if isinstance(heard, m.GameOver):
                self._finish(heard)
            elif isinstance(heard, m.Missed):
                self._make_up(heard)
            elif isinstance(heard, m.Dropped):
                self._tell(Info(dropped_line(heard)))
                self._result_stored(heard.game_id, played=True)
            elif isinstance(heard, GameUpdate):
                self._tell(heard)  # The player need not wait for the disk. Only the host must.
                self._save_place(heard)
            else:
                self._save_place(heard)
                if not isinstance(heard, m.KeepKey):
                    self._tell(heard)
            for reply in guest.take_replies():
                self._send(reply)

    def _finish(self, over: m.GameOver) -> None:
        progress = self._progress_in(over.game_id)
        try:
            result = enter_result(self._store, over, self._guest.member, progress)
        except FalseRecord:
            self._result_stored(over.game_id, played=True)
            raise
        self._once_stored(over.game_id, partial(self._result_stored, over.game_id, result.played))
        self._tell(result)

    def _make_up(self, missed: m.Missed) -> None:
        settle = partial(self._result_stored, missed.game_id, played=True)
        try:
            if line := enter_missed(self._store, missed, self._progress_in(missed.game_id)):
                self._tell(Info(line))
        except FalseRecord as error:
            self._tell(Info(str(error)))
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
        self._guest.sending(message)
        if self._channel:
            self._channel.send(m.write_to_table(message))

    def _tell(self, notice: Notice) -> None:
        self._notices.put(notice)
