"""Tests that `expert` reads its opponent's colours only as far as that has been right."""

import numpy as np
import pytest

from game import bot
from game.games.bob9.bots.balance import Holdings, Range
from game.games.bob9.bots.reading import Reading
from tests.games.bob9.positions import SWEEP, dealt, play

HANDS = np.eye(2, dtype=np.float32)
"""Two hands, each of one card."""
READ = np.array([0.9, 0.1], np.float32)


def after_seeing(card):
    reading = Reading()
    for _ in range(6):
        reading.learn(Range(HANDS, READ, HANDS), card)
    return reading


def test_a_reading_that_comes_true_is_followed():
    assert after_seeing(0).trusted(Holdings(HANDS, READ)).chances == pytest.approx(READ, abs=0.01)


def test_a_reading_that_misleads_gives_way_to_counting():
    chances = after_seeing(1).trusted(Holdings(HANDS, READ)).chances
    assert chances == pytest.approx([0.5, 0.5], abs=0.01)


def test_an_expert_that_has_been_misled_takes_every_colouring_as_about_equally_likely():
    def unevenness(reading):
        adaptation = bot("bob9", "expert").adaptation
        adaptation.reading = reading
        for turns in range(3):
            plan = adaptation.plan(play(dealt(), *SWEEP[:turns]).view(0), 0)
        chances = plan.balance.ranges[1].chances
        assert chances.sum() == pytest.approx(1)
        return abs(chances - chances.mean()).sum()

    assert unevenness(after_seeing(1)) < unevenness(after_seeing(0)) / 10
