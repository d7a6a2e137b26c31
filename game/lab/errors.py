"""Defines the error that a simulation raises when a bot goes wrong."""

from typing import Any


class BotError(Exception):
    """A bot raised an error or played an illegal move. The message names the bot."""

    def __init__(self, message: str, bot: str, seat: int, record: str) -> None:
        super().__init__(message)
        self.bot = bot
        self.seat = seat
        self.record = record
        """For `Match.from_record`: the game with `seat` to move, or what the message says."""

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle the error with its fields, so that it can travel back from a worker."""
        return type(self), (str(self), self.bot, self.seat, self.record), self.__dict__
