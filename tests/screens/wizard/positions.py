"""Small positions and decks for the tests of Wizard Poker's screens."""

from game.games.wizard.cards.catalog import card_set
from game.screens.wizard.lesson_setup import Position, PositionLesson
from game.store.history import Tally

WILDFIRE = card_set().starters[0].cards
OVERGROWTH = card_set().starters[1].cards


def match_with(turn, **position):
    return PositionLesson("test", "", "", [], position=Position(turn, **position)).match("wizard")


def give_wins(monkeypatch, store, wins):
    monkeypatch.setattr(store.history, "tally", lambda game: Tally(wins=wins))
