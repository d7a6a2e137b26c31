from random import Random

import pytest

from game import Match
from game.match import refusal
from game.screens.presidents.input import PLAY, PresidentsInput, card_id, cards_of, ranks_of
from game.screens.presidents.lessons import LESSONS, THREES, WINNERS
from tests.games.presidents.rounds import holding, play

ROLES = LESSONS[-1]


def picked(lesson, *cards):
    return picked_in(lesson.match("presidents"), *cards)


def picked_in(match, *cards):
    (seat,) = match.to_act
    picks = PresidentsInput(match.view(seat), match.legal(seat))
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


@pytest.mark.parametrize(
    ("rules", "presses", "move"),
    [
        ("original", "9D", "9C 9D 9H"),
        ("original", "9D 9D", "9C 9H"),
        ("original", "9D 9D 9C", "9H"),
        ("original", "9D 9D 9C 9C", "9C 9H"),
        ("original", "9D 5C", "5C 5D"),
        ("original", "9D 3C", "9C 9D 9H 3C"),
        ("original", "3C", "3C"),
        ("original", "9D 2C", "2C"),
        ("common", "9D 3C", "3C 3D"),
    ],
)
def test_a_leaders_press_picks_a_whole_set_and_another_trims_it(rules, presses, move):
    match = holding("5C 5D 9C 9D 9H 3C 3D 2C 2D", "4C", "4D", rules=rules)
    picks = picked_in(match, *presses.split())
    assert (picks.move, picks.is_ready) == (move, True)


def test_the_way_to_another_rank_is_one_press_and_to_a_smaller_set_a_trim():
    picks = picked_in(holding("5C 9C 9D 9H", "4C", "4D"), "9C")
    assert (picks.next_press("5C"), picks.next_press("9C 9D")) == (card_id(0), card_id(3))


def test_by_the_common_rules_a_three_is_too_low_and_completes_no_match():
    picks = picked_in(play(holding("9C 9D 4C", "3C 3D 9H KC KD", "4D", rules="common"), "9C 9D"))
    assert picks.why_unusable("3C") == "Threes are too low to beat two nines."
    assert picks.why_unusable("9H") == "This trick takes 2 cards, and you have too few nines."


def test_a_gift_keeps_the_latest_cards_picked():
    assert picked(ROLES, "2S", "4D", "8C").move == "give 4D 8C"


@pytest.mark.parametrize("rules", ["original", "common"])
def test_from_any_pick_the_button_agrees_with_the_rules_and_any_move_is_reached(rules):
    rng, match = Random(1), Match("presidents", seed=1, players=3, decks=2, rounds=2, rules=rules)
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
