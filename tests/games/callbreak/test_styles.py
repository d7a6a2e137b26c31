"""Tests that `expert` tells simple players from others, by the deals that it has seen."""

from functools import cache

from game import Match, bot
from game.games.callbreak.bots.decision import Decision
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
