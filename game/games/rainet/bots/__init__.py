"""Rai-Net's bots. Each decides from its seat's view alone."""

from game.games.rainet.bots.basic import NormalBot
from game.games.rainet.bots.easy import EasyBot
from game.games.rainet.bots.strong import ExpertBot, HardBot

__all__ = ["EasyBot", "ExpertBot", "HardBot", "NormalBot"]
