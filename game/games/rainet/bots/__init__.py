"""Holds Rai-Net's bots. Each decides from its seat's view alone."""

from game.games.rainet.bots.basic import EasyBot, NormalBot
from game.games.rainet.bots.strong import ExpertBot, HardBot

__all__ = ["EasyBot", "ExpertBot", "HardBot", "NormalBot"]
