"""What a table, which does no I/O itself, asks its host to do."""

from typing import NamedTuple

from game.core.views import View
from game.table.messages import Missed, ToGuest, Turn


class Send(NamedTuple):
    member: int
    message: ToGuest


class HangUp(NamedTuple):
    member: int


class Think(NamedTuple):
    """Ask a bot for a move. It is given the seat's view and nothing else."""

    turn: Turn
    game: str
    bot: str
    seed: str | None
    view: View
    legal: list[str]


class Keep(NamedTuple):
    """Save the table. It comes before the messages that tell of a move."""


class Owe(NamedTuple):
    """Keep a result for a guest, who may be away or may be about to lose the link."""

    player: str
    result: Missed


class Delivered(NamedTuple):
    player: str
    game_id: str


class ChangeCode(NamedTuple):
    pass


Effect = Send | HangUp | Think | Keep | Owe | Delivered | ChangeCode
