"""Sends each member the game as it stands, but shows the host no step before a guest has it.

A host could otherwise cut its link, resign to see the cards, and put an earlier copy of its data
folder back. So while guests hold the key, each step goes to them first. Everyone else, spectators
included, gets it once one of them confirms that it has stored the step's number.
"""

from collections.abc import Callable

from game.table.protocol.messages import Confirm, KeepKey, ToGuest
from game.table.server.io_commands import Command, Send
from game.table.server.live_match import LiveMatch
from game.table.server.saved_state import TableState


class Publisher:
    """Knows which step of one game each member was last sent."""

    def __init__(
        self, state: TableState, live_match: LiveMatch, emit: Callable[[Command], None]
    ) -> None:
        self._state = state
        self._bout = live_match
        self._emit = emit
        self._sent: dict[int, int] = {}
        self._confirmed_by: dict[int, int] = {}
        self._confirmed: int | None = None
        self._given_the_key: set[int] = set()

    @property
    def is_confirmed(self) -> bool:
        """Tell whether everyone may see the latest step."""
        return self._confirmed == self._bout.step or not self._state.key_holders()

    def start_from_the_deal(self) -> None:
        """Let those who are here watch the deal, where others get a recap."""
        self._sent = dict.fromkeys(self._state.seating.present(), -1)

    def start_again_for(self, member: int) -> None:
        """Send everything afresh to a member who has a new connection or a new seat."""
        self._sent.pop(member, None)
        self._confirmed_by.pop(member, None)
        self._given_the_key.discard(member)

    def confirm(self, member: int, message: Confirm) -> bool:
        """Note that a member has stored a step that it was sent. Tell whether that is news."""
        step = message.step
        is_new = self._confirmed_by.get(member, -1) < step <= self._sent.get(member, -1)
        if message.epoch != self._bout.epoch or not is_new:
            return False
        self._confirmed_by[member] = step
        counts = member in self._given_the_key and member in self._state.key_holders()
        if counts and step == self._bout.step:
            self._confirmed = step
        return True

    def publish(self, key: str) -> list[int]:
        """Send the latest step to all who lack it and may see it, and say who they were."""
        live_match, holders = self._bout, self._state.key_holders()
        is_confirmed, updated = self.is_confirmed, []
        for member in self._state.seating.present():
            if member in holders and member not in self._given_the_key:
                if self._sent.get(member) == live_match.step:
                    self.start_again_for(member)  # It must confirm a step after the key.
                self._given_the_key.add(member)
                self._emit(Send(member, KeepKey(key)))
            if self._sent.get(member) != live_match.step and (is_confirmed or member in holders):
                recap = self._sent.get(member) != live_match.step - 1
                self._emit(Send(member, live_match.update(self._viewers(member), recap)))
                self._sent[member] = live_match.step
                updated.append(member)
        return updated

    def tell_those_up_to_date(self, message: ToGuest) -> None:
        for member in self._state.seating.present():
            if self._sent.get(member) == self._bout.step:
                self._emit(Send(member, message))

    def _viewers(self, member: int) -> list[int | None]:
        seating = self._state.seating
        if not self._state.public and not any(seat.person for seat in seating.seats):
            return [None, *range(len(seating.seats))]  # Bots alone keep nothing from their owner.
        return [*seating.seats_of(member)] or [None]
