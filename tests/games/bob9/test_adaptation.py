"""Tests how `expert` learns an opponent's habits, and how far it leans on them."""

from copy import deepcopy
from functools import cache

import numpy as np
import pytest

from game import Match, bot
from game.games.bob9.bots.adaptation import RISKED_SHARE
from game.games.bob9.cards import value_of
from tests.games.bob9.positions import SWEEP, dealt, play


class Greedy:
    def choose(self, view, legal):
        return min(legal, key=view.points)


@cache
def _taught():
    expert = bot("bob9", "expert", seed=1)
    Match("bob9", seed=1).run([expert, Greedy()])
    return expert


def taught():
    """Returns an `expert` that has played a game against a greedy player."""
    return deepcopy(_taught())


def exposure(plan):
    """Returns how much more the best answer makes against the lean than against balance."""
    other, payoffs = plan.balance.ranges[1], plan.balance.payoffs
    leaned, balanced = (
        np.where(other.hands > 0, payoffs.gains(1, own.plays()), -np.inf).max(1)
        for own in (plan.own, plan.balance.ranges[0])
    )
    return plan.forecast.range.chances @ (leaned - balanced)


def test_a_new_expert_does_not_lean():
    plan = bot("bob9", "expert").adaptation.plan(dealt().view(0), 0)
    assert exposure(plan) == pytest.approx(0, abs=1e-4)


def test_greed_in_one_game_is_expected_and_answered_in_the_next():
    adaptation, view = taught().adaptation, dealt().view(0)
    plan = adaptation.plan(view, 0)
    points = [view.points(f"{colour}{n}") for n in range(1, 10) for colour in ("black", "blue")]
    hands, _, mixes = foretold = plan.forecast.range
    greediest = np.where(hands > 0, points, np.inf).argmin(1)
    assert adaptation.habits.trust() > 0.95
    at_first = bot("bob9", "expert").adaptation.plan(view, 0).forecast.range.mixes
    rows = np.arange(len(hands))
    assert mixes[rows, greediest].mean() > 1.5 * at_first[rows, greediest].mean()
    gains = plan.balance.payoffs.gains(0, foretold.plays())
    assert ((plan.own.plays() - plan.balance.ranges[0].plays()) * gains).sum() > 0.02


def test_balanced_play_lowers_the_trust_in_habits():
    experts = [bot("bob9", "expert", seed=seed) for seed in (1, 2)]
    Match("bob9", seed=1, sets_to_win=2).run(experts)
    for expert in experts:
        assert expert.adaptation.habits.trust() < bot("bob9", "expert").adaptation.habits.trust()


@pytest.mark.parametrize("budget", [-0.1, 0, 0.02])
def test_however_sure_it_is_a_lean_risks_only_a_part_of_the_budget(budget):
    adaptation, view = taught().adaptation, dealt().view(0)
    assert exposure(adaptation.plan(view, 0)) > 0.02
    adaptation.budget = budget
    assert exposure(adaptation.plan(view, 0)) <= RISKED_SHARE * max(budget, 0) + 1e-4


def test_an_opponent_who_answers_the_lean_drains_the_budget():
    adaptation, match = taught().adaptation, dealt(free_choice=True)
    adaptation.budget = 0.5
    plan = adaptation.plan(match.view(0), 0)
    [gains], [hand] = plan.balance.payoffs.gains(1, plan.own.plays()), plan.balance.ranges[1].hands
    value = value_of(int(np.where(hand > 0, gains, -np.inf).argmax()))
    match.play(0, match.legal(0)[0])
    match.play(1, next(move for move in match.legal(1) if f"{value} on blue" in move))
    adaptation.learn(match.view(0), 0)
    assert adaptation.budget < 0.49


@pytest.mark.parametrize(("first", "then"), [(2, 2), (2, 1), (1, 3), (4, 0)])
def test_a_repeated_undone_or_skipped_turn_teaches_nothing(first, then):
    expert, fresh = bot("bob9", "expert", seed=1), bot("bob9", "expert", seed=1)
    expert.chances(play(dealt(), *SWEEP[:first]).view(0), 0)
    view = play(dealt(), *SWEEP[:then]).view(0)
    assert expert.chances(view, 0) == fresh.chances(view, 0)
    assert expert.adaptation.habits.trust() == fresh.adaptation.habits.trust()


@pytest.mark.parametrize("sets_to_win", [1, 2])
def test_the_last_turn_of_a_set_or_of_a_game_is_learned_too(sets_to_win):
    expert, match = bot("bob9", "expert", seed=1), play(dealt(sets_to_win=sets_to_win), *SWEEP[:4])
    expert.chances(match.view(0), 0)
    before, view = expert.adaptation.habits.trust(), play(match, SWEEP[4]).view(0)
    expert.game_over(view) if view.over else expert.chances(view, 0)
    assert expert.adaptation.habits.trust() != before


def test_one_bot_in_both_seats_never_takes_one_hand_for_the_other():
    expert = bot("bob9", "expert", seed=1)
    expert.chances(play(dealt(), *SWEEP[:1]).view(1), 1)
    view = play(dealt(), *SWEEP[:2]).view(0)
    assert expert.chances(view, 0) == bot("bob9", "expert", seed=1).chances(view, 0)
