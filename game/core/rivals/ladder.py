"""Says whom a player meets next on a game's ladder, and who else sits at that table."""

from collections.abc import Container, Sequence


def next_rival(ladder: Sequence[str], beaten: Container[str]) -> str:
    """Return the rival above the strongest that was beaten, or else the lowest that was not.

    Whoever has beaten them all meets the champion again.
    """
    height = max((rung + 1 for rung, name in enumerate(ladder) if name in beaten), default=0)
    unbeaten = (name for name in (*ladder[height:], *ladder) if name not in beaten)
    return next(unbeaten, ladder[-1])


def table_of(ladder: Sequence[str], rival: str, bots: int, filler: str) -> list[str]:
    """Return the bots of a rival's table: it, the rivals just below it, and then `filler`s."""
    company = [*ladder[: ladder.index(rival) + 1][::-1], *[filler] * bots][:bots]
    # The rival sits across from the player, who has the first seat.
    company.insert((bots - 1) // 2, company.pop(0))
    return company
