import pytest

from game import bot
from game.games import GAMES
from tests.games.callbreak.deals import NO_CALLS, WHOLE_SUITS, dealt, play, play_out
from tests.games.callbreak.test_tricks import after

both_levels = pytest.mark.parametrize("name", ["easy", "normal"])


def choice(name, match, seed=1):
    seat = match.to_act[0]
    return bot("callbreak", name, seed).choose(match.view(seat), match.legal(seat))


@pytest.mark.parametrize("name", GAMES["callbreak"].bots)
def test_bots_always_play_again(name):
    match = play_out(dealt(WHOLE_SUITS))
    assert {choice(name, match, seed) for seed in range(20)} == {"again"}


@both_levels
def test_five_top_cards_of_a_suit_are_worth_an_early_call(name):
    assert choice(name, dealt(("AH KH QH JH TH", "", "", ""))) == "trump H 6"


@both_levels
def test_a_plain_hand_passes(name):
    assert choice(name, dealt(("AH 9H 4C 7D QS", "", "", ""))) == "pass"


@both_levels
def test_a_bot_does_not_outbid_what_it_cannot_make(name):
    assert choice(name, play(dealt(("", "AH KH QH JH TH", "", "")), "trump C 9")) == "pass"


@both_levels
def test_a_whole_suit_is_worth_a_late_call(name):
    match = play(dealt(WHOLE_SUITS), *NO_CALLS[:5])
    assert choice(name, match) == {"easy": "trump H 12", "normal": "trump H 13"}[name]


def test_normal_trumps_as_cheaply_as_it_can():
    assert choice("normal", after("2D")) == "4S"


def test_normal_plays_its_lowest_card_under_an_ace():
    assert choice("normal", after("AH")) == "3H"
