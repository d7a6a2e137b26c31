"""Connects to another computer's table, and finds it again whenever the link drops."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import Self

from game.core.errors import BadRecord
from game.store import Store
from game.store.locks import SaveLock
from game.table.client.client import LOCK_SECONDS, OpenElsewhere
from game.table.client.guest import GuestClient, stored_ticket
from game.table.client.protocol import Received
from game.table.client_notices import Reconnecting, SharedIdentity
from game.table.errors import ProtocolError, TableGone
from game.table.protocol import messages as m
from game.table.protocol.snapshot import Person, TableSnapshot
from net.addresses import Address
from net.client import Connection, connect, look_up, reconnect
from net.errors import BadPeer, LinkLost, NetError, OtherVersion
from net.passwords import Code, Token

FIRST_TRIES = 5
PAUSE_AFTER_A_DROP = 0.02
SLOW_RETURN_SECONDS = 2
GONE_SECONDS = 60
NOT_OPEN = (
    "The table does not answer. Its host has to continue the game too. "
    "If the game has ended, you get its result at their next table."
)


class RemoteClient(GuestClient):
    """Is a guest at another computer's table. It reconnects by itself, and keeps a ticket."""

    def __init__(
        self,
        store: Store,
        places: Sequence[Address],
        password: Code | Token,
        name: str,
        people: Sequence[Person] = (),
        table: str | None = None,
        *,
        lock: SaveLock | None = None,
        automatic: bool = False,
    ) -> None:
        """Start to connect. `lock` is on the ticket, and `automatic` means that a bot plays."""
        self._password = password
        self._told_of_shared_identity = False
        secret = password.secret if isinstance(password, Token) else secrets.token_hex(16)
        super().__init__(
            store, table, secret, name, people, places=places, lock=lock, automatic=automatic
        )

    @classmethod
    def resume(cls, store: Store, table: str, automatic: bool = False) -> Self:
        lock = store.saves.lock(table, "ticket")
        if not lock.acquire(LOCK_SECONDS):
            raise OpenElsewhere
        ticket = stored_ticket(store, table)
        if ticket is None:
            lock.release()
            raise BadRecord("That saved seat is damaged. Join again with the table's code.")
        way_back = ticket.places, ticket.token, ticket.name
        return cls(store, *way_back, table=table, lock=lock, automatic=automatic)

    async def _stay_connected(self) -> m.Farewell:
        tries_left = FIRST_TRIES
        while True:
            try:
                return await self._use_connection(await self._enter())
            except (LinkLost, BadPeer) as error:
                if isinstance(self._password, Code):
                    tries_left -= 1
                if not tries_left or isinstance(error, ProtocolError | OtherVersion):
                    raise
                if isinstance(self._password, Token):
                    self._notify(Reconnecting(str(error)))
                await asyncio.sleep(PAUSE_AFTER_A_DROP)

    async def _enter(self) -> Connection:
        if not (isinstance(self._password, Token) and self._table):
            return await connect(self._places, self._password, table=self._table)
        warning = self._loop.call_later(SLOW_RETURN_SECONDS, self._notify, Reconnecting(NOT_OPEN))
        if self._protocol.member is not None:
            warning.cancel()  # The drop has been told of already.
        returning = asyncio.create_task(reconnect(self._table, self._places, self._password))
        try:
            snapshot = self._protocol.snapshot
            if snapshot and snapshot.phase != "playing":
                await self._watch_for_gone_table(returning)
            return await returning
        finally:
            returning.cancel()
            warning.cancel()

    async def _watch_for_gone_table(self, returning: asyncio.Task[Connection]) -> None:
        """Raise `TableGone` if another table answers in its place, or none does for long."""
        deadline = self._loop.time() + GONE_SECONDS
        addresses = [address for address in self._places if address.medium == "lan"]
        while not (await asyncio.wait([returning], timeout=SLOW_RETURN_SECONDS))[0]:
            is_replaced = False
            with suppress(NetError):
                is_replaced = (
                    bool(addresses) and (await look_up(addresses)).info.table != self._table
                )
            if not returning.done() and (is_replaced or self._loop.time() > deadline):
                raise TableGone

    async def _use_connection(self, entry: Connection) -> m.Farewell:
        self._table = entry.info.table
        self._places = tuple(dict.fromkeys((entry.address, *self._places)))
        return await self._use_channel(entry.channel)

    def _update_ticket(self, received: Received) -> None:
        if (member := self._protocol.member) is not None and self._table:
            self._password = Token(member, self._hello.secret)
            if isinstance(received, TableSnapshot) and received.seats_of(member):
                self._check_shared_identity(received, self._table)
        super()._update_ticket(received)

    def _check_shared_identity(self, snapshot: TableSnapshot, table: str) -> None:
        others = (seat.person for seat in snapshot.seats if seat.member != self._protocol.member)
        twin = next((other for other in others if other and other.id == self._hello.player), None)
        if twin and not self._told_of_shared_identity:
            self._told_of_shared_identity = True
            lock = self._store.saves.lock(table, "table")
            if lock.acquire():  # Or else the host is this very folder, which no new id would mend.
                lock.release(keep_file=False)
                self._notify(SharedIdentity(twin.name))
