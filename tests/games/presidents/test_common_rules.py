"""Tests `rules="common"`: threes are the lowest plain cards, and a match skips the next player."""

import pytest

from game import Match
from game.games.presidents.view import Played, Skipped, TrickWon, WentOut
from game.match import events_of
from tests.games.presidents.rounds import holding, play, refusal, second_round, shuffle, stacked
from tests.games.presidents.test_basic_bots import choice


def common(*hands):
    return holding(*hands, rules="common")


def test_threes_come_first_in_a_hand_and_stand_for_nothing_else():
    match = common("2C 9C 3C 3D", "4C", "5C")
    assert match.view(0).hand == ("3C", "3D", "9C", "2C")
    assert match.legal(0) == ["3C 3D", "3C", "9C", "2C"]
    assert refusal(match, "9C 3C") == "Play cards of one rank. No card is wild."


def test_a_four_beats_a_three_and_a_three_beats_nothing():
    match = play(common("3C 9C", "3D 4C 9D", "3H 9H"), "3C")
    assert match.view(1).top.rank == "3"
    assert match.legal(1) == ["3D", "4C", "9D", "pass"]
    play(match, "4C")
    assert refusal(match, "3H") == "That is too low: beat or match the four, play a two, or pass."


def test_a_single_two_still_wins_the_trick():
    match = play(common("AC AD 4C", "2C 4D", "4H"), "AC AD", "2C")
    assert (events_of(match, None)[-1], match.to_act) == (TrickWon(1, "two"), (1,))


def test_the_three_of_clubs_leads_the_first_round():
    order = shuffle(("4C", "", "3C", ""))
    assert stacked(order).to_act == (0,)
    match = stacked(order, rules="common")
    assert match.to_act == (2,)
    assert all("3C" in Match.from_view(match.view(1), seed).view(2).hand for seed in range(5))


def test_the_best_cards_are_twos_and_then_aces():
    ass = "3C 3D 3H 4C 4D 5C 5D 6C 6D 7C KC AC 2S"
    assert second_round("", "", "", ass, rules="common").view(0).gifts[0].cards == ("AC", "2S")


def test_a_match_skips_the_next_player_and_the_trick_goes_on():
    match = play(common("7C 4C", "7D 4D", "8C 4H", "9C 4S"), "7C", "7D")
    assert events_of(match, None) == (Played(1, ("7D",), "7"), Skipped(2))
    assert (match.to_act, match.view(None).skipped) == ((3,), 2)
    assert play(match, "9C").view(None).skipped is None
    assert play(match, "pass", "pass").to_act == (2,)


@pytest.mark.parametrize("imagined", [False, True])
def test_a_skipped_turn_counts_as_a_pass(imagined):
    match = play(stacked(shuffle(("3C 7C", "7D", "", "")), rules="common"), "7C", "7D", "pass")
    match = Match.from_view(match.view(0), seed=1) if imagined else match
    play(match, "pass")
    assert (events_of(match, None)[-1], match.to_act) == (TrickWon(1, "passes"), (1,))


def test_a_match_can_be_matched():
    match = play(common("7C 4C", "7D 4D", "8C 4H", "7H 4S"), "7C", "7D", "7H")
    assert (events_of(match, None)[-1], match.to_act) == (Skipped(0), (1,))


def test_the_skip_passes_over_a_player_who_is_out():
    match = play(common("7C 4C KC", "7D 4D", "5C", "9C 4S"), "4C", "pass", "5C", "pass", "7C", "7D")
    assert (events_of(match, None)[-1], match.to_act) == (Skipped(3), (0,))


def test_a_match_that_skips_the_only_rival_wins_the_trick():
    match = play(common("4C", "7C 4D", "7D 4H"), "4C", "7C", "7D")
    assert events_of(match, None)[1:] == (Skipped(1), TrickWon(2, "match"))
    assert match.to_act == (2,)


def test_after_a_match_that_goes_out_the_skipped_player_may_get_the_lead():
    match = play(common("7C 4C", "7D", "8C 4H"), "7C", "7D")
    assert events_of(match, None)[1:] == (WentOut(1, 1, "President"), Skipped(2))
    assert match.to_act == (0,)
    assert (play(match, "pass").to_act, match.view(None).top) == ((2,), None)


def test_a_match_that_ends_the_round_skips_nobody():
    match = play(holding("4C", "7C 4D", "7H", rules="common", rounds=1), "4C", "7C", "7H")
    assert not any(isinstance(event, Skipped) for event in events_of(match, None))
    assert (match.scores, match.view(None).skipped) == ((2, -2, 0), None)


@pytest.mark.parametrize("name", ["normal", "hard", "expert", "lowest", "highest"])
def test_a_bot_gives_its_lone_three_away(name):
    president = "3C 4C 9C 9D 9H JC JD KC KD AC AD 2C 2D"
    assert choice(name, second_round(president, "", "", "", rules="common")) == "give 3C 4C"


def test_normal_breaks_a_pair_for_a_match_only_where_that_wins_the_trick():
    hands = ("5C 4C", "5D 5H 9C KC QC", "4D 4H")
    assert choice("normal", play(holding(*hands), "5C")) == "5D"
    assert choice("normal", play(common(*hands), "5C")) == "9C"
