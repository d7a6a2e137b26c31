"""Defines Presidents, a game for three to eight who race to shed their cards."""

from game.core.game import Game
from game.core.player_interfaces import five_levels
from game.games.presidents.bots.baselines import Highest, Hoarder, Lowest, Spender
from game.games.presidents.bots.basic import EasyBot, NormalBot
from game.games.presidents.bots.strong import ExpertBot, HardBot
from game.games.presidents.rivals import RIVALS, moods
from game.games.presidents.rules import Presidents
from game.games.presidents.statistics import PresidentsStatistics
from game.games.presidents.view import EVENTS, PresidentsOptions, PresidentsView

GAME = Game(
    id="presidents",
    title="Presidents",
    rules=Presidents,
    options=PresidentsOptions,
    view=PresidentsView,
    events=EVENTS,
    bots={
        **five_levels(EasyBot, NormalBot, HardBot, ExpertBot),
        "lowest": Lowest,
        "highest": Highest,
        "spender": Spender,
        "hoarder": Hoarder,
    },
    ratings={"random": 270, "easy": 770, "normal": 1100, "hard": 1340, "expert": 1420},
    rivals=RIVALS,
    moods=moods,
    statistics=PresidentsStatistics,
)
