"""Skill ratings, and how a finished game moves them."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

POINTS_PER_MU = 40
BOT_SIGMA = 2.0


class Rating(Struct, frozen=True, array_like=True):
    """An openskill rating. A newcomer's is the default, which shows as 1000 points."""

    mu: Annotated[float, Meta(ge=-500, le=500)] = 25.0
    sigma: Annotated[float, Meta(gt=0, le=25)] = 25 / 3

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
    return [Rating(player.mu, player.sigma) for (player,) in rated]
