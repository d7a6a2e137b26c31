"""Connects to another computer's table, and finds it again whenever the link drops."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain
from typing import Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.core.errors import BadRecord
from game.store import Store
from game.store.locks import SaveLock
from game.store.saves import Kind
from game.table.client.client import EDITIONS, LOCK_SECONDS, OpenElsewhere, TableClient
from game.table.client.protocol import Received
from game.table.client_notices import Reconnecting, SharedIdentity
from game.table.errors import UNREADABLE, ProtocolError, TableGone
from game.table.protocol import messages as m
from game.table.protocol.guest_audit import Progress
from game.table.protocol.signed_hello import signed, signing_key
from game.table.protocol.snapshot import Person, TableSnapshot, other_players, shown_name
from game.table.results import enter_resignation
from game.table.server.seating import proof_of
from net.addresses import Address
from net.client import Connection, connect, look_up, reconnect
from net.errors import BadPeer, LinkLost, NetError, OtherVersion
from net.passwords import Code, Token

FIRST_TRIES = 5
LEAVING_SECONDS = 1
PAUSE_AFTER_A_DROP = 0.02
SLOW_RETURN_SECONDS = 2
GONE_SECONDS = 60
NOT_OPEN = (
    "The table does not answer. Its host has to continue the game too. "
    "If the game has ended, you get its result at their next table."
)


class Ticket(Struct, frozen=True):
    """Holds what takes a guest back to its seat. It is stored, so new fields need defaults."""

    table: str
    places: tuple[Address, ...]
    token: Token
    name: str
    game_id: str = ""
    progress: Progress = Progress()
    signing_key: m.Key = ""
    """With which the seat was taken. The data folder's own may have changed since."""

    def holds_a_seat_in(self, snapshot: TableSnapshot) -> bool:
        same_game = snapshot.phase != "lobby" and snapshot.game_id == self.game_id
        return same_game and bool(snapshot.seats_of(self.token.member))


def stored_ticket(store: Store, table: str) -> Ticket | None:
    try:
        return msgspec.json.decode(store.saves.load(table, "ticket") or b"", type=Ticket)
    except UNREADABLE:
        return None


class RemoteClient(TableClient):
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
        self._places = tuple(places)
        self._password = password
        self._table = table
        self._lock = lock
        secret = password.secret if isinstance(password, Token) else secrets.token_hex(16)
        player = store.settings.now.player_id
        automatic = automatic or any(person.automatic for person in people)
        self._hello = m.Hello(
            secret, shown_name(name), tuple(people), EDITIONS, player=player, automatic=automatic
        )
        self._signing_key = ""
        self._told_of_shared_identity = False
        self._kept: Ticket | None = None
        super().__init__(store)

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

    def take_new_identity(self) -> None:
        """Give this data folder a new player id, and tell the table once no game is on."""
        super().take_new_identity()
        self._loop.call_soon_threadsafe(self._reintroduce)

    @property
    def save_key(self) -> tuple[str, Kind]:
        return self._table or "", "ticket"

    async def _connect(self) -> m.Farewell:
        # A refusal of the token is no reason to forget the ticket, since anyone could forge one.
        farewell = await self._stay_connected()
        if not farewell.seat_kept:
            self._give_up_seat()
        return farewell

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
        entry.channel.send(m.write_to_table(self._hello_on(entry.channel.binding)))
        try:
            return await self._receive_messages(entry.channel)
        finally:
            if self._closing.is_set():
                entry.channel.send(m.write_to_table(m.Leave()))
            entry.channel.close()

    def _hello_on(self, binding: bytes) -> m.Hello:
        """Sign a hello for one channel, using the stored ticket unless another copy has it."""
        assert self._table
        ticket = stored_ticket(self._store, self._table)
        if ticket and not self._holds_lock():
            ticket = None
        if ticket and not self._protocol.progress.game_id:
            self._protocol.progress = ticket.progress
        key = self._signing_key or (ticket and ticket.signing_key) or signing_key(self._store)
        self._signing_key = key
        former = proof_of(ticket.token.secret, binding) if ticket else ""
        return signed(replace(self._hello, former_proof=former), key, binding)

    def _holds_lock(self) -> bool:
        assert self._table
        self._lock = self._lock or self._store.saves.lock(self._table, "ticket")
        return self._lock.acquire()

    def _check_shared_identity(self, snapshot: TableSnapshot, table: str) -> None:
        others = (seat.person for seat in snapshot.seats if seat.member != self._protocol.member)
        twin = next((other for other in others if other and other.id == self._hello.player), None)
        if twin and not self._told_of_shared_identity:
            self._told_of_shared_identity = True
            lock = self._store.saves.lock(table, "table")
            if lock.acquire():  # Or else the host is this very folder, which no new id would mend.
                lock.release(keep_file=False)
                self._notify(SharedIdentity(twin.name))

    def _reintroduce(self) -> None:
        """Connect again, if the owner's id has changed and no game is on."""
        player, snapshot = self._store.settings.now.player_id, self._protocol.snapshot
        if (
            player != self._hello.player
            and self._channel
            and snapshot
            and snapshot.phase != "playing"
        ):
            self._hello, self._signing_key = replace(self._hello, player=player), ""
            self._channel.close()

    async def _disconnect(self) -> None:
        try:
            self._settle_resignation()
        finally:
            if self._lock and self._table:
                has_ticket = self._store.saves.load(self._table, "ticket") is not None
                self._lock.release(keep_file=has_ticket or not self._lock.is_held)
        if self._channel:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._channel.wait_closed(), LEAVING_SECONDS)

    def _settle_resignation(self) -> None:
        guest, snapshot = self._protocol, self._protocol.snapshot
        if guest.member is None or snapshot is None or snapshot.phase != "playing":
            return
        own = [snapshot.seats[seat] for seat in snapshot.seats_of(guest.member)]
        if own and all(seat.resigned for seat in own) and len(guest.scores) == len(snapshot.seats):
            enter_resignation(self._store, snapshot, guest.scores, guest.member)
            self._once_stored(snapshot.game_id, self._give_up_seat)

    def _update_ticket(self, received: Received) -> None:
        member, snapshot, table = self._protocol.member, self._protocol.snapshot, self._table
        if member is None or table is None:
            return
        self._password = token = Token(member, self._hello.secret)
        progress = self._protocol.progress
        if isinstance(received, TableSnapshot) and received.seats_of(member):
            self._check_shared_identity(received, table)
        if snapshot and snapshot.seats_of(member) and snapshot.phase == "playing":
            way_back = table, self._places, token, self._hello.name
            ticket = Ticket(*way_back, snapshot.game_id, progress, self._signing_key)
            if ticket != self._kept and self._holds_lock():
                self._keep(ticket, snapshot)
        elif isinstance(received, TableSnapshot):
            self._forget(lambda old: old.table == table and not old.holds_a_seat_in(received))
            self._reintroduce()

    def _progress_in(self, game_id: str) -> Progress | None:
        tickets = (stored_ticket(self._store, save.table) for save in self._store.saves.listed())
        known = chain([self._protocol.progress], (ticket.progress for ticket in tickets if ticket))
        return next((progress for progress in known if progress.game_id == game_id), None)

    def _result_stored(self, game_id: str, played: bool) -> None:
        self._forget(lambda ticket: ticket.game_id == game_id)
        if played:
            self._send(m.Stored(game_id))

    def _give_up_seat(self) -> None:
        """Delete our ticket. One with another secret belongs to another window, and stays."""
        self._forget(lambda ticket: ticket.token.secret == self._hello.secret)

    def _keep(self, ticket: Ticket, snapshot: TableSnapshot) -> None:
        self._kept, moves = ticket, max(ticket.progress.step, 0)
        company, data = (
            other_players(snapshot.seats, self._protocol.member),
            msgspec.json.encode(ticket),
        )
        self._store.saves.keep(ticket.table, "ticket", snapshot.game, company, moves, data)

    def _forget(self, is_spent: Callable[[Ticket], bool]) -> None:
        if self._kept and is_spent(self._kept):
            self._kept = None
        for save in self._store.saves.listed():
            ticket = stored_ticket(self._store, save.table)
            if ticket and is_spent(ticket) and (save.table != self._table or self._holds_lock()):
                self._store.saves.forget(save.table, "ticket")
