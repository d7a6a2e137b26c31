"""Keeps a client's copy of the table's state, for the window and the terminal alike."""

from collections.abc import Container

from game.core.views import View
from game.match import Match
from game.table.client_notices import (
    Connected,
    Ended,
    GameUpdate,
    JoinInfo,
    Notice,
    Reconnecting,
    Result,
    SeatUpdate,
)
from game.table.protocol import messages as m
from game.table.protocol.snapshot import HOST, Proposal, TableSnapshot


class TableMirror:
    """Holds what the notices so far say about a table. It sends, draws and prints nothing.

    Its fields are replaced and never changed in place, so a `copy` keeps an earlier state.
    """

    def __init__(self, is_host: bool, is_public: bool) -> None:
        self.is_host = is_host
        self.is_public = is_public
        self.member = HOST
        self.join_info: JoinInfo | None = None
        self.is_reconnecting = False
        self.is_closed = False
        self.result: Result | None = None
        """How the game of the latest update ended, once it has."""
        self._snapshot: TableSnapshot | None = None
        self._latest: GameUpdate | None = None

    def apply(self, notice: Notice) -> None:
        """Bring the copy up to date with one notice."""
        match notice:
            case Connected(member):
                self.member, self.is_reconnecting = member, False
            case Reconnecting():
                self.is_reconnecting = True
            case JoinInfo():
                self.join_info = notice
            case TableSnapshot():
                self._snapshot = notice
            case GameUpdate():
                if not self.is_continued_by(notice):
                    self.result = None
                self._latest = notice
            case Result():
                self.result = notice
            case Ended():
                self.is_closed = True

    def is_continued_by(self, update: GameUpdate) -> bool:
        """Tell whether an update has the same epoch and the same viewers as the latest."""
        latest = self._latest
        if latest is None or update.epoch != latest.epoch:
            return False
        return update.seat_updates.keys() == latest.seat_updates.keys()

    @property
    def snapshot_if_any(self) -> TableSnapshot | None:
        return self._snapshot

    @property
    def snapshot(self) -> TableSnapshot:
        """Return the latest snapshot. One must have arrived."""
        assert self._snapshot
        return self._snapshot

    @property
    def latest(self) -> GameUpdate:
        """Return the latest update of the game. One must have arrived."""
        assert self._latest
        return self._latest

    @property
    def own_seats(self) -> tuple[int, ...]:
        return self.snapshot.seats_of(self.member)

    @property
    def is_solo(self) -> bool:
        return not self.is_public and len(self.own_seats) == 1

    @property
    def seat_updates(self) -> dict[int | None, SeatUpdate]:
        """Return the latest update for each seat at this computer, or for its spectator alone."""
        updates = self._latest.seat_updates if self._latest else {}
        return {None: updates[None]} if None in updates else updates

    def holds_impossible_view(self) -> bool:
        """Tell whether the host has sent a view that is well formed, but that no game could give.

        The check is slow, so it is made only to tell whose fault an unexpected error was.
        """
        views = (update.view for update in self.seat_updates.values())
        return not self.is_host and not all(map(_is_possible, views))

    def owes_a_move(self, seat: int | None) -> bool:
        """Tell whether the table waits for a move from the person in one of our seats."""
        turn, snapshot = self.seat_updates[seat].turn, self.snapshot
        if turn is None or snapshot.phase != "playing":
            return False
        return not snapshot.seats[turn.seat].is_given_up

    def next_at_screen(self, at_screen: int | None, answered: Container[m.Turn] = ()) -> int | None:
        """Return the seat here that should move next, if any. Whoever has the screen goes first.

        The turns in `answered` are passed over, since their moves are on the way to the table.
        """
        owing = [
            seat
            for seat, update in self.seat_updates.items()
            if self.owes_a_move(seat) and update.turn not in answered
        ]
        return at_screen if at_screen in owing else next(iter(owing), None)

    @property
    def proposal_to_answer(self) -> Proposal | None:
        """Return the open proposal, if it waits for someone at this computer."""
        proposal = self.snapshot.open_proposal
        return proposal if proposal and set(proposal.awaited) & set(self.own_seats) else None

    @property
    def allows_takebacks(self) -> bool:
        """Tell whether the people in this game may ask to take a move back."""
        snapshot = self.snapshot
        is_casual = snapshot.practice or not self.is_public
        return snapshot.phase == "playing" and snapshot.has_company and is_casual

    @property
    def is_stood_in_for(self) -> bool:
        """Tell whether a bot is playing for someone here, only until they are back."""
        own = (self.snapshot.seats[number] for number in self.own_seats)
        return any(seat.bot and not seat.is_given_up for seat in own)

    @property
    def has_accepted_rematch(self) -> bool:
        """Tell whether this computer has agreed to a rematch for which every seat is filled."""
        seats = self.snapshot.seats
        return self.snapshot.can_start and any(seats[seat].wants_rematch for seat in self.own_seats)

    @property
    def rematch_needs_lobby(self) -> bool:
        """Tell whether a seat must be filled for a rematch, and every guest has made up their mind.

        A guest who is still reading the result may yet leave.
        """
        snapshot = self.snapshot
        guests = (seat for seat in snapshot.seats if seat.person and seat.member != HOST)
        decided = all(seat.wants_rematch or seat.away for seat in guests)
        return snapshot.phase == "over" and not snapshot.can_start and decided

    def rematch_request(self, wait_for_guests: bool = False) -> m.ToTable:
        """Return the message that asks to play again.

        A host with a seat to fill goes to the lobby. With `wait_for_guests` it only agrees for
        now, and sends `lobby_request` itself once `rematch_needs_lobby`.
        """
        if wait_for_guests or not self.is_host:
            return m.WantRematch()
        return m.Start() if self.snapshot.can_start else self.lobby_request()

    def lobby_request(self) -> m.Configure:
        """Return the message that takes the table back to its lobby, with the same options."""
        return m.Configure(self.snapshot.game, self.snapshot.options)


def _is_possible(view: View) -> bool:
    try:
        return bool(Match.from_view(view, seed=0).view(view.seat) == view)
    except Exception:  # The rules may raise anything at a view that they never made.
        return False
