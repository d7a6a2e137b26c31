"""Tests how BoB9's loosened bots err."""

import pytest

from game import Match, bot
from tests.games.bob9.positions import dealt, play


def chances(level, match):
    return bot("bob9", level, seed=1).chances(match.view(0), 0)


def test_easy_likes_the_fewest_points_and_normal_likes_them_more():
    easy, normal = (chances(level, dealt()) for level in ("easy", "normal"))
    assert sum(easy.values()) == pytest.approx(1)
    low_cards = ("blue1", "blue2", "blue3", "blue4")
    assert 0.6 < sum(map(easy.get, low_cards)) < 0.95 < sum(map(normal.get, low_cards))


def test_of_two_cards_that_score_alike_normal_keeps_the_one_that_suits_the_stack():
    match = play(dealt(), "blue4 blue6", "black5 blue7", "blue3 blue8", "black6 black5")
    assert match.view(0).stack == (6, 7, 8, 9)
    assert match.view(0).points("blue1") == match.view(0).points("black9") == 6
    drawn = chances("normal", match)
    assert drawn["blue1"] > drawn["black9"]


def test_hard_plays_some_turns_as_expert_and_the_others_as_normal():
    match = dealt(free_choice=True)  # Here `normal` has no colours to guess.
    drawn = [bot("bob9", "hard", seed=seed).chances(match.view(0), 0) for seed in range(10)]
    kinds = [chances("expert", match), chances("normal", match)]
    assert {kinds.index(each) for each in drawn} == {0, 1}


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
def test_with_free_choice_a_card_always_goes_with_its_better_board_card(level):
    match = dealt(first=(1, 6, 7, 8, 9), free_choice=True)
    view = match.view(0)
    for move in chances(level, match):
        card = move.split()[0]
        assert view.points(move) == min(view.points(f"{card} on {on}") for on in ("black", "blue"))


@pytest.mark.parametrize("free_choice", [False, True])
@pytest.mark.parametrize("levels", [("easy", "normal"), ("hard", "expert")])
def test_the_bots_play_whole_games_with_extras(levels, free_choice):
    match = Match("bob9", seed=1, sets_to_win=3, free_choice=free_choice)
    match.run([bot("bob9", level, seed=1) for level in levels])
    assert max(match.scores) == 3
