"""Rai-Net Access Battlers: a board game of bluff for two."""

from game.core.game import Game
from game.core.players import RandomBot
from game.games.rainet.bots import EasyBot, ExpertBot, HardBot, NormalBot
from game.games.rainet.rules import RaiNet
from game.games.rainet.statistics import RaiNetStatistics
from game.games.rainet.view import EVENTS, RaiNetOptions, RaiNetView

GAME = Game(
    id="rainet",
    title="Rai-Net",
    rules=RaiNet,
    options=RaiNetOptions,
    view=RaiNetView,
    events=EVENTS,
    bots={
        "random": RandomBot,
        "easy": EasyBot,
        "normal": NormalBot,
        "hard": HardBot,
        "expert": ExpertBot,
    },
    ratings={"random": 100, "easy": 600, "normal": 1100, "hard": 1600, "expert": 1770},
    statistics=RaiNetStatistics,
)
