"""Defines Wizard Poker, a duel of creatures and spells for two."""

from game.core.game import Game
from game.core.player_interfaces import five_levels
from game.games.wizard.bots.basic import EasyBot, NormalBot
from game.games.wizard.bots.strong import ExpertBot, HardBot
from game.games.wizard.cards.catalog import edition
from game.games.wizard.cards.collection import unearned
from game.games.wizard.rivals import RIVALS, moods
from game.games.wizard.rules import WizardPoker
from game.games.wizard.statistics import WizardStatistics
from game.games.wizard.view import EVENTS, WizardOptions, WizardView

GAME = Game(
    id="wizard",
    title="Wizard Poker",
    rules=WizardPoker,
    options=WizardOptions,
    view=WizardView,
    events=EVENTS,
    bots=five_levels(EasyBot, NormalBot, HardBot, ExpertBot),
    ratings={"random": 270, "easy": 770, "normal": 1100, "hard": 1600, "expert": 1850},
    edition=edition(),
    rivals=RIVALS,
    moods=moods,
    statistics=WizardStatistics,
    unearned=unearned,
)
