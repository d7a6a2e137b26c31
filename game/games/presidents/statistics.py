"""Counts, in a simulation of Presidents, how players keep their roles, and how they play."""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar, get_args

from game.core.statistics import Measure, Section, Statistics
from game.games.presidents.view import PresidentsView, Role, RoundScored, Trick

ROLES: tuple[Role, ...] = get_args(Role)
LONG_STREAK = 5

IN_ROLE = {role: Measure(role, share=True) for role in ROLES}
NEXT_PRESIDENT, MEAN_STREAK = Measure("Next President", share=True), Measure("Mean streak")
OF_LENGTH = {
    length: Measure(f"{length}{'+' * (length == LONG_STREAK)}", share=True)
    for length in range(1, LONG_STREAK + 1)
}

HELD = Section("roles", "Rounds finished in each role", tuple(IN_ROLE.values()))
TRANSITIONS = Section(
    "transitions", "From a role (down) to the next round's (across)", HELD.measures, ROLES
)
PROSPECTS = Section("prospects", "Each role's prospects", (NEXT_PRESIDENT, MEAN_STREAK), ROLES)
STREAKS = Section("streaks", "Streaks, by rounds in a row", tuple(OF_LENGTH.values()), ROLES)

EARLY_TRICKS, COURT = 5, "TJQK"
SINGLES_LED, HIGH_LEADS = Measure("Singles led", share=True), Measure("Ten to king led", share=True)
TWOS = Measure("Twos played")
STYLE = Section("style", "The last round's first 5 tricks", (SINGLES_LED, HIGH_LEADS, TWOS))


class PresidentsStatistics(Statistics):
    SECTIONS = (HELD, TRANSITIONS, PROSPECTS, STREAKS, STYLE)
    EVENTS = frozenset({RoundScored})
    PROFILE: ClassVar = {
        "President": (HELD, IN_ROLE["President"]),
        "Vice President": (HELD, IN_ROLE["Vice President"]),
        "Last out": (HELD, IN_ROLE["Ass"]),
    }

    def __init__(self) -> None:
        super().__init__()
        self.roles: tuple[Role, ...] = ()
        self.running: Counter[int] = Counter()
        """By seat, the rounds in a row that it has had its role."""
        self.held: Counter[tuple[int, Role]] = Counter()
        self.changes: Counter[tuple[Role, Role]] = Counter()
        self.streaks: Counter[tuple[Role, int]] = Counter()

    def note(self, event: RoundScored) -> None:
        for seat, role in enumerate(event.result.roles):
            if self.roles:
                self.changes[self.roles[seat], role] += 1
                if role != self.roles[seat]:
                    self._end_streak(seat)
            self.running[seat] += 1
            self.held[seat, role] += 1
        self.roles = event.result.roles

    def finish(self, view: PresidentsView) -> None:
        at_the_table = set(self.roles)
        rounds = sum(self.held[0, role] for role in ROLES)
        for seat in range(len(self.roles)):
            self._end_streak(seat)
            for role in at_the_table:
                self.count(HELD, seat, IN_ROLE[role], self.held[seat, role], rounds)
        self._count_style(view.tricks[:EARLY_TRICKS])
        if rounds < 2:
            return
        for role in at_the_table:
            self._count_transitions(role, at_the_table)
            self._count_streaks(role)

    def _count_style(self, tricks: Sequence[Trick]) -> None:
        for lead in (trick.turns[0] for trick in tricks):
            self.count(STYLE, lead.seat, SINGLES_LED, len(lead.cards) == 1)
            self.count(STYLE, lead.seat, HIGH_LEADS, lead.rank in tuple(COURT))
        twos = Counter(turn.seat for trick in tricks for turn in trick.turns if turn.rank == "2")
        for seat in range(len(self.roles) if tricks else 0):
            self.count(STYLE, seat, TWOS, twos[seat])

    def _end_streak(self, seat: int) -> None:
        self.streaks[self.roles[seat], min(self.running.pop(seat), LONG_STREAK)] += 1

    def _count_transitions(self, role: Role, at_the_table: set[Role]) -> None:
        rounds = sum(self.changes[role, following] for following in at_the_table)
        for following in at_the_table:
            self.count(TRANSITIONS, role, IN_ROLE[following], self.changes[role, following], rounds)
        self.count(PROSPECTS, role, NEXT_PRESIDENT, self.changes[role, "President"], rounds)

    def _count_streaks(self, role: Role) -> None:
        streaks = sum(self.streaks[role, length] for length in OF_LENGTH)
        for length, measure in OF_LENGTH.items():
            self.count(STREAKS, role, measure, self.streaks[role, length], streaks)
        rounds = sum(self.held[seat, role] for seat in range(len(self.roles)))
        self.count(PROSPECTS, role, MEAN_STREAK, rounds, streaks)
