import pytest

from game import Match, bot
from game.games.callbreak.deal_in_play import score
from game.games.callbreak.view import SHEET_LENGTH, Answered, Result
from game.match import events_of, rules_of
from tests.games.callbreak.deals import NO_CALLS, WHOLE_SUITS, dealt, play, play_out, refusal

FIT = ("AS KS QS JS TS 9S 8S 7S 6S 5S AH KH QH", "4S JC", "3S JD", "2S JH")
"""Fit for standard Callbreak. Seat 0 wins every trick."""
NO_SPADE = ("AS KS QS JS TS 9S 8S 7S 6S 5S 2S KH QH", "4S JC", "3S JD", "AH JH")
NO_HONOUR = (FIT[0], "4S 2C 3C 4C 5C 6C 7C 8C 9C TC 2D 3D 4D", "3S JD", "2S JH")


def finished(*moves, **options):
    return play_out(play(dealt(WHOLE_SUITS, **options), *moves))


def test_a_made_bid_scores_the_bid_and_a_missed_one_loses_it():
    match = finished(*NO_CALLS, "bid 4", "bid 3", "bid 2", "bid 1")
    assert match.view(None).sheet == (
        Result(1, "S", None, bids=(4, 3, 2, 1), won=(13, 0, 0, 0), points=(4, -3, -2, -1)),
    )
    assert match.scores == (4, -3, -2, -1)


def test_an_exact_bid_is_made():
    assert finished(*NO_CALLS, "bid 13").scores == (13, -1, -1, -1)


def test_a_player_with_no_bid_scores_a_point_a_trick():
    assert finished(*NO_CALLS[:7], "trump H 10").scores == (0, 13, 0, -10)


@pytest.mark.parametrize(("won", "tenths"), [(2, -30), (3, 30), (4, 31)])
def test_standard_adds_a_tenth_for_each_extra_trick(won, tenths):
    assert score(3, won, standard=True) == tenths


def test_standard_totals_are_exact_tenths():
    match = dealt(FIT, rules="standard")
    rules_of(match).tenths[0] = 11
    assert play_out(play(match, "bid 1")).scores == (3.3, -1, -1, -1)


def test_standard_deals_thirteen_at_once_and_has_no_calls():
    view = dealt(FIT, rules="standard").view(0)
    assert (view.phase, view.trump, view.to_act, len(view.hand)) == ("bid", "S", (0,), 13)


@pytest.mark.parametrize("unfit", [NO_SPADE, NO_HONOUR])
def test_standard_deals_again_with_the_same_dealer(unfit):
    again, at_once = dealt(unfit, unfit, FIT, rules="standard"), dealt(FIT, rules="standard")
    assert [again.view(seat) for seat in range(4)] == [at_once.view(seat) for seat in range(4)]


def test_all_four_are_asked_at_once_whether_to_play_again():
    match = finished()
    assert (match.to_act, match.legal(2)) == ((0, 1, 2, 3), ["again", "stop"])
    assert refusal(match, "pass") == "The deal is over. Answer 'again' or 'stop'."
    match.play(2, "again")
    assert (match.to_act, events_of(match, 0)) == ((0, 1, 3), (Answered(2, True),))


def test_when_all_play_again_the_deal_passes_on():
    view = play(finished(), *["again"] * 4).view(None)
    assert (view.deal, view.dealer, view.to_act, view.tricks) == (2, 0, (1,), ())


def test_the_first_stop_ends_the_game():
    match = play(finished(), "again", "stop")
    assert (match.to_act, match.winners, match.view(0).phase) == ((), (0,), "over")


def test_a_tie_is_shared():
    match = dealt(WHOLE_SUITS, WHOLE_SUITS[::-1], deals=2)
    assert play_out(play_out(match)).scores == (0, -2, -2, 0)
    assert match.winners == (0, 3)


@pytest.mark.parametrize(("options", "deals"), [({"deals": 2}, 2), ({"rules": "standard"}, 5)])
def test_a_fixed_number_of_deals_has_no_question(options, deals):
    match = Match("callbreak", seed=1, **options)
    for _ in range(deals):
        assert len(match.to_act) == 1
        play_out(match)
    assert match.to_act == ()


def test_standard_asks_too_with_deals_at_0():
    assert play_out(dealt(FIT, rules="standard", deals=0)).view(0).phase == "again"


def test_with_no_person_seated_the_game_stops_after_five_deals():
    match = Match("callbreak", seed=1)
    match.run([bot("callbreak", "random", seed) for seed in range(4)])
    assert [result.deal for result in match.view(None).sheet] == [1, 2, 3, 4, 5]


def test_the_sheet_keeps_only_the_latest_deals():
    match = Match("callbreak", seed=1, deals=SHEET_LENGTH + 2)
    match.run([bot("callbreak", "random", 1)] * 4)
    assert [result.deal for result in match.view(0).sheet] == [*range(3, SHEET_LENGTH + 3)]
