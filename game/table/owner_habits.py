"""Keeps the habits that this computer's owner has shown in finished games."""

from collections.abc import Sequence

import msgspec

from game.core.game import Game
from game.core.habits import Habit, Habits, with_game
from game.core.rivals.cast import CAST
from game.match import Match
from game.store import Store
from game.table.protocol.snapshot import Seat

KIND, NAME = "habits", "owner"


def stored_habits(store: Store, game: str) -> Habits:
    text = store.documents.of(game, KIND).get(NAME, "{}")
    try:
        return msgspec.json.decode(text, type=dict[str, Habit])
    except msgspec.DecodeError:  # Damaged. They are learned again in a few games.
        return {}


def remembered_by(store: Store, game: str, bot: str, seats: Sequence[Seat]) -> Habits:
    """Returns what a bot at this computer's own table may know of the people there.

    That is nothing, unless it is a rival who remembers and the owner is the only person.
    """
    people = [seat.person.id for seat in seats if seat.person]
    if bot in CAST and CAST[bot].reminder and people == [store.settings.now.player_id]:
        return stored_habits(store, game)
    return {}


def note_habits(store: Store, game: Game, record: str, seat: int) -> None:
    """Adds what a finished game shows to a spectator of how the owner played it."""
    if game.habits_shown and record:
        seen = list(game.habits_shown(Match.from_record(record).view(None), seat))
        if seen:
            habits = with_game(stored_habits(store, game.id), seen)
            store.documents.keep(game.id, KIND, NAME, msgspec.json.encode(habits).decode())
