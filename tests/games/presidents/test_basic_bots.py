import pytest

from game import bot
from game.games import GAMES
from tests.games.presidents.rounds import holding, play, second_round
from tests.games.presidents.test_rounds import HANDS


def choice(name, match):
    seat = match.to_act[0]
    return bot("presidents", name, seed=2).choose(match.view(seat), match.legal(seat))


def facing(lead, hand):
    return play(holding(f"{lead} 4S", hand, "4H"), lead)


def test_the_habits_are_listed_after_the_levels():
    assert list(GAMES["presidents"].bots)[-4:] == ["lowest", "highest", "spender", "hoarder"]


@pytest.mark.parametrize(
    ("name", "lead", "with_a_two", "without", "only_a_two"),
    [
        ("lowest", "5C 5D", "9C", "9C", "2C"),
        ("highest", "2C", "2C", "KC", "2C"),
        ("spender", "2C", "2C", "9C", "2C"),
        ("hoarder", "5C 5D", "9C", "9C", "pass"),
    ],
)
def test_each_habit_is_kept(name, lead, with_a_two, without, only_a_two):
    assert choice(name, holding("5C 5D KC 3C 2C", "4C", "4D")) == lead
    assert choice(name, facing("8C", "5C 9C KC 2C")) == with_a_two
    assert choice(name, facing("8C", "5C 9C KC")) == without
    assert choice(name, facing("8C", "5C 2C")) == only_a_two
    assert choice(name, facing("8C", "5C")) == "pass"
    assert choice(name, second_round(*HANDS)) == "give 4C 4D"


def test_a_hoarder_leads_a_two_when_it_must():
    assert choice("hoarder", holding("2C 2D", "4C", "4D")) == "2C"


def test_normal_keeps_a_set_whole_where_easy_breaks_it():
    match = facing("5C", "4D 6C 6D 6H 7C")
    assert (choice("normal", match), choice("easy", match)) == ("7C", "6C")


def test_normal_goes_out_through_its_two():
    assert choice("normal", facing("8C", "5C 5D 3C 2C")) == "2C"


def test_normal_keeps_its_two_and_its_three_until_it_has_few_sets():
    assert choice("normal", facing("KC", "5C 6C 7C 8C 9C 3C 2C")) == "pass"
    assert choice("normal", facing("KC", "5C 6C 7C 2C")) == "2C"
    assert choice("normal", facing("8C 8D", "5C 6C 9C 3C")) == "9C 3C"


def test_normal_gives_away_low_single_cards():
    president = "4C 4D 4H 5C 6C 9C 9D KC KD AC AD 3C 3D"
    assert choice("normal", second_round(president, "", "", "")) == "give 5C 6C"
