"""Facedown's public API."""

from game.bots import bot
from game.core.errors import IllegalMove
from game.core.players import Player
from game.match import Match
from game.screens.terminal import console

__all__ = ["IllegalMove", "Match", "Player", "bot", "console"]
