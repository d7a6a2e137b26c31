"""Defines what a `Table`, which does no I/O itself, asks its `TableServer` to do."""

from typing import NamedTuple

from game.core.views import View
from game.table.protocol.messages import GameOver, Owed, ToGuest, Turn


class Send(NamedTuple):
    """Send a message to one member."""

    member: int
    message: ToGuest


class HangUp(NamedTuple):
    """Close a member's channel."""

    member: int


class AskBot(NamedTuple):
    """Ask a bot for a move. It is given the seat's view and nothing else."""

    turn: Turn
    game: str
    bot: str
    seed: str | None
    view: View
    legal: list[str]


class TellBot(NamedTuple):
    """Show a bot its seat's view of the game that has just ended."""

    game: str
    bot: str
    view: View


class RestartBots(NamedTuple):
    """End the bots' process, in which one has hung, and forget what they were asked."""


class Save(NamedTuple):
    """Save the table. It comes before the messages that tell of a move."""


class Scrub(NamedTuple):
    """Erase what the database still holds of a save that has just been encrypted."""


class DeleteSave(NamedTuple):
    """Delete the table's save."""


class CountLoss(NamedTuple):
    """Store the host's loss of a rated game that has not ended. It comes before the save."""

    over: GameOver


class HoldResult(NamedTuple):
    """Keep a result for a guest, who may be away or may be about to lose the link."""

    player: str
    public_key: str
    result: Owed


class ReleaseResult(NamedTuple):
    """Delete a result that was held for a guest, who has now stored it."""

    player: str
    public_key: str
    game_id: str


class ChangeCode(NamedTuple):
    """Draw a new code for the table."""


Command = (
    Send
    | HangUp
    | AskBot
    | TellBot
    | RestartBots
    | Save
    | Scrub
    | DeleteSave
    | CountLoss
    | HoldResult
    | ReleaseResult
    | ChangeCode
)
