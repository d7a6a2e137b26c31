"""Decides who may come to a table and take a seat there, and sends guests away."""

from collections.abc import Callable

from game.core.game import Game
from game.table.errors import RequestRefused
from game.table.protocol import messages as m
from game.table.protocol.snapshot import HOST, MOST_MEMBERS, Person, shown_name
from game.table.server.game_runner import GameRunner
from game.table.server.io_commands import Command, HangUp, Send
from game.table.server.saved_state import UNRATED_BOT, TableState
from game.table.server.seating import Member

CHANGED_HANDS = "A seat changed hands"
REMOVED = "The host has removed you from the table."
NO_WITNESS = "That can be done only while another guest who plays in this game is here to see it."
OTHER_COMPUTER = "That seat belongs to another computer."


class Admission:
    """Adds members to a table's seating, and recognises those who return."""

    def __init__(
        self, state: TableState, runner: GameRunner, emit: Callable[[Command], None]
    ) -> None:
        self._state = state
        self._seating = state.seating
        self._runner = runner
        self._emit = emit

    def identify(self, hello: m.Hello, member: int | None, binding: bytes) -> int:
        """Give the number of the member who says hello, who may be new. Raises `RequestRefused`."""
        if member is None:
            member = self._seating.returning(hello.secret, hello.former_proof, binding)
        if member is None:
            return self._add_newcomer(hello)
        if member not in self._seating.members:
            raise RequestRefused(REMOVED)
        self._take_back(member, hello)
        return member

    def seat(self, member: int, person: Person) -> None:
        """Give an open seat to someone at a computer that is already here."""
        self._check_change_of_hands(self._seating.members[member].player)
        self._seat(member, person)

    def send_away(self, member: int, reason: str, seat_kept: bool) -> None:
        self._emit(Send(member, m.Farewell(reason, seat_kept)))
        self._emit(HangUp(member))
        self._seating.set_present(member, False)

    def check_editions(self, game: Game) -> None:
        for member in self._seating.present():
            self._check_edition(self._seating.members[member], game, tell=member)

    def _add_newcomer(self, hello: m.Hello) -> int:
        name = shown_name(hello.name)
        newcomer = Member(hello.secret, name, hello.editions, hello.player)
        newcomer.public_key = hello.public_key
        self._check_edition(newcomer, self._state.game_info, tell=HOST)
        if self._state.is_playing and len(hello.people) > 1:
            raise RequestRefused("A game is under way, so only one of you can take a seat.")
        self._seating.make_room(len(hello.people), keep_away_seats=self._state.is_playing)
        if hello.people:
            self._check_change_of_hands(hello.player)
        if self._seating.is_crowded:
            self._free_a_place(for_a_player=bool(hello.people))
        member = self._seating.add_member(newcomer)
        for person in hello.people:
            self._seat(member, person)
        return member

    def _take_back(self, member: int, hello: m.Hello) -> None:
        known = self._seating.members[member]
        in_game = self._state.is_playing and bool(self._seating.seats_of(member))
        if in_game and known.public_key not in ("", hello.public_key):
            raise RequestRefused(OTHER_COMPUTER)
        if member != HOST:
            returning = Member(hello.secret, known.name, hello.editions)
            self._check_edition(returning, self._state.game_info, tell=HOST)
        known.secret, known.editions = hello.secret, hello.editions
        if not (in_game and self._runner.save.is_locked):
            known.public_key = hello.public_key
        if in_game and self._state.unrated() == UNRATED_BOT:
            self._state.mark_unrated(UNRATED_BOT)  # It stays so, though a person may now take over.
        player = known.player if in_game and known.player else hello.player
        self._seating.reintroduce(member, player, hello.automatic)

    def _check_change_of_hands(self, player: str) -> None:
        """Refuse a seat in mid-game to whoever could then see two hands, or do so unseen."""
        if not self._state.is_playing:
            return
        if self._runner.stands_still:
            raise RequestRefused(NO_WITNESS)
        members = self._seating.members
        if any(members[n].player == player and self._seating.seats_of(n) for n in members):
            raise RequestRefused("You already have a seat in this game.")

    def _free_a_place(self, for_a_player: bool) -> None:
        crowded = f"This table has room for only {MOST_MEMBERS} computers."
        if not for_a_player:
            raise RequestRefused(crowded)
        latest = self._seating.watchers()[-1].member
        self.send_away(latest, f"{crowded} A player needed your place.", seat_kept=False)

    def _seat(self, member: int, person: Person) -> None:
        self._seating.sit(member, person, keep_colour=self._state.is_playing)
        if self._state.is_playing:
            self._state.mark_unrated(CHANGED_HANDS)

    def _check_edition(self, member: Member, game: Game, tell: int) -> None:
        """Refuse a member whose cards differ from the host's, and `tell` the other side too."""
        if member.editions.get(game.id) != game.edition:
            reason = (
                f"{member.name} has different cards for {game.title} than the host. "
                "Update Facedown on both computers."
            )
            self._emit(Send(tell, m.Refused(reason)))
            raise RequestRefused(reason)
