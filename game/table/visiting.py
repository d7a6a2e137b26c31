"""Sits at another computer's table, and finds it again whenever the link drops."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.core.errors import BadRecord
from game.store import Store
from game.table import messages as m
from game.table.guest import Nonsense
from game.table.notices import Adrift, Notice
from game.table.results import enter_resignation
from game.table.room import Person, Room, company_of, shown_name
from game.table.seating import proof_of
from game.table.sitting import EDITIONS, Sitting
from game.table.state import UNREADABLE
from net.dial import Entry, enter, return_to
from net.errors import BadPeer, LinkLost, OtherVersion, UnknownToken
from net.places import Code, Place, Token

FIRST_TRIES = 5
LEAVING_SECONDS = 1
PAUSE_AFTER_A_DROP = 0.02
SLOW_RETURN_SECONDS = 2
TICKET_REFRESH_SECONDS = 5
"""The host saves each move. A ticket only counts them, for the list of unfinished games."""
NOT_OPEN = (
    "The table does not answer. Its host has to continue the game too. "
    "If the game has ended, you get its result at their next table."
)


class Ticket(Struct, frozen=True):
    """What takes a guest back to its seat. It is stored, so new fields need defaults."""

    table: str
    places: tuple[Place, ...]
    token: Token
    name: str
    game_id: str = ""

    def holds_a_seat_in(self, room: Room) -> bool:
        same_game = room.phase != "lobby" and room.game_id == self.game_id
        return same_game and bool(room.seats_of(self.token.member))


def stored_ticket(store: Store, table: str) -> Ticket | None:
    try:
        return msgspec.json.decode(store.saves.load(table, "ticket") or b"", type=Ticket)
    except UNREADABLE:
        return None


class Visiting(Sitting):
    def __init__(
        self,
        store: Store,
        places: Sequence[Place],
        password: Code | Token,
        name: str,
        people: Sequence[Person] = (),
        table: str | None = None,
    ) -> None:
        self._places = tuple(places)
        self._password = password
        self._table = table
        secret = password.secret if isinstance(password, Token) else secrets.token_hex(16)
        player = store.settings.now.player_id
        self._hello = m.Hello(secret, shown_name(name), tuple(people), EDITIONS, player=player)
        self._kept: Ticket | None = None
        self._kept_at = 0.0
        super().__init__(store)

    @classmethod
    def resume(cls, store: Store, table: str) -> Self:
        ticket = stored_ticket(store, table)
        if ticket is None:
            raise BadRecord("That saved seat is damaged. Join again with the table's code.")
        return cls(store, ticket.places, ticket.token, ticket.name, table=ticket.table)

    async def _attend(self) -> m.Farewell:
        try:
            farewell = await self._stay()
        except UnknownToken:
            self._give_up_seat()
            raise
        if not farewell.seat_kept:
            self._give_up_seat()
        return farewell

    async def _stay(self) -> m.Farewell:
        tries_left = FIRST_TRIES
        while True:
            try:
                return await self._visit(await self._enter())
            except (LinkLost, BadPeer) as error:
                if isinstance(self._password, Code):
                    tries_left -= 1
                if not tries_left or isinstance(error, Nonsense | OtherVersion):
                    raise
                if isinstance(self._password, Token):
                    self._tell(Adrift(str(error)))
                await asyncio.sleep(PAUSE_AFTER_A_DROP)

    async def _enter(self) -> Entry:
        if not (isinstance(self._password, Token) and self._table):
            return await enter(self._places, self._password, table=self._table)
        warning = self._loop.call_later(SLOW_RETURN_SECONDS, self._tell, Adrift(NOT_OPEN))
        if self._guest.member is not None:
            warning.cancel()  # The drop has been told of already.
        try:
            return await return_to(self._table, self._places, self._password)
        finally:
            warning.cancel()

    async def _visit(self, entry: Entry) -> m.Farewell:
        self._table = entry.label.table
        self._places = tuple(dict.fromkeys((entry.place, *self._places)))
        ticket = stored_ticket(self._store, self._table)
        former = proof_of(ticket.token.secret, entry.channel.binding) if ticket else ""
        entry.channel.send(m.write_to_table(replace(self._hello, former_proof=former)))
        try:
            return await self._converse(entry.channel)
        finally:
            if self._closing.is_set():
                entry.channel.send(m.write_to_table(m.Leave()))
            entry.channel.close()

    async def _depart(self) -> None:
        if self._kept and self._guest.room:
            self._keep(self._kept, self._guest.room)
        self._settle_resignation()
        if self._channel:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._channel.wait_closed(), LEAVING_SECONDS)

    def _settle_resignation(self) -> None:
        guest, room = self._guest, self._guest.room
        if guest.member is None or room is None or room.phase != "playing":
            return
        own = [room.seats[seat] for seat in room.seats_of(guest.member)]
        if own and all(seat.resigned for seat in own) and len(guest.scores) == len(room.seats):
            enter_resignation(self._store, room, guest.scores, guest.member)
            if self._store.history.has(room.game_id):
                self._give_up_seat()

    def _save_place(self, heard: Notice) -> None:
        member, room, table = self._guest.member, self._guest.room, self._table
        if member is None or table is None:
            return
        self._password = token = Token(member, self._hello.secret)
        if room and room.phase == "playing" and room.seats_of(member):
            ticket = Ticket(table, self._places, token, self._hello.name, room.game_id)
            if ticket != self._kept or self._loop.time() > self._kept_at + TICKET_REFRESH_SECONDS:
                self._keep(ticket, room)
        elif isinstance(heard, Room):
            self._forget(lambda old: old.table == table and not old.holds_a_seat_in(heard))

    def _result_stored(self, game_id: str, played: bool) -> None:
        self._forget(lambda ticket: ticket.game_id == game_id)
        if played:
            self._send(m.Stored(game_id))

    def _give_up_seat(self) -> None:
        """A ticket with another secret is another window's."""
        self._forget(lambda ticket: ticket.token.secret == self._hello.secret)

    def _keep(self, ticket: Ticket, room: Room) -> None:
        self._kept, self._kept_at = ticket, self._loop.time()
        company, data = company_of(room.seats, self._guest.member), msgspec.json.encode(ticket)
        self._store.saves.keep(ticket.table, "ticket", room.game, company, self._guest.step, data)

    def _forget(self, is_spent: Callable[[Ticket], bool]) -> None:
        if self._kept and is_spent(self._kept):
            self._kept = None
        for save in self._store.saves.listed():
            if (ticket := stored_ticket(self._store, save.table)) and is_spent(ticket):
                self._store.saves.forget(save.table, "ticket")
