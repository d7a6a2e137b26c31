"""Seeks through a record, and feeds a screen from its match, as lessons and replays need."""

from collections import deque
from collections.abc import Collection, Sequence

from game.core.portraits import PORTRAITS
from game.core.views import Event, News
from game.match import Match, copy_of, events_of, replay, rules_of, take_step
from game.record import read_record
from game.screens.base.playback import LOG_LENGTH
from game.store.history import Standing
from game.table.client_notices import GameUpdate, SeatUpdate
from game.table.protocol.messages import Turn
from game.table.protocol.snapshot import COLOURS, Roster
from net.player_names import distinct_names

LEAST_SPACING, MOST_CHECKPOINTS = 200, 50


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
    """Moves to any step of a record. A record that can't be replayed raises `BadRecord`.

    It keeps copies of the match along the way, so that no step is far from one.
    """

    def __init__(self, record: str) -> None:
        self.record = record
        self.actions = read_record(record).actions
        self.viewer: int | None = None
        self._spacing = max(LEAST_SPACING, len(self.actions) // MOST_CHECKPOINTS)
        self._checkpoints: list[tuple[Match, tuple[News, ...]]] = []
        news: deque[News] = deque(maxlen=LOG_LENGTH)
        for step, match in enumerate(replay(record)):  # An illegal move is found now.
            news += rules_of(match).news
            if step % self._spacing == 0:
                self._checkpoints.append((copy_of(match), tuple(news)))
        self.end = match
        """The match after the record's last step."""
        self._restore(0)
        self.seats = len(self.match.scores)

    def __len__(self) -> int:
        return len(self.actions)

    def forward(self) -> GameUpdate:
        self._advance()
        return self._game_update(events_of(self.match, self.viewer), recap=False)

    def seek(self, step: int) -> GameUpdate:
        step = min(step, len(self))
        if not 0 <= step - self.step <= self._spacing:
            self._restore(step // self._spacing)
        while self.step < step:
            self._advance()
        return self._game_update(self.log(), recap=True)

    def log(self, all_cards: bool = False) -> list[Event]:
        """Return the latest events as the viewer saw them, or each as its own seat did."""
        seen = (
            news.as_seen_by(getattr(news.public, "seat", self.viewer) if all_cards else self.viewer)
            for news in self._news
        )
        return [event for event in seen if event is not None]

    def _restore(self, checkpoint: int) -> None:
        match, news = self._checkpoints[checkpoint]
        self.match, self.step = copy_of(match), checkpoint * self._spacing
        self._news = deque(news, maxlen=LOG_LENGTH)

    def _advance(self) -> None:
        take_step(self.match, self.actions[self.step])
        self.step += 1
        self._news += rules_of(self.match).news

    def _game_update(self, events: Collection[Event], recap: bool) -> GameUpdate:
        seat_updates = {
            viewer: SeatUpdate(self.match.view(viewer), tuple(events), (), None)
            for viewer in (None, *range(self.seats))
        }
        return GameUpdate(0, self.step, seat_updates, recap)
