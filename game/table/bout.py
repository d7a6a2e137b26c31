"""One game on a table: the match, what each viewer is sent, and its clock."""

from collections import Counter, deque
from itertools import islice

import msgspec
from msgspec import Raw

from game.core.rules import Clock
from game.core.views import News
from game.match import Match, replay, rules_of
from game.record import Step, read_record
from game.table.messages import ClockReading, RawSight, Turn, Update

RECAP_LENGTH = 400


class Bout:
    def __init__(self, epoch: int, record: str, steps: int | None = None) -> None:
        """Take up a game where its record ends, or after that many of its moves."""
        self.epoch = epoch
        self.movers: list[int | None] = []
        """By step. None is a resignation."""
        self.seconds_left = 0.0
        self._moves_made: Counter[int | None] = Counter()
        self._recap: deque[News] = deque(maxlen=RECAP_LENGTH)
        self._clock: Clock | None = None
        actions = read_record(record).actions
        stages = islice(replay(record), None if steps is None else steps + 1)
        self.match: Match = next(stages)
        self._note_news()
        for _, action in zip(stages, actions, strict=False):
            self._note(action)

    @property
    def step(self) -> int:
        return len(self.movers)

    @property
    def clock(self) -> Clock | None:
        return self._clock

    def turn_of(self, seat: int) -> Turn:
        return Turn(self.epoch, seat, self._moves_made[seat])

    def awaits(self, turn: Turn) -> bool:
        return turn == self.turn_of(turn.seat) and turn.seat in self.match.to_act

    def play(self, seat: int, move: str) -> None:
        self.match.play(seat, move)
        self._note(Step(seat=seat, move=move))

    def resign(self, seat: int) -> None:
        self.match.resign(seat)
        self._note(Step(resign=seat))

    def update(self, viewers: list[int | None], recap: bool) -> Update:
        news = self._recap if recap else rules_of(self.match).news
        sights = []
        for viewer in viewers:
            events = [event for item in news if (event := item.as_seen_by(viewer)) is not None]
            sights.append(
                RawSight(
                    seat=viewer,
                    moves_made=0 if viewer is None else self._moves_made[viewer],
                    view=Raw(msgspec.json.encode(self.match.view(viewer))),
                    events=Raw(msgspec.json.encode(events)),
                    legal=() if viewer is None else tuple(self.match.legal(viewer)),
                )
            )
        return Update(self.epoch, self.step, tuple(sights), recap)

    def clock_reading(self, running: bool) -> ClockReading | None:
        if self._clock is None:
            return None
        left = round(max(self.seconds_left, 0), 1)
        return ClockReading(self._clock.seat, left, self._clock.seconds, running)

    def _note(self, action: Step) -> None:
        self.movers.append(action.seat)
        self._moves_made[action.seat] += 1
        self._note_news()

    def _note_news(self) -> None:
        rules = rules_of(self.match)
        self._recap.extend(rules.news)
        clock = rules.clock() if self.match.to_act else None
        if clock and clock != self._clock:
            self.seconds_left = clock.seconds
        self._clock = clock
