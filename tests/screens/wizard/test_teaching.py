"""Tests that what a newcomer is taught holds in a real duel."""

from game.games.wizard.cards.catalog import card_set
from game.games.wizard.view import WizardOptions
from game.screens.wizard import GAME_UI
from game.screens.wizard.lesson_setup import LESSON_CARDS


def test_the_lessons_show_each_card_as_it_is_in_the_set():
    assert list(LESSON_CARDS.all) == [card_set()[card.id] for card in LESSON_CARDS.all]


def test_the_lobby_names_the_life_that_the_opening_gives():
    assert "start with 20 life. " in GAME_UI.how_to_play(WizardOptions())
    even = GAME_UI.how_to_play(WizardOptions(opening="even"))
    assert "start with 20 life, or 28 if you go second. " in even
