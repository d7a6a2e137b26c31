"""Defines what can go wrong at a table, and puts any error into one line for the player."""

import msgspec

from game.core.errors import BadRecord
from game.store.log import report
from net.errors import BadPeer, NetError

PROTOCOL_ERROR = "The host sent something that makes no sense, so the game was stopped."
UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)
"""What decoding a damaged save raises."""


class RequestRefused(Exception):
    """The table declines a request. The text tells the sender why."""


class BotFailed(Exception):
    """A bot gave no legal move. The text may name a secret card, so it is for the host alone."""


class ProtocolError(BadPeer):
    """The table sent something that makes no sense, so a new link would not help."""

    advice = PROTOCOL_ERROR


class TableGone(NetError):
    """A table vanished between games, when nothing of it is saved."""

    advice = "That table is gone. If its host has opened a new one, join that with its code."


def explain(error: BaseException) -> str:
    if isinstance(error, BotFailed | NetError | RequestRefused | BadRecord):
        return str(error)
    return report(error)
