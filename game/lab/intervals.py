"""Keeps running sums over deals, and works out the 95% intervals that follow from them.

The games of one deal are not independent, so a deal counts as one observation.
"""

from math import sqrt
from typing import NamedTuple

Interval = tuple[float, float]

Z = 1.959964
STUDENTS_T = (12.706, 4.303, 3.182, 2.776, 2.571)
"""For one degree of freedom, two, and so on, until a series is close enough."""
ROUNDING_NOISE = 1e-12


class Sample(NamedTuple):
    """Holds some amount for each occasion, such as points a game, summed deal by deal."""

    deals: int = 0
    amount: float = 0
    occasions: float = 0
    amount_squares: float = 0
    products: float = 0
    occasion_squares: float = 0

    def with_deal(self, amount: float, occasions: float) -> "Sample":
        return Sample(
            self.deals + 1,
            self.amount + amount,
            self.occasions + occasions,
            self.amount_squares + amount * amount,
            self.products + amount * occasions,
            self.occasion_squares + occasions * occasions,
        )

    @property
    def mean(self) -> float:
        return self.amount / self.occasions

    @property
    def variance(self) -> float:
        """The variance of one deal's mean, with each deal weighed by its occasions."""
        mean = self.mean
        scatter = self.amount_squares - 2 * mean * self.products + mean**2 * self.occasion_squares
        if scatter <= ROUNDING_NOISE * self.amount_squares:
            return 0
        return scatter * self.deals / self.occasions**2

    def interval(self) -> Interval | None:
        """Return Student's interval, or None while the deals show no spread to judge by."""
        if self.deals < 2 or not self.variance:
            return None
        reach = _students_t(self.deals - 1) * sqrt(self.variance / (self.deals - 1))
        return self.mean - reach, self.mean + reach

    def interval_within(self, lowest: float, highest: float) -> Interval:
        """Return Wilson's interval, extended to deals that fall between the extremes.

        It has some width even if every deal went the same way.
        """
        mean = self.mean
        return mean - self._reach(mean - lowest), mean + self._reach(highest - mean)

    def _reach(self, room: float) -> float:
        """Return how far unseen deals at an extreme, `room` away, could plausibly pull the mean."""
        if room <= 0:
            return 0
        weight = self.deals / Z**2 + 1
        pull = room - self.variance / room
        return min(room, (pull + sqrt(pull**2 + 4 * weight * self.variance)) / (2 * weight))


def _students_t(freedom: int) -> float:
    if freedom <= len(STUDENTS_T):
        return STUDENTS_T[freedom - 1]
    first = (Z**3 + Z) / 4
    second = (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96
    return Z + first / freedom + second / freedom**2
