import subprocess
import sys

import pytest
from msgspec.structs import replace

from game import Match
from game.games.presidents.bots.strong import ExpertBot, HardBot
from tests.games.playing import positions
from tests.games.presidents.rounds import play, second_round, shuffle, stacked
from tests.games.presidents.test_basic_bots import choice

both_levels = pytest.mark.parametrize("name", ["hard", "expert"])
every_table = pytest.mark.parametrize(
    "options",
    [
        {"players": 3, "decks": 2},
        {"players": 4, "exchange": "fair"},
        {"players": 5, "exchange": "none"},
        {"players": 8, "decks": 1},
        {"players": 8},
        {"players": 3, "rules": "common"},
        {"players": 5, "seating": "finish"},
        {"players": 6, "rules": "common", "seating": "finish"},
    ],
    ids=str,
)

ALMOST_OUT = "4C 4D 4H 4S 5C 5D 5H 5S 9C 9D AC 2C 2D"
OTHERS = (
    "6C 6D 6H 7C 7D 7H 8C 8D 8H TC TD TH 3C",
    "JC JD JH QC QD QH KC KD KH AD AH AS 3D",
    "6S 7S 8S 9H 9S TS JS QS KS 3H 3S 2H 2S",
)
PASSES = ("pass",) * 3


def first_round(*hands, **options):
    return stacked(shuffle(hands), **options)


def two_sets_and_two_twos():
    match = first_round(ALMOST_OUT, *OTHERS, rounds=1)
    return play(match, "4C 4D 4H 4S", *PASSES, "5C 5D 5H 5S", *PASSES)


@both_levels
def test_a_sure_way_out_is_taken(name):
    match = play(two_sets_and_two_twos(), "9C 9D", "TC TD", "JC JD", "pass")
    moves = []
    while match.to_act == (0,):
        moves.append(choice(name, match))
        play(match, moves[-1])
    assert moves == ["2C", "2D", "AC"]


def test_the_president_gives_away_its_low_single_cards():
    president = "4C 5C 9C 9D 9H JC JD KC KD AC AD 3C 3D"
    assert choice("expert", second_round(president, "", "", "")) == "give 4C 5C"


@both_levels
def test_cards_that_it_cannot_see_do_not_change_its_move(name):
    one, other = first_round(ALMOST_OUT, *OTHERS), first_round(ALMOST_OUT, *OTHERS[::-1])
    for _ in range(2):
        assert one.view(1) != other.view(1)
        move = choice(name, one)
        assert move == choice(name, other)
        for twin in one, other:
            play(twin, move)
            while twin.to_act != (0,):
                play(twin, "pass")


@every_table
def test_it_plays_and_weighs_at_every_table(options):
    for match in positions("presidents", {**options, "rounds": 2}, seed=1, every=7):
        for seat in match.to_act:
            view, legal = match.view(seat), match.legal(seat)
            assert ExpertBot(1).choose(view, legal) in legal
            values = ExpertBot(1).weigh(view, legal)
            assert len(values) == len(legal)
            assert all(0 <= value <= 1 for value in values)


def test_a_sure_win_weighs_one_in_any_spelling():
    match = play(two_sets_and_two_twos(), "9C 9D", "TC TD", "JC JD", "pass")
    assert "2D" not in match.legal(0)
    assert ExpertBot(1).weigh(match.view(0), ["2C", "2D"]) == [1, 1]


def test_giving_away_the_best_cards_weighs_far_less_than_giving_the_worst():
    view = second_round("4C 5C 7C 7D 8C 9D TH JC QD KC AC 2C 2D", "", "", "").view(0)
    wise, foolish = ExpertBot(1).weigh(view, ["give 4C 5C", "give 2D 2C"])
    assert wise > foolish + 0.1


def test_passing_up_a_sure_win_weighs_less():
    match = play(two_sets_and_two_twos(), "9C 9D", "TC TD", "JC JD", "pass")
    sure, passed = ExpertBot(1).weigh(match.view(0), ["2C", "pass"])
    assert passed < sure


def test_hard_varies_its_moves_where_expert_takes_the_likeliest():
    match = Match("presidents", seed=1)
    view, legal = match.view(match.to_act[0]), match.legal(match.to_act[0])
    chances = ExpertBot().chances(view)
    assert sum(chances.values()) == pytest.approx(1)
    assert {ExpertBot(seed).choose(view, legal) for seed in range(20)} == {
        max(chances, key=chances.get)
    }
    assert len({HardBot(seed).choose(view, legal) for seed in range(20)}) > 1


def test_numpy_is_not_loaded_until_a_strong_bot_thinks():
    script = (
        "import sys; from game import Match, bot; bot('presidents', 'expert');"
        "Match('presidents', rounds=2).run([bot('presidents', 'normal')] * 4);"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_round_that_the_host_makes_the_last_is_played_as_the_last():
    last, first = (first_round(ALMOST_OUT, *OTHERS, rounds=n).view(0) for n in (1, 5))
    views, moves = (replace(first, is_last_round=True), last, first), ["AC", "9C 9D"]
    for judge in ExpertBot().chances, lambda view: ExpertBot(1).weigh(view, moves):
        called, planned, early = map(judge, views)
        assert called == planned != early
