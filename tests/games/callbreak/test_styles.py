"""Tests that `expert` tells simple players from others, by the deals that it has seen."""

from functools import cache
from random import Random

import numpy as np

from game import Match, bot
from game.core.cards import named
from game.games.callbreak.bots.beliefs import guesses
from game.games.callbreak.bots.decision import Decision
from game.games.callbreak.bots.deduction import Conduct
from game.games.callbreak.bots.styles import simplicities

LEVELS = ("hard", "normal", "hard", "normal")


@cache
def views_of_seat_0():
    match, views = Match("callbreak", seed=1, deals=3), []
    players = [bot("callbreak", level, seed) for seed, level in enumerate(LEVELS)]
    while match.to_act:
        seat = match.to_act[0]
        views += [match.view(0)] * (seat == 0)
        match.play(seat, players[seat].choose(match.view(seat), match.legal(seat)))
    return views


def last_views(cards_left):
    return [view for view in views_of_seat_0() if len(view.hand) == cards_left]


def test_a_few_deals_tell_normal_from_hard():
    own, first, second, third = simplicities(0, last_views(cards_left=2))
    assert own == 0
    assert min(first, third) > 0.9
    assert second < 0.1


def test_a_deal_that_was_left_early_tells_nothing():
    assert simplicities(0, last_views(cards_left=6)).tolist() == [0.5] * 4


def test_the_expert_uses_what_it_saw_until_the_game_is_over(monkeypatch):
    used = []
    glance = Decision.glance
    monkeypatch.setattr(
        Decision,
        "glance",
        lambda it, *rest: used.append(it.deal.simplicity[0]) or glance(it, *rest),
    )
    expert = bot("callbreak", "expert", seed=1)
    bid = [view for view in views_of_seat_0() if view.phase == "bid"][-1]
    for view in last_views(cards_left=1)[:2]:
        expert.choose(view, list(view.hand))
    expert.choose(bid, ["bid 1", "bid 2"])
    expert.game_over(bid)
    expert.choose(bid, ["bid 1", "bid 2"])
    assert used[0][1] > 0.9 > 0.1 > used[0][2]
    assert used[1].tolist() == [0.5] * 4


def test_guesses_at_simple_players_explain_their_play_better_than_the_networks_alone():
    view = next(view for view in views_of_seat_0() if view.deal == 3 and len(view.hand) == 7)
    conduct = Conduct(view, [1, 3])

    def guessed(earlier):
        decision = Decision(view, view.scores, 0, earlier)
        return guesses(decision.deal, view, decision.networks, Random(1), 60)

    plain, deduced = guessed(()), guessed(last_views(cards_left=2)[:2])
    before, after = (conduct.slips((each.hands | each.played).T) for each in (plain, deduced))
    assert after.mean() < before.mean() / 2
    assert {tuple(map(int.bit_count, row)) for row in deduced.hands.tolist()} == {view.hand_sizes}
    assert (deduced.hands.sum(axis=1) == deduced.live()).all()
    assert (deduced.hands[:, 0] == named(view.hand)).all()
    assert not (deduced.hands & deduced.lacks).any()


def test_the_real_hands_explain_all_that_normal_did_but_not_all_that_hard_did():
    view = last_views(cards_left=1)[0]
    match = Match("callbreak", seed=1, deals=3)
    while match.view(0).phase != "bid":
        match.play(match.to_act[0], "pass")
    hands = np.array([[named(match.view(seat).hand)] for seat in range(4)])
    assert Conduct(view, [1, 3]).slips(hands) == 0
    assert Conduct(view, [2]).slips(hands) > 0
