from collections import Counter
from random import Random

import pytest

from game import Match, bot
from game.games.rainet.bots.network import lookahead
from game.games.rainet.bots.network.layout import Habit
from tests.games.playing import VARIANTS, positions, variant_id
from tests.games.rainet.positions import (
    ENEMY_HAS_THREE_LINKS,
    THREE_LINKS,
    THREE_VIRUSES,
    choices,
    match_with,
    opening,
)

both_levels = pytest.mark.parametrize("level", ["hard", "expert"])
every_variant = pytest.mark.parametrize(
    "variant", [variant for variant in VARIANTS if variant[0] == "rainet"], ids=variant_id
)


def weigh(match, *moves):
    return bot("rainet", "expert", seed=1).weigh(match.view(0), list(moves))


def turns(variant, seed, every):
    """The mover's view and legal moves, along a random game."""
    for match in positions(*variant, seed, every):
        if len(match.to_act) == 1 and match.view(0).first is not None:
            yield match.view(match.to_act[0]), match.legal(match.to_act[0])


@both_levels
def test_takes_a_forced_win_in_two(level):
    assert choices(match_with(THREE_LINKS, "e2-e8"), level, seeds=3) == {"404 d2 e8 swap"}


@both_levels
def test_does_not_gamble_on_a_fourth_virus_even_at_good_odds(level):
    match = match_with(THREE_LINKS, THREE_VIRUSES, "a8-h2", ours=["check d7"])
    assert "h1-h2" in set(match.legal(0)) - choices(match, level, seeds=3)


def test_gambles_on_a_fourth_virus_when_the_runner_would_win():
    match = match_with(THREE_VIRUSES, "a8-a1 a1-b1 b1-c1", "d2-a3 c1-d2", ours=["check d7"])
    assert choices(match) == {"e2-d2"}


def test_gambles_on_a_fourth_virus_when_it_forks_two_links():
    spent = ["404 f1 g1 keep", "firewall h5"]
    runner_takes_a_link = "a8-srv b8-srv c8-a1"
    match = match_with(THREE_VIRUSES, runner_takes_a_link, "c1-a2 a1-b2", ours=spent)
    assert choices(match) <= {"a2-b2", "b1-b2"}


def test_does_not_gamble_while_the_runner_can_still_be_caught():
    match = match_with(
        THREE_VIRUSES, ENEMY_HAS_THREE_LINKS, "d2-c2 e2-a3 d7-d3", ours=["boost c2", "firewall h5"]
    )
    assert "c2-d3" in set(match.legal(0)) - choices(match)


@pytest.mark.parametrize("firewall", ["both", "opponent"])
def test_holds_out_behind_a_firewall_when_a_runner_cannot_be_caught(firewall):
    match = match_with(
        ENEMY_HAS_THREE_LINKS,
        "d2-a4 e2-h4 c1-a3 b1-a2 f1-h3 g1-h2 d7-d3",
        ours=["check d3"],
        theirs=["boost h8"],
        firewall=firewall,
    )
    assert choices(match) == {"firewall d2"}


def test_its_opening_varies_and_uses_links_and_viruses_alike():
    match = opening()
    view, legal = match.view(0), match.legal(0)
    opened = [bot("rainet", "hard", seed).choose(view, legal) for seed in range(40)]
    kinds = Counter(card.kind for move in opened for card in view.cards if card.square in move)
    assert len(set(opened)) >= 4
    assert min(kinds["link"], kinds["virus"]) >= 8


def test_the_expert_answers_when_its_deadline_has_passed():
    match, expert = opening("boost d2", "boost e7"), bot("rainet", "expert", seed=1)
    expert.turns, expert.deadline = 10**9, 0
    assert expert.choose(match.view(0), match.legal(0)) in match.legal(0)


@every_variant
def test_any_legal_move_can_be_weighed(variant):
    expert, rng = bot("rainet", "expert", seed=1), Random(1)
    expert.turns = 1
    for view, legal in turns(variant, seed=4, every=23):
        moves = rng.sample(legal, min(len(legal), 8))
        prospects = expert.weigh(view, moves)
        assert len(prospects) == len(moves)
        assert all(0 <= prospect <= 1 for prospect in prospects)


def test_setups_weigh_alike():
    assert weigh(Match("rainet", seed=1), "setup LLLLVVVV", "setup LVLVLVLV") == [0.5, 0.5]


def test_the_opening_is_weighed_as_even():
    assert weigh(opening(), "boost e2", "a1-a2") == pytest.approx([0.5, 0.5], abs=0.1)


def test_a_win_weighs_one_and_a_loss_nothing():
    match = match_with(THREE_LINKS, THREE_VIRUSES, "d2-d8 e2-e8")
    assert weigh(match, "d8-srv", "e8-srv") == [1, 0]


def test_a_gamble_for_the_game_weighs_its_odds():
    match = match_with(THREE_LINKS, THREE_VIRUSES, "h1-a7")
    expert = bot("rainet", "expert", seed=1)
    odds = expert.assess(match.view(0)).links()["a8"]
    assert 0.5 < odds < 1
    assert expert.weigh(match.view(0), ["a7-a8"]) == pytest.approx([odds], abs=0.05)


def test_its_edge_makes_it_refuse_a_gamble_that_would_be_fair_against_an_equal(monkeypatch):
    def gain_by_gambling():
        match = match_with(THREE_VIRUSES, "h1-a7")
        found = bot("rainet", "expert").assess(match.view(0))
        tried = lookahead.prospects(
            found, ["a7-a8", "b1-b2"], lookahead.Lines(48, 1), 1, lambda: False
        )
        return tried["a7-a8"].worth - tried["b1-b2"].worth

    assert gain_by_gambling() < -0.2
    monkeypatch.setattr(lookahead, "EDGE", 1)
    assert gain_by_gambling() == pytest.approx(0, abs=0.1)


@pytest.mark.parametrize(("quiet", "has_an_edge"), [(0, True), (50, True), (70, False)])
def test_its_edge_fades_in_a_long_lull(quiet, has_an_edge):
    found = bot("rainet", "expert").assess(opening("d2-d3", "d7-d6").view(0))
    found.replay.game.quiet[:] = quiet
    (tried,) = lookahead.prospects(
        found, ["d3-d4"], lookahead.Lines(4, 2), 1, lambda: False
    ).values()
    assert (tried.hope != pytest.approx(tried.result)) is has_an_edge


def test_two_looks_at_a_move_count_by_their_guesses():
    glance, look = lookahead.Prospect(1, 1, 0, 1, 4), lookahead.Prospect(-1, 0, -0.4, 0, 12)
    assert glance.joined(look) == pytest.approx((-0.5, 0.25, -0.3, 0.25, 16))


@pytest.mark.parametrize(("share", "is_read"), [(0, True), (1, False)])
def test_its_cards_past_matters_only_to_an_enemy_who_reads_it(share, is_read, monkeypatch):
    monkeypatch.setattr(lookahead, "UNREAD_SHARE", share)
    found = bot("rainet", "expert").assess(opening("d2-d3", "d7-d6").view(0))

    def tried():
        return lookahead.prospects(found, ["d3-d4"], lookahead.Lines(4, 3), 1, lambda: False)

    before = tried()
    found.replay.game.habits[0, :8, Habit.FLED] = 3
    assert (tried() != before) is is_read


def test_the_last_quiet_turn_weighs_as_a_draw():
    assert weigh(match_with(THREE_LINKS, quiet_limit=1), "d2-d3") == [0.5]


def cornered(spent):
    """Our checked link on h5 can neither outrun the boosted fourth virus beside it nor take it."""
    ours, theirs = ["check g5", spent], ["check h5", "boost g5"]
    return match_with(THREE_VIRUSES, "a1-h5 e7-g5", ours=ours, theirs=theirs)


def test_captures_a_runner_at_its_door():
    assert choices(match_with("d2-a3 a8-d2")) == {"e2-d2"}


def test_does_not_gamble_on_a_fourth_virus_for_nothing():
    match = match_with(THREE_VIRUSES, "a8-a2", ours=["check d7"])
    assert "a1-a2" in set(match.legal(0)) - choices(match)


def test_shields_a_cornered_link_with_the_firewall():
    assert choices(cornered(spent="404 b1 c1 keep")) == {"firewall h5"}


@both_levels
def test_does_not_dawdle_on_the_way_to_its_last_link(level):
    match = match_with(THREE_LINKS, "d7-a6 e7-h6 c8-a7 f8-h7 d2-d6")
    assert choices(match, level) == {"d6-d7"}
