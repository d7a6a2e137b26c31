"""Rai-Net's bots. Each decides from its seat's view alone."""

from game.games.rainet.bots.easy import EasyBot
from game.games.rainet.bots.normal import NormalBot

__all__ = ["EasyBot", "NormalBot"]
