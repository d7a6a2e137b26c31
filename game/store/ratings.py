"""Skill ratings, and how a finished game moves them."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

POINTS_PER_MU = 40
BOT_SIGMA = 2.0
MU_LIMIT, SIGMA_LIMIT = 500, 25


class Rating(Struct, frozen=True, array_like=True):
    """An openskill rating. A newcomer's is the default, which shows as 1000 points."""

    mu: Annotated[float, Meta(ge=-MU_LIMIT, le=MU_LIMIT)] = 25.0
    sigma: Annotated[float, Meta(gt=0, le=SIGMA_LIMIT)] = 25 / 3

    @property
    def points(self) -> int:
        return round(self.mu * POINTS_PER_MU)


def fixed_rating(points: int) -> Rating:
    return Rating(points / POINTS_PER_MU, BOT_SIGMA)


def rate(ratings: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    # Imported here because it is slow to load. Its default model mis-ranks ties.
    from openskill.models import BradleyTerryFull

    model = BradleyTerryFull()
    teams = [[model.rating(rating.mu, rating.sigma)] for rating in ratings]
    rated = model.rate(teams, ranks=[float(place) for place in places])
    # The model takes each opponent as a whole duel, and one game of eight would move 1000 points.
    share = 1 / max(1, len(ratings) - 1)
    return [
        _towards(old, new.mu, new.sigma, share) for old, (new,) in zip(ratings, rated, strict=True)
    ]


def _towards(old: Rating, mu: float, sigma: float, share: float) -> Rating:
    """Part of the way, and within the limits that a table takes."""
    mu, sigma = old.mu + share * (mu - old.mu), old.sigma + share * (sigma - old.sigma)
    return Rating(min(max(mu, 0), MU_LIMIT), min(sigma, SIGMA_LIMIT))
