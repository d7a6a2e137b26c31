"""Facedown's public API."""

from game.bots import bot
from game.core.errors import IllegalMove
from game.core.players import Player
from game.lab.faults import BotError
from game.lab.simulation import simulate
from game.match import Match
from game.screens.terminal import console

__all__ = ["BotError", "IllegalMove", "Match", "Player", "bot", "console", "simulate"]
