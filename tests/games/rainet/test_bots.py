from collections import Counter

import pytest

from game import Match, bot
from game.games.rainet.board import SQUARES
from game.games.rainet.bots.position_with_odds import knowledge_of
from tests.games.playing import VARIANTS, variant_id
from tests.games.rainet.positions import (
    ENEMY_HAS_THREE_LINKS,
    THREE_LINKS,
    THREE_VIRUSES,
    choices,
    match_with,
)

both_levels = pytest.mark.parametrize("level", ["easy", "normal"])


def cornered(spent):
    """Our checked link on h5 can neither outrun the boosted fourth virus beside it nor take it."""
    ours, theirs = ["check g5", spent], ["check h5", "boost g5"]
    return match_with(THREE_VIRUSES, "a1-h5 e7-g5", ours=ours, theirs=theirs)


def link_odds(match, square):
    return knowledge_of(match.view(0)).link_odds[SQUARES[square]]


def test_odds_count_the_cards_that_were_shown():
    match = match_with(THREE_VIRUSES, ours=["check a8"])
    assert [link_odds(match, square) for square in ("a8", "b8")] == [1, 0.75]


def test_odds_remember_a_checked_card_behind_a_404():
    match = match_with(ours=["check a8"], theirs=["404 a8 h8 swap"])
    assert link_odds(match, "a8") == link_odds(match, "h8") == pytest.approx(5 / 7)


def test_a_card_in_a_secret_server_is_feared_as_a_link():
    match = match_with("h8-srv", secret_server=True)
    assert knowledge_of(match.view(0)).position.stacked_links == [0, 1]


@both_levels
def test_enters_the_server_to_win(level):
    assert choices(match_with(THREE_LINKS, "d2-d8"), level) == {"d8-srv"}


@both_levels
def test_wins_with_a_boosted_run(level):
    assert choices(match_with(THREE_LINKS, "d2-e7", ours=["boost e7"]), level) == {"e7-srv"}


@both_levels
def test_captures_a_checked_link_to_win(level):
    assert choices(match_with(THREE_LINKS, "a8-h2", ours=["check h2"]), level) == {"h1-h2"}


@both_levels
def test_leaves_a_checked_fourth_virus(level):
    match = match_with(THREE_VIRUSES, "e7-e3", ours=["check e3"])
    assert "e2-e3" in set(match.legal(0)) - choices(match, level, seeds=20)


@both_levels
def test_leaves_a_fourth_virus_known_by_counting(level):
    match = match_with(THREE_VIRUSES, ENEMY_HAS_THREE_LINKS, "e7-e3", ours=["check d7"])
    assert "e2-e3" in set(match.legal(0)) - choices(match, level, seeds=20)


@both_levels
def test_keeps_its_viruses_out_of_the_server(level):
    match = match_with("e2-e8")
    assert "e8-srv" in set(match.legal(0)) - choices(match, level, seeds=20)


@both_levels
def test_varies_its_setup(level):
    assert len(choices(Match("rainet", seed=1), level, seeds=40)) > 25


@both_levels
def test_moves_with_no_card_left(level):
    match = match_with("a1-srv e2-srv h8-b1 b1-c1 c1-d2 d2-f1 f1-g1 g1-h1")
    assert choices(match, level) <= set(match.legal(0))


def test_steps_onto_an_open_exit():
    assert choices(match_with("d7-a6 e7-h6 d2-d7")) == {"d7-d8"}


def test_banks_a_link_that_waits_on_an_exit():
    assert choices(match_with("c8-a6 d7-b6 d2-d8")) == {"d8-srv"}


def test_captures_a_runner_at_its_door():
    assert choices(match_with("d2-a3 a8-d2")) == {"e2-d2"}


def test_does_not_gamble_on_a_fourth_virus_for_nothing():
    match = match_with(THREE_VIRUSES, "a8-a2", ours=["check d7"])
    assert "a1-a2" in set(match.legal(0)) - choices(match)


def test_gambles_on_a_fourth_virus_when_the_runner_would_win():
    runner_takes_three_links = "a8-a1 a1-b1 b1-c1"
    match = match_with(THREE_VIRUSES, runner_takes_three_links, "d2-a3 c1-d2")
    assert choices(match) == {"e2-d2"}


def test_pulls_a_checked_link_out_of_reach():
    match = match_with(
        "a1-a4 h8-a5", ours=["check a5", "firewall h5", "404 b1 c1 keep"], theirs=["check a4"]
    )
    assert choices(match) <= {"a4-a3", "a4-b4"}


def test_opens_with_the_boost_on_a_link_or_as_a_bluff_on_a_virus():
    match = match_with()
    kinds = {f"boost {card.square}": card.kind for card in match.view(0).cards}
    assert {kinds[move] for move in choices(match, seeds=20)} == {"link", "virus"}


def test_takes_the_boost_back_from_a_virus_that_dares_not_capture():
    assert choices(match_with(THREE_VIRUSES, "e2-d6", ours=["boost d6", "check a8"])) == {"unboost"}


@pytest.mark.parametrize("firewall", ["both", "opponent"])
def test_walls_off_a_runner_that_it_cannot_catch(firewall):
    match = match_with(ENEMY_HAS_THREE_LINKS, "d2-a4 d7-d3", ours=["check d3"], firewall=firewall)
    assert choices(match) == {"firewall d2"}


def test_shields_a_cornered_link_with_the_firewall():
    assert choices(cornered(spent="404 b1 c1 keep")) == {"firewall h5"}


def test_takes_back_a_firewall_that_guards_nothing():
    assert choices(match_with(ours=["boost a1", "firewall h5"])) == {"unfirewall"}


def test_checks_a_card_that_it_must_soon_face():
    assert choices(match_with("h1-h8 h8-g8 g8-h1 a8-e4")) == {"check e4"}


def test_swaps_a_link_onto_the_exit_with_a_404():
    swaps = {f"404 {link} e8 swap" for link in ("a1", "b1", "c1", "d2")}
    assert choices(match_with("e7-a6 f8-b6 e2-e8", ours=["boost h1"])) <= swaps


def test_rescues_a_cornered_link_with_a_404():
    match = cornered(spent="firewall a4")
    assert choices(match) <= {f"404 {virus} h5 swap" for virus in ("e2", "f1", "g1", "h1")}


def test_does_not_shuffle_against_an_enemy_that_only_waits():
    match, player, moves = match_with(), bot("rainet", "normal", seed=1), []
    while match.to_act:
        moves.append(player.choose(match.view(0), match.legal(0)))
        match.play(0, moves[-1])
        if match.to_act:
            match.play(1, "unfirewall" if match.view(1).sides[1].firewall else "firewall h4")
    paths = Counter(frozenset(move.split("-")) for move in moves if "-" in move)
    assert match.winners == (0,)
    assert max(paths.values()) <= 3


def test_does_not_retrace_its_steps():
    fresh, weary = (match_with("d2-d4", ours=["boost d4"]) for _ in range(2))
    for move in ("d4-d5", "a8-a7", "d5-d4", "a7-a8") * 2:
        weary.play(weary.to_act[0], move)
    assert "d4-d5" in choices(fresh)
    assert "d4-d5" not in choices(weary)


@pytest.mark.parametrize("variant", [v for v in VARIANTS if v[0] == "rainet"], ids=variant_id)
def test_normal_beats_easy_under_every_option(variant):
    match = Match("rainet", seed=1, **variant[1])
    match.run([bot("rainet", "normal", seed=1), bot("rainet", "easy", seed=1)])
    assert match.winners == (0,)
