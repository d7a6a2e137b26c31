"""Holds what a player's finished games have shown of how they play."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

KEPT = 0.95
"""What is left of an old observation after each new game, so that a habit can be broken."""
DOUBT = 1.5
"""A habit is judged as if it had also been seen so often each way."""
FEWEST_OCCASIONS, LEAST_LEAN = 3.5, 0.25
"""A habit is worth a mention after four occasions or so, if it is this far from even."""
RELIABLE = 0.85
"""A bot acts on what is as likely as this."""


class Habit(NamedTuple):
    """Counts how often something was so, of all the occasions on which it could have been."""

    times: float
    occasions: float

    @property
    def share(self) -> float:
        return self.times / self.occasions

    @property
    def chance(self) -> float:
        """Returns the chance that it is so next time, which few occasions leave near even."""
        return (self.times + DOUBT) / (self.occasions + 2 * DOUBT)

    @property
    def is_reliable(self) -> bool:
        return max(self.chance, 1 - self.chance) > RELIABLE


Habits = Mapping[str, Habit]
"""By a name that the game chooses."""


def with_game(habits: Habits, seen: Iterable[tuple[str, bool]]) -> dict[str, Habit]:
    """Returns the habits after one more game, given each occasion in it and whether it was so."""
    after = {name: Habit(old.times * KEPT, old.occasions * KEPT) for name, old in habits.items()}
    for name, was_so in seen:
        times, occasions = after.get(name, (0, 0))
        after[name] = Habit(times + was_so, occasions + 1)
    return after


def strongest(habits: Habits) -> list[str]:
    """Returns the names of the habits that are worth a mention, the most telling first."""
    clear = (
        name
        for name, habit in habits.items()
        if habit.occasions >= FEWEST_OCCASIONS and abs(habit.share - 0.5) >= LEAST_LEAN
    )
    return sorted(clear, key=lambda name: -abs(habits[name].chance - 0.5))
