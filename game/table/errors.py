"""Puts whatever stopped a table into one line for the player."""

from game.core.errors import BadRecord
from game.store.log import report
from game.table.server.game_runner import BotFailed
from game.table.server.seating import Refusal
from net.errors import NetError


def explain(error: BaseException) -> str:
    if isinstance(error, BotFailed | NetError | Refusal | BadRecord):
        return str(error)
    return report(error)
