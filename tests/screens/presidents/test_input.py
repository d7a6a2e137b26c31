from random import Random

import pytest

from game import Match
from game.match import refusal
from game.screens.presidents.input import PLAY, PresidentsInput, cards_of, ranks_of
from game.screens.presidents.lessons import ROLES, THREES, WINNERS


def picked(lesson, *cards):
    match = lesson.match("presidents")
    picks = PresidentsInput(match.view(0), match.legal(0))
    for card in cards:
        picks.press(picks.view.hand.index(card))
    return picks


@pytest.mark.parametrize(
    ("presses", "move", "label"),
    [
        ("", "", "Pick 2 cards"),
        ("7H", "7H 7S", "Match two sevens"),
        ("7H JH", "JC JH", "Play two jacks"),
        ("QD", "QD", "Pick 1 more"),
        ("QD 3S", "QD 3S", "Play two queens"),
        ("3S 8S", "8S 3S", "Play two eights"),
        ("3S 7H", "7H 3S", "No threes in a match"),
        ("8C 3S", "8C 8S 3S", "Put 1 back"),
        ("8C 2S", "2S", "Play a two"),
    ],
)
def test_the_button_names_the_play_on_two_sevens_or_what_is_wrong(presses, move, label):
    picks = picked(WINNERS, *presses.split())
    assert (picks.move, picks.label()) == (move, label)


def test_a_card_that_is_of_no_use_says_why():
    picks = picked(THREES)
    assert [card for card in picks.view.hand if picks.is_usable(card)] == [
        *("QD", "3S", "2C", "2S")
    ]
    assert picks.why_unusable("8C") == "Eights are too low to beat two tens."


def test_a_gift_keeps_the_latest_cards_picked():
    assert picked(ROLES, "2S", "4D", "8C").move == "give 4D 8C"


def test_from_any_pick_the_button_agrees_with_the_rules_and_any_move_is_reached():
    rng, match = Random(1), Match("presidents", seed=1, players=3, decks=2, rounds=2)
    while match.to_act:
        seat = match.to_act[0]
        view, move = match.view(seat), rng.choice(match.legal(seat))
        picks = PresidentsInput(view, match.legal(seat))
        for index in rng.choices(range(len(view.hand)), k=3):
            picks.press(index)
        assert picks.is_ready == (refusal(view, picks.move) is None)
        if move != "pass":
            for _ in range(30):
                if (press := picks.next_press(move)) != PLAY:
                    picks.press(int(press.split()[1]))
            assert ranks_of(picks.cards) == ranks_of(cards_of(move))
        match.play(seat, move)
