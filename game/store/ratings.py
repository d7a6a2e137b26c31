"""Defines skill ratings, and how a finished game moves them."""

from collections.abc import Sequence
from statistics import fmean
from typing import Annotated

from msgspec import Meta, Struct

POINTS_PER_MU = 40
BOT_SIGMA = 2.0
NEW_SIGMA = 4.5
"""The most uncertain that a rating is taken to be. With more, even an expected loss costs dear."""
SETTLED_SIGMA = 3.75
MU_LIMIT, SIGMA_LIMIT = 500, 25


class Rating(Struct, frozen=True, array_like=True):
    """Represents an openskill rating. A newcomer's is the default, which shows as 1000 points."""

    mu: Annotated[float, Meta(ge=-MU_LIMIT, le=MU_LIMIT)] = 25.0
    sigma: Annotated[float, Meta(gt=0, le=SIGMA_LIMIT)] = NEW_SIGMA

    @property
    def points(self) -> int:
        return round(self.mu * POINTS_PER_MU)

    @property
    def provisional(self) -> bool:
        """Whether it still rests on too few games to be trusted."""
        return self.sigma > SETTLED_SIGMA

    @property
    def shown(self) -> str:
        return marked(self.points, self.provisional)


def marked(points: int, provisional: bool) -> str:
    """Return the points as a player sees them, with a question mark while they are provisional."""
    return f"{points}?" if provisional else str(points)


def fixed_rating(points: int) -> Rating:
    return Rating(points / POINTS_PER_MU, BOT_SIGMA)


def rating_after_games(points: int, games: int) -> Rating:
    """Return a rating of so many points, as certain as that many close games would have made it."""
    rating = Rating(points / POINTS_PER_MU)
    for _ in range(games):
        rating = _after_duel(rating, fixed_rating(points), 1, 1)
    return rating


def rate(ratings: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """Move each rating by the mean of its duels with the others, so a full table counts as one."""
    seats = list(zip(ratings, places, strict=True))
    moved = []
    for seat, (own, place) in enumerate(seats):
        others = seats[:seat] + seats[seat + 1 :]
        duels = [_after_duel(own, other, place, their_place) for other, their_place in others]
        after = _mean(duels or [own])
        moved.append(Rating(min(max(after.mu, 0), MU_LIMIT), after.sigma))
    return moved


def _after_duel(own: Rating, other: Rating, place: int, their_place: int) -> Rating:
    if place == their_place:
        # Half a win and half a loss. openskill's releases disagree about ties, so it is given none.
        return _mean([_after_duel(own, other, 1, 2), _after_duel(own, other, 2, 1)])
    from openskill.models import BradleyTerryFull  # Imported here because it is slow to load.

    model = BradleyTerryFull()
    teams = [[model.rating(rating.mu, min(rating.sigma, NEW_SIGMA))] for rating in (own, other)]
    (after,), _ = model.rate(teams, ranks=[float(place), float(their_place)])
    return Rating(after.mu, after.sigma)


def _mean(ratings: Sequence[Rating]) -> Rating:
    return Rating(fmean(each.mu for each in ratings), fmean(each.sigma for each in ratings))
