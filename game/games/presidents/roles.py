"""Works out what a finishing order brings: roles, points and the next round's exchange."""

from collections.abc import Sequence
from functools import cache

from game.games.presidents.view import Gift, Result, Role

POINTS: dict[Role, int] = {
    "President": 2,
    "Vice President": 1,
    "Citizen": 0,
    "Vice Ass": -1,
    "Ass": -2,
}
FEWEST_FOR_VICES = 4

EXCHANGES: dict[str, tuple[tuple[Role, Role, int, bool], ...]] = {
    "classic": (
        ("Ass", "President", 2, False),
        ("Vice Ass", "Vice President", 1, False),
        ("President", "Ass", 2, True),
        ("Vice President", "Vice Ass", 1, True),
    ),
    "fair": (
        ("Ass", "President", 1, False),
        ("President", "Ass", 1, True),
        ("Vice Ass", "Vice President", 1, True),
        ("Vice President", "Vice Ass", 1, True),
    ),
    "none": (),
}
"""Each gift in order: from whom, to whom, how many cards, and whether the giver chooses them."""


@cache
def roles_by_place(players: int) -> tuple[Role, ...]:
    """Returns the roles from first place to last."""
    if players < FEWEST_FOR_VICES:
        return ("President", "Citizen", "Ass")
    citizen: tuple[Role] = ("Citizen",)
    citizens = citizen * (players - FEWEST_FOR_VICES)
    return ("President", "Vice President", *citizens, "Vice Ass", "Ass")


def result_of(round_number: int, order: tuple[int, ...]) -> Result:
    roles = tuple(roles_by_place(len(order))[order.index(seat)] for seat in range(len(order)))
    return Result(round_number, order, roles, tuple(POINTS[role] for role in roles))


def gifts_owed(roles: Sequence[Role], exchange: str) -> tuple[Gift, ...]:
    """Returns a round's gifts in order, their cards not yet known."""
    return tuple(
        Gift(roles.index(giver), roles.index(receiver), count, chosen, cards=None)
        for giver, receiver, count, chosen in EXCHANGES[exchange]
        if giver in roles
    )
