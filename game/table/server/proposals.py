"""Keeps a request for a takeback, or an offer of a draw, until the other players have answered."""

from msgspec.structs import replace

from game.table.errors import RequestRefused
from game.table.protocol import messages as m
from game.table.protocol.snapshot import Proposal
from game.table.server.live_match import LiveMatch
from game.table.server.saved_state import TableState

TAKEBACK_SECONDS = 45
"""Bots and the clock wait while a takeback is asked for, so it lapses if nobody answers."""
SHOWED_A_CARD = "That move showed or drew a card, so it can't be taken back."


class Proposals:
    """Holds one proposal at a time. `GameRunner` carries out those that are accepted."""

    def __init__(self, state: TableState) -> None:
        self.current: Proposal | None = None
        self._state = state
        self._count = 0
        self._seconds_left = 0.0
        self._declined: set[tuple[str, int]] = set()
        """The kinds and seats that may not ask again before the next step."""

    @property
    def _open(self) -> Proposal | None:
        return self.current if self.current and self.current.status == "open" else None

    @property
    def holds_the_game(self) -> bool:
        return self._open is not None and self._open.kind == "takeback"

    def propose(self, message: m.Propose, live_match: LiveMatch) -> None:
        """Open a proposal, or raise `RequestRefused` with the reason that it can't be made."""
        seat, kind, other = message.seat, message.kind, self._open
        if other and (other.kind, other.seat) == (kind, seat):
            return
        if other and other.kind == kind == "draw":
            self.current = replace(other, awaited=())
            return
        if other:
            raise RequestRefused("Another request is waiting for its answer.")
        if (kind, seat) in self._declined:
            raise RequestRefused("You have asked already. Play on first.")
        if kind == "takeback":
            self._check_takeback(seat, live_match)
        elif not self._state.snapshot().allows_draw:
            raise RequestRefused("A draw can be offered only in a duel between two people.")
        seats = enumerate(self._state.seating.seats)
        awaited = tuple(n for n, each in seats if each.person and not each.bot and n != seat)
        self._count, self._seconds_left = self._count + 1, TAKEBACK_SECONDS
        self.current = Proposal(kind, seat, self._count, awaited)

    def answer(self, member: int, message: m.Answer) -> None:
        proposal, own = self._open, self._state.seating.seats_of(member)
        if proposal is None or proposal.number != message.number:
            return
        if message.accepts:
            self.current = replace(
                proposal, awaited=tuple(n for n in proposal.awaited if n not in own)
            )
        elif any(seat in own for seat in (proposal.seat, *proposal.awaited)):
            self._decline(proposal)

    def take_accepted(self) -> Proposal | None:
        """Close the proposal and return it, if everyone has accepted it."""
        if self._open is None or self._open.awaited:
            return None
        self.current = replace(self._open, status="accepted")
        self._declined.clear()
        return self.current

    def note_step(self, mover: int | None) -> None:
        """Let a proposal lapse. A draw stays on offer while the side that offers it moves."""
        proposal = self._open
        self._declined.clear()
        if proposal is None:
            self.current = None
        elif proposal.kind == "takeback" or mover != proposal.seat:
            self.current = replace(proposal, status="declined")

    def tick(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._open and self.holds_the_game and self._seconds_left <= 0:
            self._decline(self._open)

    def _decline(self, proposal: Proposal) -> None:
        self.current = replace(proposal, status="declined")
        self._declined.add((proposal.kind, proposal.seat))

    def _check_takeback(self, seat: int, live_match: LiveMatch) -> None:
        state = self._state
        if not state.snapshot().has_company:
            raise RequestRefused("A takeback needs other people at the table to accept it.")
        if state.public and not state.practice:
            raise RequestRefused("A move can be taken back only in a friendly game.")
        if not live_match.has_moved(seat):
            raise RequestRefused("You have made no move to take back.")
        # A later move, even one that shows no card, tells something of the hand behind it.
        if live_match.movers[-1] != seat:
            raise RequestRefused("Only the latest move can be taken back, and it is not yours.")
        if not live_match.last_step_shows_nothing():
            raise RequestRefused(SHOWED_A_CARD)
