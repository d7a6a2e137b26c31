from random import Random

import pytest

from game.lab.intervals import Sample
from game.lab.one_game import Outcome
from game.lab.running_totals import Totals
from game.lab.summary import bot_results


def sample_of(amounts, occasions=1):
    sample = Sample()
    for amount in amounts:
        sample = sample.with_deal(amount, occasions)
    return sample


def results_of(*games):
    totals = Totals(games_per_deal=len(games[0]))
    for scores in games:
        totals = totals.with_game(Outcome(dict(enumerate(scores)), {}, slowest={}))
    return bot_results("abcd"[: len(games[0])], totals)


def test_wins_and_losses_alone_give_wilsons_interval():
    interval = sample_of([1] * 8 + [0] * 2).interval_within(0, 1)
    assert interval == pytest.approx((0.4902, 0.9433), abs=1e-4)


@pytest.mark.parametrize(
    ("amounts", "reach"), [([1, 2, 3], 2.484), (range(10), 2.166), (range(101), 5.784)]
)
def test_a_mean_has_students_interval(amounts, reach):
    sample = sample_of(amounts)
    assert sample.interval() == pytest.approx((sample.mean - reach, sample.mean + reach), abs=5e-3)


def test_rounding_is_not_taken_for_spread():
    assert sample_of([0.1] * 30, occasions=3).interval() is None


def test_a_sweep_has_an_interval_of_some_width():
    winner, loser = results_of(*[(1, 0)] * 20)
    assert winner.win_share_interval == pytest.approx((0.7225, 1), abs=1e-4)
    assert loser.win_share_interval == pytest.approx((0, 0.2775), abs=1e-4)
    assert winner.mean_score_interval == winner.win_share_interval


def test_luck_that_cancels_within_a_deal_narrows_the_interval():
    cancelled, _ = results_of(*[(1, 0), (0, 1)] * 50)
    doubled, _ = results_of(*[(1, 0), (1, 0), (0, 1), (0, 1)] * 25)
    assert cancelled.win_share_interval == pytest.approx((0.4643, 0.5357), abs=1e-4)
    assert doubled.win_share_interval == pytest.approx((0.3664, 0.6336), abs=1e-4)


def test_a_shared_first_place_splits_the_win():
    assert [result.win_share for result in results_of((3, 3, 1, 3))] == [1 / 3, 1 / 3, 0, 1 / 3]


@pytest.mark.parametrize(("chance", "deals"), [(0.25, 10), (0.4, 30), (0.97, 20)])
def test_the_interval_holds_the_truth_nineteen_times_in_twenty(chance, deals):
    rng, covered = Random(1), 0
    for _ in range(400):
        wins = [sum(rng.random() < chance for _ in range(4)) for _ in range(deals)]
        low, high = sample_of(wins, occasions=4).interval_within(0, 1)
        covered += low <= chance <= high
    assert covered >= 380
