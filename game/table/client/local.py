"""Connects to a table that this computer runs, alone, at one screen or with guests."""

import asyncio
import os
import secrets
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Self

from game.core.errors import BadRecord
from game.core.game import Game
from game.core.options import Options
from game.store import Store
from game.store.locks import SaveLock
from game.store.saves import Kind
from game.table.client.client import EDITIONS, LOCK_SECONDS, OpenElsewhere, TableClient
from game.table.client.protocol import Received
from game.table.client_notices import JoinInfo
from game.table.errors import UNREADABLE
from game.table.protocol import messages as m
from game.table.protocol.snapshot import HOST, Person
from game.table.server.save_format import DAMAGED
from game.table.server.saved_state import TableState, read_state
from game.table.server.seating import Seating
from game.table.server.server import TableServer
from game.table.server.table import Table
from net.table_info import new_table_id


def new_table(game: Game, options: Options, bots: Sequence[str] = ()) -> TableState:
    """Make a private table in its lobby, with the bots in the last seats."""
    seating = Seating()
    seating.resize_for(game, game.seats(options))
    for seat, bot in enumerate(bots, len(seating.seats) - len(bots)):
        seating.change(seat, bot=bot)
    folder = os.fsencode(Path.cwd()) if any(":" in bot for bot in bots) else b""
    return TableState(new_table_id(), game.id, options.values(), seating, bot_folder=folder)


def load_table(store: Store, table: str) -> tuple[TableState, list[bytes]]:
    """Read a saved table's state and the parts of its record. Raises `BadRecord`."""
    data = store.saves.load(table, "table")
    if data is None:
        raise BadRecord(
            "That game is no longer saved. It may have been finished in another window."
        )
    try:
        state = read_state(data)
    except UNREADABLE as error:
        raise BadRecord(DAMAGED) from error
    if HOST not in state.seating.members:
        raise BadRecord(DAMAGED)
    return state, store.saves.parts(table)


class LocalClient(TableClient):
    """Starts a `TableServer` on this computer, and is its first client: the host."""

    is_host = True

    def __init__(
        self,
        store: Store,
        state: TableState,
        name: str,
        people: Sequence[Person],
        *,
        parts: Sequence[bytes] = (),
        lock: SaveLock | None = None,
        paced: bool = False,
        insist: bool = False,
        automatic: bool = False,
        on_join_info: Callable[[JoinInfo], None] = lambda join_info: None,
    ) -> None:
        """Open a table. `parts` hold a saved game's record, and `lock` is on that save.

        `paced` makes bots wait for `Seen`. `insist` ends it if a port or a medium fails.
        `automatic` says that a program plays for this computer's seats. `on_join_info` is told of
        each such notice too, on the event loop's thread.
        """
        self.is_public = state.public
        self._state = state
        self._parts = parts
        self._lock = lock or store.saves.lock(state.id, "table")
        self._hello = m.Hello(
            secrets.token_hex(16),
            name,
            tuple(people),
            EDITIONS,
            player=store.settings.now.player_id,
            automatic=automatic or any(person.automatic for person in people),
        )
        self._paced = paced
        self._insist = insist
        self._on_join_info = on_join_info
        self._server: TableServer | None = None
        self._opening: asyncio.Task[None] | None = None
        super().__init__(store)

    @classmethod
    def resume(cls, store: Store, table: str, paced: bool = False, automatic: bool = False) -> Self:
        lock = store.saves.lock(table, "table")
        if not lock.acquire(LOCK_SECONDS):
            raise OpenElsewhere
        try:
            state, parts = load_table(store, table)
        except BadRecord:
            lock.release()
            raise
        name = state.seating.members[HOST].name
        return cls(store, state, name, (), parts=parts, lock=lock, paced=paced, automatic=automatic)

    @property
    def save_key(self) -> tuple[str, Kind]:
        return self._state.id, "table"

    @property
    def has_phones(self) -> bool:
        return self._state.phones

    def open_bluetooth(self) -> None:
        """Switch Bluetooth on for this table, or try again after it has failed."""

        def retry() -> None:
            if self._server and self._opening and self._opening.done():
                self._opening = asyncio.create_task(self._server.open_bluetooth())

        self._loop.call_soon_threadsafe(retry)

    def open_phones(self) -> None:
        """Let phones join this table, or try again after that has failed."""
        if self._server:
            self._loop.call_soon_threadsafe(self._server.open_phones)

    def answer_claim(self, name: str, agrees: bool) -> None:
        """Give a name back to the phone that claims it, or refuse to."""
        if self._server:
            self._loop.call_soon_threadsafe(self._server.answer_claim, name, agrees)

    def allow_pairing(self) -> None:
        """Let the system pair with a guest's computer for a minute."""
        if self._server:
            self._loop.call_soon_threadsafe(self._server.allow_pairing)

    async def _connect(self) -> m.Farewell:
        self._lock.acquire()  # No other copy knows of a new table.
        parts, self._parts = self._parts, ()
        self._server = TableServer(
            Table(self._state, parts, self._paced), self._store, self._tell_join_info
        )
        self._channel = channel = self._server.connect_here(self._hello)
        if self.is_public:
            self._opening = asyncio.create_task(self._server.start_listening(self._insist))
            if self._insist:
                await self._opening
        return await self._receive_messages(channel)

    def _tell_join_info(self, join_info: JoinInfo) -> None:
        self._notify(join_info)
        self._on_join_info(join_info)

    async def _disconnect(self) -> None:
        if self._opening:
            self._opening.cancel()
        try:
            if self._server:
                self._server.stop()
        finally:
            self._lock.release(keep_file=self._state.phase == "playing")
        if self._server:
            await self._server.wait_closed()

    def _update_ticket(self, received: Received) -> None:
        """Do nothing, since the server saves the whole table."""

    def _result_stored(self, game_id: str, played: bool) -> None:
        if self._state.phase != "playing":
            self._store.saves.forget(self._state.id, "table")
