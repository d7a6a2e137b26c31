"""Tests the habits of BoB9's rule-of-thumb bots."""

import pytest

from game import Match, bot
from tests.games.bob9.positions import dealt, play


def choices(level, match):
    view, legal = match.view(0), match.legal(0)
    return {bot("bob9", level, seed=seed).choose(view, legal) for seed in range(40)}


def test_easy_plays_any_of_its_three_lowest_scoring_cards():
    assert choices("easy", dealt()) == {"blue1", "blue2", "blue3"}


def test_normal_plays_a_card_that_scores_far_fewer_points_than_the_rest():
    assert choices("normal", dealt(first=(2, 3, 4, 5, 6))) == {"blue1"}


def test_of_two_cards_that_score_alike_normal_keeps_the_one_that_suits_the_stack():
    match = play(dealt(), "blue2 blue6", "blue3 blue7", "blue4 blue8", "black5 blue9")
    assert match.view(0).stack == (6, 7, 8, 9)
    assert match.view(0).points("blue1") == match.view(0).points("black9") == 6
    assert choices("normal", match) == {"blue1"}


def test_with_free_choice_normal_names_the_better_board_card():
    match = dealt(first=(1, 6, 7, 8, 9), free_choice=True)
    assert choices("normal", match) == {"black1 on blue", "blue2 on blue"}


@pytest.mark.parametrize("free_choice", [False, True])
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_plays_whole_games(level, free_choice):
    match = Match("bob9", seed=1, free_choice=free_choice)
    match.run([bot("bob9", level, seed=1), bot("bob9", level, seed=2)])
    assert max(match.scores) == 5
