"""Decides which phones may come to a table and who they are, and keeps a session for each."""

import asyncio
import hmac
from collections.abc import Callable, Sequence
from contextlib import suppress

from game.store import Store
from game.store.phone_players import PhonePlayer, PhonePlayers
from game.table.client_notices import PhoneInfo
from game.table.errors import RequestRefused
from game.table.phones import page_messages as page
from game.table.phones.invitation import OLD_LINK, Invitation
from game.table.phones.name_claims import NameClaims
from game.table.phones.pipe import Setup
from game.table.phones.session import ELSEWHERE, PhoneSession
from game.table.protocol import messages as m
from game.table.protocol.snapshot import HOST, MOST_SEATS, shown_name
from game.table.server.table import Table
from net.addresses import Address, join_address, split_address
from net.channel import Channel
from net.errors import NetError
from net.phone.channel import PhoneChannel
from net.phone.listener import PhoneListener
from net.player_names import clean_name
from net.server.rate_limits import FairQueue

MOST_PHONES = MOST_SEATS + 2
MOST_NEW_PLAYERS = 50
"""Each has a data folder here, so one table takes no more."""
VISIT_GAP = 0.25
CLOSING_SECONDS = 2
CROWDED = f"This table has room for only {MOST_PHONES} phones."
CLOSED = page.Goodbye("The host closed the table.", retry=True)


class NameTaken(RequestRefused):
    """Someone who is not here now has played under that name, so it may be claimed."""


class PhoneHost:
    """Lets phones in at one table. It listens at once, or raises `NetError`.

    `on_guest` takes a channel to the table, with its member if it has one. `on_change` says that
    `info` has changed. Call it only on the event loop's thread.
    """

    def __init__(
        self,
        table: Table,
        store: Store,
        on_guest: Callable[[Channel, int | None], None],
        on_change: Callable[[], None],
    ) -> None:
        self.invitation = Invitation(on_change)
        self.claims = NameClaims(on_change)
        self._table, self._seating = table, table.seating
        self._players = PhonePlayers(store)
        self._on_guest = on_guest
        self._sessions: dict[str, PhoneSession] = {}
        """By the secret of each one's token, the latest last."""
        self._invited: set[str] = set()
        """The secrets that may come to the table as newcomers, once."""
        self._new_players = 0
        self._visits = FairQueue()
        self._listener = PhoneListener(table.state.phone_port, self._greet)
        self.port = self._listener.port

    def info(self, addresses: Sequence[Address]) -> PhoneInfo:
        """Say how phones can get here, given the addresses of the table itself."""
        hosts = (split_address(each.address)[0] for each in addresses if each.medium == "lan")
        places = tuple(join_address(host, self.port) for host in hosts)
        return PhoneInfo(places, self.invitation.secret, self.invitation.code, self.claims.names)

    async def close(self) -> None:
        """Stop listening, let each process pass the table's farewell on, and end them all."""
        await self._listener.close()
        sessions = list(self._sessions.values())
        await _wait_for_exits([session for session in sessions if not session.is_away])
        for session in sessions:
            session.end(CLOSED)
        await _wait_for_exits(sessions)

    async def _greet(self, phone: PhoneChannel, data: bytes) -> bool:
        hello = page.read_hello(data)
        # The host stores a token's secret, and can't get the browser's from it.
        secret = hmac.digest(hello.browser.encode(), self._table.state.id.encode(), "sha256").hex()
        player = self._players.of_browser(hello.browser)
        is_back = self._member_with(secret) is not None
        needs_code = not self.invitation.has_link(hello)
        try:
            if player is None or not is_back:
                if hello.name is None:
                    text = OLD_LINK * (needs_code and bool(hello.link))
                    phone.send(
                        page.write(page.Ask(text, player.name if player else "", needs_code))
                    )
                    return False
                await self.invitation.check(phone.peer, hello)
            async with self._visits.turn(phone.peer):
                self._visits.hold(VISIT_GAP)
            if player is None or not is_back:
                player = await self._admit(phone, hello, secret, player)
            self._session_for(hello, secret, player).attach(phone)
        except (NetError, RequestRefused) as refusal:
            may_claim = isinstance(refusal, NameTaken)
            phone.send(page.write(page.Ask(str(refusal), "", needs_code, may_claim)))
            return False
        return True

    async def _admit(
        self, phone: PhoneChannel, hello: page.Hello, secret: str, known: PhonePlayer | None
    ) -> PhonePlayer:
        """Find out who a newcomer is, and let them come to the table."""
        if not clean_name(hello.name or ""):
            raise RequestRefused("Type your name first.")
        name = shown_name(hello.name or "")
        namesake = self._players.called(name)
        if namesake and namesake != known:
            self._check_absent(namesake)
            if not hello.claims_name:
                raise NameTaken(
                    f"Someone called {namesake.name} has played here before. "
                    "If that was not you, pick another name."
                )
            await self.claims.ask(phone, namesake.name)
            known = namesake
        if known:
            self._check_absent(known)
        elif self._new_players >= MOST_NEW_PLAYERS:
            raise RequestRefused("This table has had too many newcomers. Ask for a new one.")
        self._free_old_seats(known)
        if old := self._sessions.pop(secret, None):
            old.end(ELSEWHERE)
        self._make_room(for_a_player=self._has_free_seat)
        self._new_players += known is None
        self._invited.add(secret)
        return self._players.keep(known, name, hello.browser)

    def _check_absent(self, player: PhonePlayer) -> None:
        if any(self._seating.members[n].player == player.id for n in self._seating.present()):
            raise RequestRefused(f"{player.name} is at this table already. Pick another name.")

    def _free_old_seats(self, player: PhonePlayer | None) -> None:
        """Between games, open any seat that waits for this player's former browser."""
        for number, seat in enumerate(self._seating.seats):
            is_theirs = player and seat.person and seat.person.id == player.id
            if is_theirs and seat.away and not self._table.state.is_playing:
                self._table.receive(HOST, m.OpenSeat(number))

    @property
    def _has_free_seat(self) -> bool:
        between_games = not self._table.state.is_playing
        return any(seat.is_open or (seat.away and between_games) for seat in self._seating.seats)

    def _session_for(self, hello: page.Hello, secret: str, player: PhonePlayer) -> PhoneSession:
        if (session := self._sessions.get(secret)) and not session.has_ended:
            return session
        self._make_room(for_a_player=self._is_seated(secret))
        setup = Setup(
            table=self._table.state.id,
            secret=secret,
            folder=self._players.folder_of(player),
            player=player.id,
            name=player.name,
            wants_seat=self._has_free_seat,
            stored=hello.stored,
            reduced_motion=hello.reduced_motion,
        )
        session = PhoneSession(setup, lambda channel: self._join_table(secret, channel))
        self._sessions[secret] = session
        return session

    def _make_room(self, for_a_player: bool) -> None:
        """End the process of a phone that is away or, for a player, of the latest spectator."""
        self._sessions = {key: each for key, each in self._sessions.items() if not each.has_ended}
        if len(self._sessions) < MOST_PHONES:
            return
        spare = [key for key, session in self._sessions.items() if session.is_away]
        if for_a_player:
            spare += [key for key in reversed(self._sessions) if not self._is_seated(key)]
        if not spare:
            raise RequestRefused(CROWDED)
        self._sessions.pop(spare[0]).end(page.Goodbye(f"{CROWDED} A player needed your place."))

    def _join_table(self, secret: str, channel: Channel) -> bool:
        member = self._member_with(secret)
        if member is None and secret not in self._invited:
            return False
        self._invited.discard(secret)
        self._on_guest(channel, member)
        return True

    def _member_with(self, secret: str) -> int | None:
        return self._seating.returning(secret, "", b"")

    def _is_seated(self, secret: str) -> bool:
        member = self._member_with(secret)
        return member is not None and bool(self._seating.seats_of(member))


async def _wait_for_exits(sessions: Sequence[PhoneSession]) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(CLOSING_SECONDS):
            for session in sessions:
                await session.exited.wait()
