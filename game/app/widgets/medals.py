"""Draws the medals that a player has won from rivals, and puts a record against one into words."""

from pygame import Surface

from game.core.game import Game
from game.store import Store
from game.store.rivalries.read_totals import Medal, RivalRecord
from game.ui.graphics.sprites import sprite


def records_at(store: Store, game: Game) -> dict[str, RivalRecord]:
    return store.rivalries.against_rivals(game.id, game.rivals)


def medal_picture(medal: Medal) -> Surface:
    return sprite(f"ui/medal_{medal}")


def record_text(record: RivalRecord) -> str:
    wins, draws, losses = record.score
    if not record.score.games:
        return "Not played yet"
    return f"Won {wins}, {f'drawn {draws}, ' if draws else ''}lost {losses}"
