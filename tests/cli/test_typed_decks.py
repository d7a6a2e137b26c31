"""Tests that a deck typed card by card uses only cards that the player has earned."""

import pytest

from game.games.wizard.cards.deck_move import Bring
from game.store.history import History, Tally
from tests.screens.wizard.positions import WILDFIRE

WITH_A_CANDLE = str(Bring((*WILDFIRE[1:], "candle"))).upper()
SOLO = "play wizard --text --seed 1 --bots mine:First"


@pytest.fixture
def win(monkeypatch):
    return lambda times: monkeypatch.setattr(History, "tally", lambda *_: Tally(wins=times))


@pytest.mark.parametrize(
    ("wins", "option", "brought"), [(0, "", False), (1, "", True), (0, "-o all_cards=on", True)]
)
def test_a_card_needs_its_win_or_the_option(run, win, wins, option, brought):
    win(wins)
    shown = run(f"{SOLO} {option}", WITH_A_CANDLE, "quit").out
    assert ("You have not earned Candle yet." not in shown) is brought
    assert ("Your hand" in shown) is brought


def test_after_a_refusal_another_deck_can_be_brought(run):
    assert "Your hand" in run(SOLO, WITH_A_CANDLE, str(Bring(WILDFIRE)), "quit").out
