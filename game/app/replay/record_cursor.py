"""Feeds a screen from a match on this computer, as lessons and replays need."""

from collections import deque
from collections.abc import Collection, Sequence
from copy import deepcopy

from game.core.portraits import PORTRAITS
from game.core.views import Event
from game.match import Match, events_of, replay, take_step
from game.record import read_record
from game.screens.base.playback import LOG_LENGTH
from game.store.history import Standing
from game.table.notices import GameUpdate, SeatUpdate
from game.table.protocol.messages import Turn
from game.table.protocol.snapshot import COLOURS, Roster
from net.player_names import distinct_names


def roster_from(standings: Sequence[Standing], seats: int) -> Roster:
    """Return the seats' names and looks.

    A record has none, so without standings they get numbers.
    """
    if len(standings) != seats:
        names = tuple(f"Player {seat + 1}" for seat in range(seats))
        return Roster(names, PORTRAITS[:seats], COLOURS[:seats])
    return Roster(
        distinct_names([standing.name for standing in standings]),
        tuple(standing.portrait for standing in standings),
        tuple(standing.colour for standing in standings),
    )


def seat_update_of(match: Match, seat: int, step: int, events: Sequence[Event]) -> SeatUpdate:
    """Return the update that a table would send to whoever plays the seat."""
    legal = tuple(match.legal(seat))
    return SeatUpdate(
        match.view(seat), tuple(events), legal, Turn(0, seat, step) if legal else None
    )


class RecordCursor:
    """Moves to any step of a record. A record that can't be replayed raises `BadRecord`."""

    def __init__(self, record: str) -> None:
        self.record = record
        self.actions = read_record(record).actions
        stages = replay(record)
        self._opening = deepcopy(next(stages))
        deque(stages, maxlen=0)  # An illegal move is found now, not in mid-replay.
        self.seats = len(self._opening.scores)
        self.rewind(None)

    def __len__(self) -> int:
        return len(self.actions)

    def rewind(self, viewer: int | None) -> None:
        self.match, self.viewer, self.step = deepcopy(self._opening), viewer, 0
        self._log = deque(events_of(self.match, viewer), maxlen=LOG_LENGTH)

    def forward(self) -> GameUpdate:
        self._advance()
        return self._game_update(events_of(self.match, self.viewer), recap=False)

    def seek(self, step: int) -> GameUpdate:
        if step < self.step:
            self.rewind(self.viewer)
        while self.step < min(step, len(self)):
            self._advance()
        return self._game_update(self._log, recap=True)

    def _advance(self) -> None:
        take_step(self.match, self.actions[self.step])
        self.step += 1
        self._log += events_of(self.match, self.viewer)

    def _game_update(self, events: Collection[Event], recap: bool) -> GameUpdate:
        seat_updates = {
            viewer: SeatUpdate(self.match.view(viewer), tuple(events), (), None)
            for viewer in (None, *range(self.seats))
        }
        return GameUpdate(0, self.step, seat_updates, recap)
