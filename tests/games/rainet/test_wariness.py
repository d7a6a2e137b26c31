"""What the network makes of a player who holds three viruses, and will not risk a fourth."""

import numpy as np
import pytest

from game import bot
from game.games.rainet.bots.levels import TRAINED
from game.games.rainet.bots.network import lookahead
from game.games.rainet.bots.network.assessment import network_in
from game.games.rainet.bots.network.layout import WARINESS, Habit
from game.games.rainet.bots.network.match_point import is_last_chance
from game.games.rainet.bots.network.observation import observe, secrets_of
from game.games.rainet.bots.network.replay import Replay
from game.games.rainet.bots.network.transformer import softmax
from game.games.rainet.moves import read_move
from tests.games.rainet.positions import ENEMY_HAS_THREE_LINKS, THREE_VIRUSES, match_with

ENEMY_HAS_THREE_VIRUSES = "h8-h1 h1-g1 g1-f1 f1-h8"
ENEMY_HAS_TWO_VIRUSES = "h8-h1 h1-g1 g1-h8"


def offered(turns, stack=ENEMY_HAS_THREE_VIRUSES, **more):
    """Our link stands beside the enemy's card on a8, while both sides move other cards."""
    match = match_with(stack, "a1-a7", **more)
    for turn in range(turns):
        ours, theirs = (("b1-b2", "h8-h7"), ("b2-b1", "h7-h8"))[turn % 2]
        match.play(0, ours)
        match.play(1, theirs)
    return match


def record(match, habit):
    return Replay(match.view(0)).game.habits[0, :, habit].tolist()


def assessed(match):
    return bot("rainet", "hard").assess(match.view(0))


def test_a_card_records_each_gamble_on_it_that_is_refused_or_risked():
    match = offered(turns=3)
    assert record(match, Habit.REFUSED) == [3] + [0] * 15
    assert not any(record(match, Habit.RISKED))
    match.play(0, "c1-c2")
    match.play(1, "a8-a7")
    assert record(match, Habit.REFUSED) == [3] + [0] * 15
    assert record(match, Habit.RISKED) == [1] + [0] * 15


def test_a_third_virus_is_no_gamble():
    assert not any(record(offered(turns=3, stack=ENEMY_HAS_TWO_VIRUSES), Habit.REFUSED))


@pytest.mark.parametrize("check", ["check a7", "check e2"], ids=["the card", "the last virus"])
def test_a_capture_is_no_gamble_after_the_turn_that_shows_it_safe(check):
    assert record(offered(turns=3, theirs=[check]), Habit.REFUSED) == [1] + [0] * 15


def test_an_enemy_who_refuses_gambles_is_taken_to_be_wary():
    assert assessed(match_with()).enemy_is_wary == pytest.approx(0.5, abs=0.15)
    at_first, soon, later = (assessed(offered(turns)).enemy_is_wary for turns in (0, 4, 16))
    assert at_first + 0.1 < soon < later


def test_a_wary_side_gambles_less_and_the_other_is_not_told():
    replay = Replay(match_with(THREE_VIRUSES, "h1-a7").view(0))

    def chance_of_the_capture(*wariness):
        game = replay.game._replace(wariness=np.array([wariness]))
        logits = network_in(TRAINED)(observe(game), secrets_of(game)).logits
        return softmax(logits)[0, replay.number(read_move("a7-a8"))]

    most = max(WARINESS)
    assert chance_of_the_capture(most, 0) < chance_of_the_capture(0, 0) / 5
    assert chance_of_the_capture(0, most) == chance_of_the_capture(0, 0)


def test_a_lookahead_meets_a_wary_enemy_as_often_as_it_expects_one():
    found = assessed(offered(turns=4))
    own, enemy = lookahead.guessed(found, 100, np.random.default_rng(1)).wariness.T
    assert (enemy > 0).mean() == pytest.approx(found.enemy_is_wary, abs=0.01)
    assert not own.any()


@pytest.mark.parametrize(
    ("journeys", "theirs", "is_so"),
    [
        (f"{ENEMY_HAS_THREE_LINKS} d2-a3 d7-d2", [], True),
        (f"{ENEMY_HAS_THREE_LINKS} d7-d3", [], False),
        (f"{ENEMY_HAS_THREE_LINKS} d7-d3", ["boost d3"], True),
        ("a8-srv b8-srv d2-a3 d7-d2", [], False),
    ],
)
def test_the_last_chance_is_when_the_last_link_may_be_a_move_from_an_exit(journeys, theirs, is_so):
    game = Replay(match_with(journeys, theirs=theirs).view(0)).game
    assert is_last_chance(game).tolist() == [is_so]
