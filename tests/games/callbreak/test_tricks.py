import pytest

from game.games.callbreak.view import Played, Trick, TrickWon
from game.match import events_of
from tests.games.callbreak.deals import NO_CALLS, dealt, play, refusal

HANDS = (
    "2S AH 9H 2H AD 9D 2D AC KC QC JC TC 9C",
    "AS TS 4S KH JH 8H 3H 8C 7C 6C 5C 4C 3C",
    "KS QS JS 9S 8S 7S 6S KD QD JD TD 8D 7D",
    "5S 3S QH TH 7H 6H 5H 4H 6D 5D 4D 3D 2C",
)
"""Seat 1 has no diamonds. Seat 2 has only spades and diamonds."""
TWO_WITHOUT_HEARTS = ("AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H", "KS TS", "QS JS 3S AD", "")


def after(*cards, hands=HANDS):
    return play(dealt(hands), *NO_CALLS, *["bid 1"] * 4, *cards)


def playable(*cards):
    match = after(*cards)
    return " ".join(match.legal(match.to_act[0]))


def test_the_leader_plays_any_card():
    assert playable() == "2S AH 9H 2H AC KC QC JC TC 9C AD 9D 2D"


def test_a_card_of_the_suit_led_that_would_be_winning_must_be_played():
    assert playable("9H") == "KH JH"


def test_with_no_winner_in_the_suit_led_any_of_that_suit_will_do():
    assert playable("AH") == "KH JH 8H 3H"


def test_once_a_trick_is_trumped_any_of_the_suit_led_will_do():
    assert playable("2D", "4S") == "KD QD JD TD 8D 7D"


def test_with_none_of_the_suit_led_a_trump_must_be_played():
    assert playable("2D") == "AS TS 4S"


def test_a_trump_must_be_overtrumped():
    match = after("AH", "TS", hands=TWO_WITHOUT_HEARTS)
    assert match.legal(2) == ["QS", "JS"]
    assert (
        refusal(match, "3S") == "You have no hearts, so you must beat the ten with a higher trump."
    )


def test_with_none_of_the_suit_led_and_no_winning_trump_any_card_will_do():
    match = after("AH", "KS", hands=TWO_WITHOUT_HEARTS)
    assert match.legal(2) == list(match.view(2).hand)
    assert len(match.legal(2)) == 13


def test_a_high_card_of_another_suit_does_not_win():
    match = after("2H", "KS", "AD", hands=TWO_WITHOUT_HEARTS)
    assert match.view(None).trick.winner == 1


def test_the_called_suit_is_trump_and_spades_are_not():
    match = play(dealt(HANDS), *NO_CALLS[:4], "trump C 10", *NO_CALLS[:3], "AD")
    assert match.legal(1) == ["8C", "7C", "6C", "5C", "4C", "3C"]


def test_when_trumps_are_led_a_higher_one_must_be_played():
    assert playable("2S", "TS") == "KS QS JS"


def test_the_highest_of_the_suit_led_wins_and_leads_next():
    match = after("2S", "4S", "6S", "3S")
    assert events_of(match, None) == (
        Played(3, "3S", led=False, winning=False, trumped=False),
        TrickWon(Trick(0, ("2S", "4S", "6S", "3S"), winner=2), won=1, bid=1),
    )
    view = match.view(None)
    assert (view.to_act, view.won, view.trick) == ((2,), (0, 0, 1, 0), None)


def test_a_trump_beats_the_ace_of_the_suit_led():
    match = after("AD", "4S")
    assert events_of(match, None) == (Played(1, "4S", led=False, winning=True, trumped=True),)
    assert match.view(None).trick == Trick(0, ("AD", "4S"), winner=1)
    assert play(match, "KD", "3D").view(None).won == (0, 1, 0, 0)


def test_a_player_with_one_playable_card_is_still_asked():
    assert playable("9C", "3C", "6S") == "2C"


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ((), "AS", "You don't hold the ace of spades."),
        ((), "pass", "It is time to play a card, such as 'TS' or '2H'."),
        (("9H",), "3H", "You can beat the nine of hearts, so you must."),
        (("9H",), "AS", "Hearts were led, so you must follow with one of your hearts."),
        (("2D",), "3C", "You have no diamonds, so you must play a trump: spades."),
    ],
)
def test_a_refusal_says_why(before, move, reason):
    assert refusal(after(*before), move) == reason
