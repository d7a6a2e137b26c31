"""Sits at a table that this computer runs: a solo game, one screen, or one open to guests."""

import asyncio
import secrets
from collections.abc import Sequence
from typing import Self

from game.core.errors import BadRecord
from game.core.game import Game
from game.core.options import Options
from game.store import Store
from game.table import messages as m
from game.table.host import Host
from game.table.notices import Notice
from game.table.room import HOST, Person
from game.table.seating import Seating
from game.table.sitting import EDITIONS, Sitting
from game.table.state import UNREADABLE, TableState, read_state
from game.table.table import Table
from net.places import new_table_id


def new_table(game: Game, options: Options, bots: Sequence[str] = ()) -> TableState:
    """A private table in its lobby, with the bots in the last seats."""
    seating = Seating()
    seating.refit(game, game.seats(options))
    for seat, bot in enumerate(bots, len(seating.seats) - len(bots)):
        seating.change(seat, bot=bot)
    return TableState(new_table_id(), game.id, options.values(), seating)


class Hosting(Sitting):
    is_host = True

    def __init__(
        self,
        store: Store,
        state: TableState,
        name: str,
        people: Sequence[Person],
        *,
        paced: bool = False,
        insist: bool = False,
    ) -> None:
        """`paced` makes bots wait for `Seen`. `insist` ends it if a port or a medium fails."""
        self.is_public = state.public
        self._state = state
        self._hello = m.Hello(secrets.token_hex(16), name, tuple(people), EDITIONS)
        self._paced = paced
        self._insist = insist
        self._host: Host | None = None
        self._opening: asyncio.Task[None] | None = None
        super().__init__(store)

    @classmethod
    def resume(cls, store: Store, table: str, paced: bool = False) -> Self:
        try:
            state = read_state(store.saves.load(table, "table") or b"")
            name = state.seating.members[HOST].name
        except (*UNREADABLE, KeyError) as error:
            raise BadRecord("That saved game is damaged, and can't be opened.") from error
        return cls(store, state, name, (), paced=paced)

    def retry_bluetooth(self) -> None:
        def retry() -> None:
            if self._host and self._opening and self._opening.done():
                self._opening = asyncio.create_task(self._host.open_bluetooth())

        self._loop.call_soon_threadsafe(retry)

    async def _attend(self) -> m.Farewell:
        self._host = Host(Table(self._state, self._paced), self._store, self._tell)
        self._channel = channel = self._host.connect_here(self._hello)
        if self.is_public:
            self._opening = asyncio.create_task(self._host.open_door(self._insist))
            if self._insist:
                await self._opening
        return await self._converse(channel)

    async def _depart(self) -> None:
        if self._opening:
            self._opening.cancel()
        if self._host:
            await self._host.close()

    def _save_place(self, heard: Notice) -> None:
        """The host saves the whole table."""

    def _result_stored(self, game_id: str, played: bool) -> None:
        if self._state.phase != "playing":
            self._store.saves.forget(self._state.id, "table")
