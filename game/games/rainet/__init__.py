"""Defines Rai-Net Access Battlers, a board game of bluff for two."""

from game.core.game import Game
from game.core.player_interfaces import five_levels
from game.games.rainet.bots.levels import EasyBot, ExpertBot, HardBot, NormalBot
from game.games.rainet.rivals import RIVALS, moods
from game.games.rainet.rules import RaiNet, rematch_options
from game.games.rainet.statistics import RaiNetStatistics
from game.games.rainet.tells.habits import habits_shown
from game.games.rainet.view import EVENTS, RaiNetOptions, RaiNetView

GAME = Game(
    id="rainet",
    title="Rai-Net",
    rules=RaiNet,
    options=RaiNetOptions,
    view=RaiNetView,
    events=EVENTS,
    bots=five_levels(EasyBot, NormalBot, HardBot, ExpertBot),
    ratings={"random": 300, "easy": 800, "normal": 1100, "hard": 1510, "expert": 2010},
    rivals=RIVALS,
    moods=moods,
    statistics=RaiNetStatistics,
    rematch_options=rematch_options,
    habits_shown=habits_shown,
)
