from collections import Counter
from random import Random

import pytest

from game import Match, bot
from game.games.rainet.bots.beliefs import belief_of
from game.games.rainet.bots.position_with_odds import knowledge_of
from game.games.rainet.bots.search import alpha_beta
from game.games.rainet.bots.search.deepening import Analysis
from game.games.rainet.bots.search.move_order import steps_to
from game.games.rainet.moves import write_move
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


def analysis_of(view, out_of_time=lambda: False):
    position = knowledge_of(view).position
    belief = belief_of(view, 1 - view.seat)
    return Analysis(position, belief, view.options.quiet_limit, out_of_time)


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


@both_levels
def test_gambles_on_a_fourth_virus_when_the_runner_would_win(level):
    match = match_with(THREE_VIRUSES, "a8-a1 a1-b1 b1-c1", "d2-a3 c1-d2", ours=["check d7"])
    assert choices(match, level, seeds=3) == {"e2-d2"}


@both_levels
def test_gambles_on_a_fourth_virus_when_it_forks_two_links(level):
    spent = ["404 f1 g1 keep", "firewall h5"]
    runner_takes_a_link = "a8-srv b8-srv c8-a1"
    match = match_with(THREE_VIRUSES, runner_takes_a_link, "c1-a2 a1-b2", ours=spent)
    assert choices(match, level, seeds=3) <= {"a2-b2", "b1-b2"}


@both_levels
def test_does_not_gamble_while_the_runner_can_still_be_caught(level):
    match = match_with(
        THREE_VIRUSES, ENEMY_HAS_THREE_LINKS, "d2-c2 e2-a3 d7-d3", ours=["boost c2", "firewall h5"]
    )
    assert "c2-d3" in set(match.legal(0)) - choices(match, level, seeds=3)


@both_levels
@pytest.mark.parametrize("firewall", ["both", "opponent"])
def test_holds_out_behind_a_firewall_when_a_runner_cannot_be_caught(level, firewall):
    match = match_with(
        ENEMY_HAS_THREE_LINKS,
        "d2-a4 e2-h4 c1-a3 b1-a2 f1-h3 g1-h2 d7-d3",
        ours=["check d3"],
        theirs=["boost h8"],
        firewall=firewall,
    )
    assert choices(match, level, seeds=3) == {"firewall d2"}


def test_a_404_on_a_checked_link_is_sometimes_a_feint():
    match = match_with(
        THREE_VIRUSES,
        "a1-h5 e7-g5",
        ours=["check g5", "firewall a4"],
        theirs=["check h5", "boost g5"],
    )
    assert {move[-4:] for move in choices(match, "hard", seeds=16)} == {"swap", "keep"}


def test_opens_with_the_boost_on_a_link_or_as_a_bluff_on_a_virus():
    match = opening()
    kinds = {f"boost {card.square}": card.kind for card in match.view(0).cards}
    view, legal = match.view(0), match.legal(0)
    opened = Counter(kinds[bot("rainet", "hard", seed).choose(view, legal)] for seed in range(30))
    assert min(opened["link"], opened["virus"]) >= 8


@both_levels
def test_varies_its_setup(level):
    assert len(choices(Match("rainet", seed=1), level, seeds=40)) > 25


@both_levels
def test_moves_with_no_card_left(level):
    match = match_with("a1-srv e2-srv h8-b1 b1-c1 c1-d2 d2-f1 f1-g1 g1-h1")
    assert choices(match, level, seeds=1) <= set(match.legal(0))


@both_levels
def test_its_move_does_not_change_with_cards_that_it_cannot_see(level):
    moves = ("boost d2", "boost e7", "d2-d4", "e7-e5", "a1-a2")
    twins = [
        opening(*moves, f"404 a8 e5 {outcome}", setups=("LVLVLVLV", theirs))
        for theirs, outcome in (("LLLLVVVV", "swap"), ("VVVVLLLL", "keep"))
    ]
    assert twins[0].view(1) != twins[1].view(1)
    assert choices(twins[0], level, seeds=1) == choices(twins[1], level, seeds=1)


def test_a_passed_deadline_stops_the_search_at_its_first_look_at_the_clock():
    analysis = analysis_of(opening("boost d2", "boost e7").view(0), out_of_time=lambda: True)
    moves = analysis.position.steps()
    assert analysis.best(dict.fromkeys(moves, 0), effort=10**9) in moves
    assert analysis.search.positions == alpha_beta.CLOCK_INTERVAL


def test_the_expert_answers_when_its_deadline_has_passed():
    match, expert = opening("boost d2", "boost e7"), bot("rainet", "expert", seed=1)
    expert.effort, expert.deadline = 10**9, 0
    assert expert.choose(match.view(0), match.legal(0)) in match.legal(0)


@every_variant
def test_the_search_moves_cards_as_the_rules_do(variant):
    for view, legal in turns(variant, seed=3, every=19):
        analysis = analysis_of(view)
        searched = {write_move(play.move) for play in steps_to(-1, analysis.team, analysis.foe)}
        viruses_in = {f"{card.square}-srv" for card in view.cards if card.kind == "virus"}
        assert searched == {move for move in legal if "-" in move} - viruses_in


@every_variant
def test_hard_beats_easy_under_every_option(variant):
    match = Match("rainet", seed=1, **variant[1])
    match.run([bot("rainet", "hard", seed=1), bot("rainet", "easy", seed=1)])
    assert match.winners == (0,)


@every_variant
def test_any_legal_move_can_be_weighed(variant):
    expert, rng = bot("rainet", "expert", seed=1), Random(1)
    expert.effort = 0
    for view, legal in turns(variant, seed=4, every=23):
        moves = rng.sample(legal, min(len(legal), 30))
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
    assert weigh(match, "a7-a8") == pytest.approx([0.8], abs=0.01)


def test_the_last_quiet_turn_weighs_as_a_draw():
    assert weigh(match_with(THREE_LINKS, quiet_limit=1), "d2-d3") == [0.5]
