"""Tests how a reason is picked from a move's facts, and which moves a review lists."""

import pytest

from game import Match, coach
from game.coach import NO_REASON, ONLY_MOVE, Coach, Fact, contrast, hint
from game.review import Verdict, losing_move, mistakes

VIEW = Match("bob9", seed=1).view(0)
GAINS, RISKS = Fact("gains", 10, "gains"), Fact("risks", -20, "risks")


class Listed(Coach):
    def __init__(self, **facts):
        self.listed = facts

    def facts(self, view, move):
        return self.listed.get(move, ())


@pytest.mark.parametrize(
    ("facts", "legal", "words"),
    [
        ({"a": [GAINS]}, "abc", "Play a: it gains."),
        ({"a": [GAINS], "b": [RISKS]}, "abc", "Play a, since b risks."),
        ({"a": [GAINS], "b": [GAINS], "c": [GAINS]}, "abc", f"Play a. {NO_REASON}"),
        ({"a": [RISKS], "b": [RISKS]}, "abc", f"Play a. {NO_REASON}"),
        ({"c": [RISKS]}, "abc", f"Play a. {NO_REASON}"),
        ({"a": [GAINS]}, "a", f"Play a. {ONLY_MOVE}"),
    ],
)
def test_a_hint_gives_only_a_fact_that_sets_its_move_apart(monkeypatch, facts, legal, words):
    monkeypatch.setattr(coach, "_tempting", lambda view, legal: "b")
    assert hint(Listed(**facts), VIEW, list(legal), "a") == words


def test_a_mistake_is_not_put_down_to_a_small_fact_when_the_larger_ones_point_the_other_way():
    small = Fact("small", 2, "helps")
    assert contrast(Listed(better=[small]), VIEW, "played", "better") == ("better", small)
    assert contrast(Listed(better=[small], played=[GAINS]), VIEW, "played", "better") is None


def verdicts(*moves):
    """Each move is its prospects and its cost, and then True if it was fatal."""
    return [
        Verdict(
            2 * n, "a", "b" if cost else "a", chance, cost, f"Turn {n}", ("a", "b"), "", any(fatal)
        )
        for n, (chance, cost, *fatal) in enumerate(moves)
    ]


@pytest.mark.parametrize(
    ("moves", "last_step", "losing"),
    [
        ([(0.3, 0.3), (0.6, 0), (0.1, 0.4), (0.05, 0)], 9, 2),
        ([(0.1, 0.5), (0.02, 0), (0, 0.02, True)], 5, 2),
        ([(0.5, 0), (0.1, 0, True)], 2, 1),
        ([(0.1, 0.5), (0, 0, True)], 3, 0),
        ([(0.7, 0), (0.1, 0), (0, 0)], 9, 0),
        ([(0.3, 0), (0.2, 0), (0.1, 0), (0, 0)], 9, None),
    ],
    ids=["last slip", "cheap blunder", "gamble", "no way out", "bad luck", "slow decline"],
)
def test_the_move_that_lost_is_found(moves, last_step, losing):
    judged = verdicts(*moves)
    assert losing_move(judged, last_step) == (None if losing is None else judged[losing])


def test_a_sound_move_is_not_blamed_for_the_luck_that_followed_it():
    sound, slight, slip, fatal = verdicts((0.7, 0), (0.33, 0.03), (0.1, 0.4), (0, 0, True))
    assert [each.is_to_blame for each in (sound, slight, slip, fatal)] == [False, False, True, True]


def test_the_move_that_lost_is_listed_however_little_it_cost():
    judged = verdicts((0.5, 0.1), (0.3, 0.3), (0.1, 0.2), (0, 0.001, True))
    assert mistakes(judged, judged[3]) == judged[1:]
    assert mistakes(judged) == judged[:3]
    assert mistakes(verdicts((0.5, 0.02), (0.5, 0.03), (0.5, 0)))[0].cost == 0.03
