"""Uses regret matching to mix one's play when both sides choose at once from hidden hands."""

from collections.abc import Callable, Sequence
from operator import mul

Payoffs = Sequence[Sequence[float]]
"""What the first side gains and the second loses: a row for each of the first side's actions."""


class Mixer:
    """Learns a mix of actions for one hand that a side may hold.

    It leans to the actions that it regrets not having taken.
    """

    def __init__(self, actions: Sequence[int], chance: float) -> None:
        self.actions = actions
        self.chance = chance
        self._regrets = [0.0] * len(actions)
        self._mix = [1 / len(actions)] * len(actions)
        self._history = [0.0] * len(actions)

    def learn(self, gains: Sequence[float], weight: float) -> None:
        """Update the mix from `gains`, which says what each action would have gained."""
        own = [gains[action] for action in self.actions]
        expected = sum(map(mul, own, self._mix))
        regrets = [old + gain - expected for old, gain in zip(self._regrets, own, strict=True)]
        self._regrets = [regret if regret > 0 else 0.0 for regret in regrets]
        if total := sum(self._regrets):
            self._mix = [regret / total for regret in self._regrets]
        self._history = [
            old + weight * share for old, share in zip(self._history, self._mix, strict=True)
        ]

    def add_to(self, shares: list[float], settled: bool = False) -> None:
        """Add how often this hand is held and takes each action."""
        mix = self.settled_mix() if settled else self._mix
        for action, share in zip(self.actions, mix, strict=True):
            shares[action] += self.chance * share

    def settled_mix(self) -> list[float]:
        """Return the average of its mixes, which nears an equilibrium, unlike the latest."""
        total = sum(self._history)
        return [share / total for share in self._history]


def settle(
    payoffs: Payoffs,
    first: Sequence[Mixer],
    second: Sequence[Mixer],
    habit: Sequence[float],
    rounds: int,
    out_of_time: Callable[[], bool],
) -> list[float]:
    """Let the sides adapt to each other, and return how often the second takes each action.

    `habit` is the part of the second side's play that never adapts. With the chances of its
    hands, it adds up to 1.
    """
    losses = [[-payoff for payoff in column] for column in zip(*payoffs, strict=True)]
    no_habit = [0.0] * len(payoffs)
    for number in range(1, rounds + 1):
        # The early rounds are guesswork, so the later ones count for far more.
        weight = number**2
        _answer(first, payoffs, _shares(second, habit), weight)
        _answer(second, losses, _shares(first, no_habit), weight)
        if out_of_time():
            break
    return _shares(second, habit, settled=True)


def _shares(side: Sequence[Mixer], habit: Sequence[float], settled: bool = False) -> list[float]:
    shares = list(habit)
    for mixer in side:
        mixer.add_to(shares, settled)
    return shares


def _answer(side: Sequence[Mixer], payoffs: Payoffs, shares: list[float], weight: float) -> None:
    gains = [sum(map(mul, row, shares)) for row in payoffs]
    for mixer in side:
        mixer.learn(gains, weight)
