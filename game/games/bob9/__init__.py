"""Defines BoB9, or Black or Blue 9, a card duel in which both players move at once."""

from game.core.game import Game
from game.core.player_interfaces import five_levels
from game.games.bob9.bots.basic import EasyBot, NormalBot
from game.games.bob9.bots.strong import ExpertBot, HardBot
from game.games.bob9.rivals import RIVALS, moods
from game.games.bob9.rules import BoB9
from game.games.bob9.statistics import BoB9Statistics
from game.games.bob9.view import EVENTS, BoB9Options, BoB9View

GAME = Game(
    id="bob9",
    title="BoB9",
    rules=BoB9,
    options=BoB9Options,
    view=BoB9View,
    events=EVENTS,
    bots=five_levels(EasyBot, NormalBot, HardBot, ExpertBot),
    ratings={"random": 150, "easy": 650, "normal": 1100, "hard": 1260, "expert": 1400},
    rivals=RIVALS,
    moods=moods,
    statistics=BoB9Statistics,
)
