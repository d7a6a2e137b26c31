"""Keeps the match that is being played at a table."""

from collections import Counter, deque

import msgspec
from msgspec import Raw

from game.core.rules import Clock
from game.core.views import News
from game.match import Match, replay, rules_of, steps_of, take_step
from game.record import Step, read_record
from game.table.protocol.messages import EncodedSeatUpdate, Turn, Update

RECAP_LENGTH = 400


class LiveMatch:
    """Wraps a `Match` with its turn numbers, and makes the updates that each viewer is sent."""

    def __init__(self, epoch: int, record: str) -> None:
        """Take up a game where its record ends."""
        self.epoch = epoch
        self.movers: list[int | None] = []
        """By step. None is a resignation."""
        self._moves_made: Counter[int | None] = Counter()
        self._recap: deque[News] = deque(maxlen=RECAP_LENGTH)
        actions = read_record(record).actions
        stages = replay(record)
        self.match: Match = next(stages)
        self._note_news()
        for _, action in zip(stages, actions, strict=False):
            self._note(action)

    @property
    def step(self) -> int:
        return len(self.movers)

    @property
    def clock(self) -> Clock | None:
        return rules_of(self.match).clock() if self.match.to_act else None

    def turn_of(self, seat: int) -> Turn:
        return Turn(self.epoch, seat, self._moves_made[seat])

    def awaits(self, turn: Turn) -> bool:
        return turn == self.turn_of(turn.seat) and turn.seat in self.match.to_act

    def has_moved(self, seat: int) -> bool:
        return self._moves_made[seat] > 0

    def last_step_shows_nothing(self) -> bool:
        """Tell whether the latest step used no luck, and let nobody learn of a hidden card."""
        rules = rules_of(self.match)
        events = [news.public for news in rules.news]
        is_plain = all(event is not None and rules.shows_nothing(event) for event in events)
        return is_plain and bool(self.match.to_act) and steps_of(self.match)[-1].chance is None

    def take(self, action: Step) -> None:
        """Play a move or a resignation, or raise `IllegalMove` and change nothing."""
        take_step(self.match, action)
        self._note(action)

    def update(self, viewers: list[int | None], recap: bool) -> Update:
        news = self._recap if recap else rules_of(self.match).news
        seat_updates = []
        for viewer in viewers:
            events = [event for item in news if (event := item.as_seen_by(viewer)) is not None]
            seat_updates.append(
                EncodedSeatUpdate(
                    seat=viewer,
                    moves_made=0 if viewer is None else self._moves_made[viewer],
                    view=Raw(msgspec.json.encode(self.match.view(viewer))),
                    events=Raw(msgspec.json.encode(events)),
                    legal=() if viewer is None else tuple(self.match.legal(viewer)),
                )
            )
        return Update(self.epoch, self.step, tuple(seat_updates), recap)

    def _note(self, action: Step) -> None:
        self.movers.append(action.seat)
        self._moves_made[action.seat] += 1
        self._note_news()

    def _note_news(self) -> None:
        self._recap.extend(rules_of(self.match).news)
