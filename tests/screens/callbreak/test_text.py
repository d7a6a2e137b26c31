import pytest

from game import Match
from game.match import events_of
from game.screens.base import plain_text_view
from game.screens.callbreak import prompts
from game.screens.callbreak.input import CallbreakInput
from game.screens.callbreak.lessons import BIDS, TRUMPS
from game.screens.callbreak.panels import standing
from game.ui.text.draw import plain

NAMES = ("Robin", "Bolt", "Cog", "Dial")


def after(*cards):
    """Seat 0 holds QS 9S 6S 4S AH KH QH 9H 6H AC 8D 5D 3D, and leads."""
    match = Match("callbreak", seed=2, rules="standard")
    for move in (*(bid for _, bid in BIDS), *cards):
        match.play(match.to_act[0], move)
    return match


@pytest.mark.parametrize(
    ("cards", "prompt"),
    [
        ("", "Your lead: play any card."),
        ("3D TD JD QD TH", "Follow hearts and beat the ten: play a lit card."),
        ("3D TD JD QD 6D", "Follow diamonds and beat the six: play the eight."),
        ("3D TD JD QD KD", "You can't win this trick, but must follow diamonds."),
        ("AC 3C 4C 2C 3D TD JD QD 9C", "You have no clubs, so you must trump it."),
    ],
)
def test_the_prompt_says_which_duty_applies(cards, prompt):
    match = after(*cards.split())
    assert plain(prompts.card_prompt(match.view(0), match.legal(0))) == prompt


def test_a_trump_and_its_trick_are_narrated():
    match = TRUMPS.match("callbreak")
    match.play(0, "4S")
    assert plain_text_view.narration(match.view(0), events_of(match, 0), NAMES) == [
        "You trumped with the four of spades.",
        "You took the trick: 2 of 4 bid.",
    ]


def test_a_seat_panel_tells_the_call_that_stands_from_one_that_was_outbid():
    match = Match("callbreak", seed=110)
    for seat, move in enumerate(("trump H 6", "pass", "trump S 7")):
        match.play(seat, move)
    said = [standing(match.view(None), seat).text for seat in range(4)]
    assert said == ["outbid", "passed", "called spades, 7", "yet to speak"]


def test_picking_a_suit_makes_the_lowest_promise_allowed():
    picks = CallbreakInput(["pass", "trump H 8", "trump H 9", "trump S 8", "trump S 9"])
    picks.pick_suit("H")
    assert picks.move == "trump H 8"
    assert [picks.next_press(move) for move in ("trump H 8", "trump H 9", "trump S 9", "pass")] == [
        "confirm",
        "number 9",
        "suit S",
        "pass",
    ]
