import pytest

from game.games.presidents.bots.dominated_moves import sensible_moves
from tests.games.presidents.rounds import ending, play, second_round


def left_out(match):
    seat = match.to_act[0]
    sensible = [move.text for move in sensible_moves(match.view(seat))]
    return [move for move in match.legal(seat) if move not in sensible]


def facing(lead, hand, **options):
    return play(ending(f"{lead} 4S", hand, "4H", **options), lead)


def test_a_three_does_not_stand_in_for_a_card_that_is_kept_unless_it_is_an_ace():
    assert left_out(facing("5C 5D", "9C 9D AC AD 3C")) == ["9C 3C"]


def test_a_two_is_led_only_on_the_way_out():
    assert left_out(ending("5C 6C 2C", "4S", "4H")) == ["2C"]
    assert left_out(ending("5C 5D 2C", "4S", "4H")) == []


@pytest.mark.parametrize(
    ("hand", "rules", "wasteful"),
    [
        ("5C 8D KC 2C", "original", ["2C", "pass"]),
        ("5C 8D 8H KC 2C", "original", ["2C"]),
        ("5C 9D KC 2C", "original", []),
        ("5C 8D KC 2C", "common", []),
    ],
)
def test_a_match_that_wins_the_trick_betters_a_two_and_a_pass(hand, rules, wasteful):
    assert left_out(facing("8C", hand, rules=rules)) == wasteful


@pytest.mark.parametrize(("rules", "kept"), [("original", {"2", "3"}), ("common", {"2"})])
def test_the_best_cards_are_not_given_away(rules, kept):
    match = second_round("4C 5C 7C 7D 8C 9D TH JC QD KC AC 3C 2D", "", "", "", rules=rules)
    gifts = [gift for gift in match.legal(0) if kept & {card[0] for card in gift.split()}]
    assert left_out(match) == gifts != []
