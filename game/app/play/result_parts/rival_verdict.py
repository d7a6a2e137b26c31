"""Works out what a finished game means for its rival: a mood, a last word, and perhaps a medal."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.app.widgets.medals import records_at
from game.core.game import Game
from game.core.rivals.cast import CAST, MOODS, Mood, Occasion
from game.store import Store
from game.store.history import Standing
from game.store.rivalries.read_totals import Medal


class RivalVerdict(NamedTuple):
    """Describes the result for the strongest rival at the table."""

    seat: int
    name: str
    mood: Mood
    line: str
    medal: Medal | None
    """The one that this game has earned, if the player did not have it."""
    opens_next: bool
    """Whether the player has beaten it, and has someone else still to beat."""


def rival_verdict(
    store: Store, game: Game, standings: Sequence[Standing], own_seat: int | None, deal_id: str
) -> RivalVerdict | None:
    """Return None for a table without rivals. The line follows from the deal, and so stays put."""
    bots = [standing.bot for standing in standings]
    name = next((name for name in reversed(list(game.rivals)) if name in bots), None)
    if name is None:
        return None
    seat = bots.index(name)
    place, own = standings[seat].place, None if own_seat is None else standings[own_seat]
    is_level = all(standing.place == 1 for standing in standings)
    occasion: Occasion = "drew" if is_level else "won" if place == 1 else "lost"
    if occasion == "lost" and not (own and own.place == 1):
        occasion = "drew"  # Its words of defeat are for whoever won.
    is_solo = own is not None and bots.count(None) == 1
    medal: Medal | None = None
    opens_next = False
    if own and is_solo and own.place == 1 < place and (own.practice or own.rating is not None):
        records = records_at(store, game)
        record, opens_next = records[name], not all(each.medal for each in records.values())
        if own.practice and (record.rated_wins, record.practice_wins) == (0, 1):
            medal = "silver"
        elif not own.practice and record.rated_wins == 1:
            medal = "gold"
    line = Random(deal_id).choice(CAST[name].lines[occasion])
    return RivalVerdict(seat, name, MOODS[occasion], line, medal, opens_next)
