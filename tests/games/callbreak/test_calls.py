import pytest

from game.games.callbreak.view import Bid, Call, Called, Dealt, TrumpSettled
from game.match import events_of
from tests.games.callbreak.deals import NO_CALLS, WHOLE_SUITS, dealt, play, refusal

ALL_PASS = ("pass",) * 4


def after(*moves):
    return play(dealt(WHOLE_SUITS), *moves)


def calls(promises):
    return ["pass", *(f"trump {suit} {promise}" for promise in promises for suit in "CDHS")]


def test_five_cards_come_before_the_early_call():
    view = after().view(0)
    assert (view.phase, view.dealer, view.to_act) == ("early call", 3, (0,))
    assert (view.hand, view.hand_sizes) == (("6S", "5S", "4S", "3S", "2S"), (5, 5, 5, 5))


def test_an_early_call_promises_6_to_13_in_any_suit():
    assert after().legal(0) == calls(range(6, 14))


def test_a_call_must_top_the_promise_before_it():
    assert after("trump S 11", "pass").legal(2) == calls([12, 13])


def test_the_other_eight_cards_come_before_the_late_call():
    match = after(*ALL_PASS)
    view = match.view(1)
    assert (view.phase, view.to_act, view.hand_sizes) == ("late call", (0,), (13,) * 4)
    assert view.first_cards == ("6H", "5H", "4H", "3H", "2H")
    eight = tuple(f"{rank}H" for rank in "AKQJT987")
    assert events_of(match, 1) == (Called(3, False, None, 0), Dealt(8, eight))


def test_a_late_call_promises_10_to_13():
    assert after("trump H 6", *ALL_PASS[1:]).legal(0) == calls(range(10, 14))


def test_a_late_call_must_top_early_promises_too():
    assert after(*ALL_PASS[1:], "trump C 11").legal(0) == calls([12, 13])


def test_everyone_is_asked_even_when_only_a_pass_is_left():
    match = after("trump S 13")
    for seat in (1, 2, 3, 0, 1, 2, 3):
        assert match.legal(seat) == ["pass"]
        match.play(seat, "pass")
    assert match.legal(0) == ["bid 13"]


def test_with_no_call_spades_are_trump_and_the_first_seat_bids_and_leads():
    match = after(*NO_CALLS)
    assert events_of(match, None)[-1] == TrumpSettled("S", None)
    assert match.legal(0) == [f"bid {tricks}" for tricks in range(1, 14)]
    view = play(match, "bid 4", "bid 3", "bid 2", "bid 1").view(None)
    assert (view.phase, view.bids, view.to_act, view.call) == ("play", (4, 3, 2, 1), (0,), None)


def test_the_last_early_caller_bids_first_at_least_the_promise_and_leads():
    match = after("pass", "trump H 6", "trump D 11", "pass", *ALL_PASS)
    assert match.legal(2) == ["bid 11", "bid 12", "bid 13"]
    view = play(match, "bid 12", "bid 3", "bid 2", "bid 1").view(None)
    assert (view.trump, view.to_act) == ("D", (2,))
    assert view.bids == (2, 1, 12, 3), "Seat 1 was outbid, so its promise lapsed."


def test_after_a_late_call_only_the_last_caller_has_a_bid_and_leads():
    match = after("trump S 6", *ALL_PASS, "trump H 10", "trump D 11", "pass")
    view = match.view(None)
    assert (view.phase, view.bids, view.to_act) == ("play", (None, None, 11, None), (2,))
    assert view.call == Call(2, True, "D", 11)
    assert events_of(match, None)[1:] == (TrumpSettled("D", 2), Bid(2, 11))


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ((), "trump H 5", "Your early call must promise 6 to 13 tricks."),
        ((), "trump H 14", "Your early call must promise 6 to 13 tricks."),
        ((), "trump HS 6", "This is the early call: pass, or name a trump, as in 'trump H 6'."),
        ((), "2S", "This is the early call: pass, or name a trump, as in 'trump H 6'."),
        (("trump S 7",), "trump H 7", "7 tricks have been promised. Promise 8 or more."),
        (("trump S 13",), "trump H 13", "All 13 tricks have been promised, so you can only pass."),
        (ALL_PASS, "trump H 9", "Your late call must promise 10 to 13 tricks."),
        (NO_CALLS, "bid 0", "A bid is 1 to 13 tricks."),
        (NO_CALLS, "pass", "It is time to bid the tricks that you will win, as in 'bid 3'."),
        (("trump S 7", *NO_CALLS[1:]), "bid 6", "You promised 7 tricks, so bid 7 to 13."),
    ],
)
def test_a_refusal_says_why(before, move, reason):
    assert refusal(after(*before), move) == reason
