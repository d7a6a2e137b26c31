import pytest

from game.games.presidents.bots.strong import ExpertBot
from tests.games.presidents.rounds import ending, play, second_round
from tools.benchmarks.presidents_blunders import TABLES, blunders, count

RIVAL = "4H 6H 7H AH"


@pytest.mark.parametrize(
    ("lead", "hand", "wise", "foolish", "kind"),
    [
        ("8C", "2C", "2C", "pass", "did not go out"),
        ("8C", "5C 2C", "2C", "pass", "missed a forced win in two"),
        ("8C", "5C 2C 2D", "2C", "pass", "missed a run of twos or a match to go out"),
        ("8C", "5C 8D 9C", "8D", "pass", "passed on a free match"),
        ("8C", "5C 8D 9C TC 2C", "8D", "2C", "spent a two where a match won"),
        ("8C 8D", "5C 6C 9C 9D 3C", "9C 9D", "9C 3C", "used a three for a card that it kept"),
    ],
)
def test_a_blunder_is_named_and_the_right_move_is_not(lead, hand, wise, foolish, kind):
    match = play(ending(f"{lead} 4S 5S", hand, RIVAL), lead)
    assert list(blunders(match, wise)) == []
    assert list(blunders(match, foolish)) == [kind]


def test_blunders_on_lead_and_in_the_exchange_are_named():
    assert list(blunders(ending("5C 6C 7C 2C", "4S", RIVAL), "2C")) == ["led a two for nothing"]
    duel = ending("4C KC AC", "", "9S")
    assert list(blunders(duel, "KC")) == []
    assert list(blunders(duel, "4C")) == ["threw away a won ending against one rival"]
    president = second_round("4C 2D", "", "", "")
    assert list(blunders(president, "give 4C 2D")) == ["gave away a two or a wild three"]


def test_waste_is_excused_only_where_nothing_else_beats_the_last_rival():
    needed = play(ending("JH 6C 7D", "5C 5H 6S 7C JS", ""), "JH")
    assert list(blunders(needed, "pass")) == []
    assert list(blunders(needed, "JS")) == ["threw away a won ending against one rival"]
    needless = play(ending("JH 4C 4D 5S", "JS QC KC AC", ""), "JH")
    assert list(blunders(needless, "pass")) == [
        "threw away a won ending against one rival",
        "passed on a free match",
    ]


def test_expert_makes_none_in_a_few_deals():
    found, choices, _ = count(ExpertBot, deals=10, seed=0, tables=[{}, TABLES[0]])
    assert (found, choices > 200) == ({}, True)
