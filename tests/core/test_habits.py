import pytest

from game.core.habits import Habit, strongest, with_game


def after(*games):
    habits = {}
    for seen in games:
        habits = with_game(habits, seen)
    return habits


def test_a_game_adds_its_occasions_and_fades_the_older_ones():
    habits = after([("shield", True), ("shield", False)], [("shield", True)])
    assert habits["shield"] == pytest.approx(Habit(times=1.95, occasions=2.9))


def test_a_habit_is_mentioned_once_it_is_clear_and_has_been_seen_four_times():
    game = [("always", True), ("even", True), ("even", False)]
    assert strongest(after(*[game] * 3)) == []
    assert strongest(after(*[game] * 4)) == ["always"]


def test_the_habit_with_more_evidence_comes_first():
    assert strongest({"some": Habit(0, 4), "much": Habit(19, 20)}) == ["much", "some"]


def test_a_habit_can_be_broken():
    old, new = [[("shield", True)]] * 100, [[("shield", False)]] * 10
    assert strongest(after(*old, *new)) == []
