from random import Random

import pytest

from game import Match, bot
from game.games.presidents.bots.forced_wins import forced_win
from tests.games.presidents.rounds import ending, play
from tests.games.presidents.test_basic_bots import choice


def found(match, **limit):
    win = forced_win(match.view(match.to_act[0]), **limit)
    return win and win.text


@pytest.mark.parametrize("name", ["normal", "hard", "expert"])
def test_a_last_two_is_played(name):
    assert choice(name, play(ending("8C 4S 5S", "2C", "4H 9H"), "8C")) == "2C"


def test_a_win_in_two_allows_for_every_answer():
    assert found(ending("QC KC", "4S 5S", "6S KS"), turns=2) == "QC"
    assert found(ending("QC KC", "4S 5S", "6S AS")) is None


def test_pairs_go_first_when_every_rival_is_on_its_last_card():
    match = ending("4C 5C 5D 6C 6D 7C 7D 8C 8D", "AS", "KS")
    assert found(match) == "8C 8D"
    assert found(match, turns=4) is None


def test_no_win_is_sure_while_a_rival_may_hold_a_last_two():
    assert found(ending("4C AC AD", "2S", "KS")) is None


def test_against_one_rival_it_sees_past_a_lost_lead():
    assert found(ending("5C 9C KC", "", "4S 6S 7S 2S")) is not None


def test_against_one_rival_it_spends_a_two_where_a_match_would_lose():
    match = play(ending("5C 5H", "4S 5D 5S 2C", ""), "5C")
    assert choice("expert", match) == "2C"


def test_against_one_rival_it_passes_where_a_free_match_would_lose():
    match = play(ending("JH 6C 7D", "5C 5H 6S 7C JS", ""), "JH")
    assert choice("expert", match) == "pass"


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"players": 3, "rules": "common"},
        {"players": 6, "seating": "finish", "exchange": "fair"},
    ],
    ids=str,
)
def test_a_win_that_it_finds_holds_whatever_the_rivals_hold_and_do(options):
    match, rng = Match("presidents", seed=3, rounds=3, **options), Random(3)
    normal, wins = bot("presidents", "normal"), 0
    while match.to_act:
        (seat,) = match.to_act
        view = match.view(seat)
        if found(match):
            wins += 1
            for seed in range(3):
                guess = Match.from_view(view, seed)
                while (now := guess.view(None)).out == view.out and now.round == view.round:
                    (turn,) = guess.to_act
                    guess.play(
                        turn, found(guess) if turn == seat else rng.choice(guess.legal(turn))
                    )
                order = now.out if now.round == view.round else now.sheet[-1].order
                assert order[len(view.out)] == seat
        match.play(seat, normal.choose(view, match.legal(seat)))
    assert wins > 5
