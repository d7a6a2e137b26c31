"""Defines the base of a guest's clients, which keeps the ticket that leads back to a seat."""

import asyncio
from abc import abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.store import Store
from game.store.locks import SaveLock
from game.store.saves import Kind
from game.table.client.client import EDITIONS, TableClient
from game.table.client.protocol import Received
from game.table.errors import UNREADABLE
from game.table.protocol import messages as m
from game.table.protocol.guest_audit import Progress
from game.table.protocol.signed_hello import signed, signing_key
from game.table.protocol.snapshot import Person, TableSnapshot, other_players, shown_name
from game.table.results import enter_resignation
from game.table.server.seating import proof_of
from net.addresses import Address
from net.channel import Channel
from net.passwords import Token

LEAVING_SECONDS = 1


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


class GuestClient(TableClient):
    """Is a guest at a table that another process runs. A subclass finds the way there."""

    def __init__(
        self,
        store: Store,
        table: str | None,
        secret: str,
        name: str,
        people: Sequence[Person],
        *,
        places: Sequence[Address] = (),
        lock: SaveLock | None = None,
        automatic: bool = False,
    ) -> None:
        """Start to connect. `secret` is that of the guest's token, which it may have yet to get."""
        self._table = table
        self._places = tuple(places)
        self._lock = lock
        player = store.settings.now.player_id
        automatic = automatic or any(person.automatic for person in people)
        self._hello = m.Hello(
            secret, shown_name(name), tuple(people), EDITIONS, player=player, automatic=automatic
        )
        self._signing_key = ""
        self._kept: Ticket | None = None
        super().__init__(store)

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

    @abstractmethod
    async def _stay_connected(self) -> m.Farewell:
        """Call `_use_channel` with one channel after another, until the table says farewell."""

    async def _use_channel(self, channel: Channel) -> m.Farewell:
        channel.send(m.write_to_table(self._hello_on(channel.binding)))
        try:
            return await self._receive_messages(channel)
        finally:
            if self._closing.is_set():
                channel.send(m.write_to_table(m.Leave()))
            channel.close()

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
        token = Token(member, self._hello.secret)
        progress = self._protocol.progress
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
