"""What holds of every level."""

import pytest

from game import Match, bot
from game.games.rainet.board import SQUARES
from game.games.rainet.bots.possible_positions import possible_positions
from tests.games.playing import VARIANTS, variant_id
from tests.games.rainet.positions import (
    ENEMY_HAS_THREE_LINKS,
    THREE_LINKS,
    THREE_VIRUSES,
    choices,
    match_with,
    opening,
)

every_level = pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])


def link_odds(match, square):
    worlds = possible_positions(match.view(0))
    return sum(world.links >> SQUARES[square] & 1 for world in worlds) / len(worlds)


def test_odds_count_the_cards_that_were_shown():
    match = match_with(THREE_VIRUSES, ours=["check a8"])
    assert [link_odds(match, square) for square in ("a8", "b8")] == [1, 0.75]


def test_a_checked_link_is_one_of_the_two_cards_of_a_404():
    worlds = possible_positions(match_with(ours=["check a8"], theirs=["404 a8 h8 swap"]).view(0))
    pairs = {tuple(world.links >> SQUARES[name] & 1 for name in ("a8", "h8")) for world in worlds}
    assert pairs == {(1, 0), (0, 1), (1, 1)}


def test_a_card_in_a_secret_server_may_be_either_kind():
    worlds = possible_positions(match_with("h8-srv", secret_server=True).view(0))
    assert {(w.stacked_links[1], w.stacked_viruses[1]) for w in worlds} == {(1, 0), (0, 1)}


@every_level
def test_enters_the_server_to_win(level):
    assert choices(match_with(THREE_LINKS, "d2-d8"), level) == {"d8-srv"}


@every_level
def test_wins_with_a_boosted_run(level):
    assert choices(match_with(THREE_LINKS, "d2-e7", ours=["boost e7"]), level) == {"e7-srv"}


@every_level
def test_captures_a_checked_link_to_win(level):
    assert choices(match_with(THREE_LINKS, "a8-h2", ours=["check h2"]), level) == {"h1-h2"}


@every_level
def test_leaves_a_checked_fourth_virus(level):
    match = match_with(THREE_VIRUSES, "e7-e3", ours=["check e3"])
    assert "e2-e3" in set(match.legal(0)) - choices(
        match, level, seeds=2 if level == "expert" else 20
    )


@every_level
def test_leaves_a_fourth_virus_known_by_counting(level):
    match = match_with(THREE_VIRUSES, ENEMY_HAS_THREE_LINKS, "e7-e3", ours=["check d7"])
    assert "e2-e3" in set(match.legal(0)) - choices(
        match, level, seeds=2 if level == "expert" else 20
    )


@every_level
def test_keeps_its_viruses_out_of_the_server(level):
    match = match_with("e2-e8")
    assert "e8-srv" in set(match.legal(0)) - choices(
        match, level, seeds=2 if level == "expert" else 20
    )


@every_level
def test_varies_its_setup(level):
    assert len(choices(Match("rainet", seed=1), level, seeds=40)) > 25


@every_level
def test_moves_with_no_card_left(level):
    match = match_with("a1-srv e2-srv h8-b1 b1-c1 c1-d2 d2-f1 f1-g1 g1-h1")
    assert choices(match, level) <= set(match.legal(0))


@every_level
def test_its_move_does_not_change_with_cards_that_it_cannot_see(level):
    moves = ("boost d2", "boost e7", "d2-d4", "e7-e5", "a1-a2")
    twins = [
        opening(*moves, f"404 a8 e5 {outcome}", setups=("LVLVLVLV", theirs))
        for theirs, outcome in (("LLLLVVVV", "swap"), ("VVVVLLLL", "keep"))
    ]
    assert twins[0].view(1) != twins[1].view(1)
    assert choices(twins[0], level, seeds=1) == choices(twins[1], level, seeds=1)


def test_easy_overlooks_most_of_its_cards_but_never_a_known_link_in_reach():
    match = match_with("a8-h2", ours=["check h2"])
    view, legal = match.view(0), match.legal(0)
    considered = [bot("rainet", "easy", seed).appeals(view, legal) for seed in range(20)]
    assert all("h1-h2" in moves for moves in considered)
    assert 0 < sum("a1-a2" in moves for moves in considered) < 12


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_beats_an_enemy_that_only_waits(level):
    match, player = match_with(), bot("rainet", level, seed=1)
    while match.to_act:
        match.play(0, player.choose(match.view(0), match.legal(0)))
        if match.to_act:
            match.play(1, "unfirewall" if match.view(1).sides[1].firewall else "firewall h4")
    assert match.winners == (0,)


@pytest.mark.parametrize("variant", [v for v in VARIANTS if v[0] == "rainet"], ids=variant_id)
def test_hard_beats_easy_under_every_option(variant):
    match = Match("rainet", seed=1, **variant[1])
    match.run([bot("rainet", "hard", seed=1), bot("rainet", "easy", seed=1)])
    assert match.winners == (0,)
