"""Regret matching finds the known answers to small games."""

import pytest

from game.search.regret import Mixer, settle

# Rock, paper and scissors, where a win of rock over scissors counts double.
UNEVEN = [[0, -1, 2], [1, 0, -1], [-2, 1, 0]]
ALL = [0, 1, 2]


def never():
    return False


def test_both_sides_settle_on_the_equilibrium():
    first = Mixer(ALL, 1)
    replies = settle(UNEVEN, [first], [Mixer(ALL, 1)], [0, 0, 0], 300, never)
    assert first.settled_mix() == pytest.approx([0.25, 0.5, 0.25], abs=0.01)
    assert replies == pytest.approx([0.25, 0.5, 0.25], abs=0.01)


def test_a_habit_too_strong_to_cover_is_punished():
    first = Mixer(ALL, 1)
    replies = settle(UNEVEN, [first], [Mixer(ALL, 0.1)], [0.9, 0, 0], 100, never)
    assert first.settled_mix() == pytest.approx([0, 1, 0], abs=0.01)
    assert replies == pytest.approx([0.9, 0, 0.1], abs=0.01)


def test_a_hand_makes_up_for_what_another_cannot_play():
    only_paper, free = Mixer([1], 0.5), Mixer(ALL, 0.5)
    settle(UNEVEN, [only_paper, free], [Mixer(ALL, 1)], [0, 0, 0], 300, never)
    assert free.settled_mix() == pytest.approx([0.5, 0, 0.5], abs=0.02)


def test_the_deadline_leaves_the_answer_of_one_round():
    def replies(rounds, out_of_time):
        return settle(UNEVEN, [Mixer(ALL, 1)], [Mixer(ALL, 1)], [0, 0, 0], rounds, out_of_time)

    assert replies(300, lambda: True) == replies(1, never) != replies(2, never)
