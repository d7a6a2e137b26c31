"""Defines Callbreak, a trick-taking game for four, with plus-minus or standard rules."""

from game.core.game import Game
from game.core.player_interfaces import five_levels
from game.games.callbreak.bots.basic import EasyBot, NormalBot, RandomBot
from game.games.callbreak.bots.strong import ExpertBot, HardBot
from game.games.callbreak.rivals import RIVALS, moods
from game.games.callbreak.rules import Callbreak
from game.games.callbreak.statistics import CallbreakStatistics
from game.games.callbreak.view import EVENTS, CallbreakOptions, CallbreakView

GAME = Game(
    id="callbreak",
    title="Callbreak",
    rules=Callbreak,
    options=CallbreakOptions,
    view=CallbreakView,
    events=EVENTS,
    bots=five_levels(EasyBot, NormalBot, HardBot, ExpertBot, random=RandomBot),
    ratings={"random": 440, "easy": 940, "normal": 1100, "hard": 1240, "expert": 1370},
    rivals=RIVALS,
    moods=moods,
    statistics=CallbreakStatistics,
)
