"""The option `exits`: closed by default, and open as in the printed rules."""

import pytest

from game import IllegalMove, Match, bot
from game.games.rainet.bots.forced_wins import sure_wins
from game.games.rainet.bots.possible_positions import possible_positions
from game.games.rainet.moves import write_move
from tests.games.rainet.positions import (
    ENEMY_HAS_THREE_LINKS,
    THREE_LINKS,
    choices,
    match_with,
    opening,
)

EXITS = {"d1", "e1", "d8", "e8"}


def ends(match, square):
    moves = match.legal(match.to_act[0])
    return {move[3:] for move in moves if move.startswith(f"{square}-")}


def refusal(match, move):
    with pytest.raises(IllegalMove) as error:
        match.play(match.to_act[0], move)
    return str(error.value)


def test_exits_are_closed_unless_asked_for():
    match = opening()
    assert match.view(0).options.exits == "closed"
    assert refusal(match, "d2-d1") == "You can't enter your own EXIT."
    assert refusal(match, "firewall d8") == "A firewall can't go on an EXIT."


def test_either_side_may_step_on_its_own_open_exit():
    assert ends(opening(exits="open"), "d2") == {"c2", "d1", "d3"}
    assert ends(opening("d2-d1", exits="open"), "f8") == {"e8", "f7"}


def test_no_card_enters_its_own_server():
    match = opening("d2-d1", "a8-a7", exits="open")
    assert ends(match, "d1") == {"d2", "e1"}
    assert refusal(match, "d1-srv") == "A card enters the server from an enemy EXIT."


@pytest.mark.parametrize(("exits", "more"), [("closed", set()), ("open", {"d1", "e1"})])
def test_a_boosted_card_crosses_its_own_exit_only_when_open(exits, more):
    assert ends(opening("boost c1", "a8-a7", exits=exits), "c1") == {"b2", "c2", "c3"} | more


def test_a_card_that_waits_on_an_open_exit_can_be_captured():
    match = match_with("a8-d1", exits="open")
    match.play(0, "c1-d1")
    assert [(card.owner, card.kind) for card in match.view(0).sides[0].stack] == [(1, "link")]


def test_a_guard_on_an_exit_can_be_captured_but_not_run_through():
    match = match_with("c8-d8 d7-a5 a1-d7", ours=["boost d7"], exits="open")
    assert {"d8", "srv"} & ends(match, "d7") == {"d8"}
    for seat, move in ((0, "d7-d8"), (1, "a5-a4"), (0, "d8-srv")):
        match.play(seat, move)
    assert [card.owner for card in match.view(0).sides[0].stack] == [1, 0]


def test_a_firewall_may_go_on_any_open_exit_but_not_on_the_other_firewall():
    assert {move[-2:] for move in opening(exits="open").legal(0) if "firewall" in move} >= EXITS
    match = opening("firewall d1", exits="open")
    assert refusal(match, "firewall d1") == "There is already a firewall on d1."


def test_a_firewall_on_an_exit_bars_the_way_to_the_server():
    match = match_with("d7-a5 a1-d7", ours=["boost d7"], theirs=["firewall d8"], exits="open")
    assert not {"d8", "srv"} & ends(match, "d7")
    assert refusal(match, "d7-d8") == "A firewall blocks d8."


@pytest.mark.parametrize(("firewall", "enters"), [("both", False), ("opponent", True)])
def test_a_firewall_on_an_own_exit_bars_its_owner_as_it_does_elsewhere(firewall, enters):
    match = match_with(ours=["firewall d1"], exits="open", firewall=firewall)
    assert ("d1" in ends(match, "d2")) == enters


def test_a_card_under_a_firewall_on_an_exit_is_safe_and_may_enter_the_server():
    match = match_with("a8-d1", theirs=["firewall d1"], exits="open")
    assert refusal(match, "c1-d1") == "A firewall blocks d1."
    match.play(0, "a1-a2")
    assert ends(match, "d1") == {"c1", "d2", "e1", "srv"}


@pytest.mark.parametrize(("exits", "wins"), [("closed", ["d7-d8"]), ("open", [])])
def test_a_step_onto_a_guarded_open_exit_is_no_sure_win(exits, wins):
    match = match_with(THREE_LINKS, "d7-a5 d2-d7", ours=["firewall a3"], exits=exits)
    view = match.view(0)
    found = sure_wins(possible_positions(view), view.options.quiet_limit)
    assert list(map(write_move, found)) == wins


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
def test_bots_take_a_winning_link_off_their_open_exit(level):
    match = match_with(ENEMY_HAS_THREE_LINKS, "d7-d1", ours=["check d1"], exits="open")
    assert choices(match, level, seeds=3) <= {"c1-d1", "d2-d1"}


def test_the_expert_walls_off_an_open_exit_that_no_card_can_guard():
    away = "a1-a4 b1-b4 c1-a5 d2-b5 e2-h4 f1-h5 g1-g5 h1-g4"
    match = match_with(ENEMY_HAS_THREE_LINKS, away, "d7-c1", ours=["check c1"], exits="open")
    assert choices(match) == {"firewall d1"}


def test_a_game_with_open_exits_between_bots_ends_in_a_win():
    match = Match("rainet", seed=1, exits="open")
    match.run([bot("rainet", "hard", seed=1), bot("rainet", "easy", seed=2)])
    assert match.scores == (1, 0)


def test_the_expert_stops_a_boosted_link_that_could_run_through_a_watched_exit():
    match = match_with(
        ENEMY_HAS_THREE_LINKS,
        "d2-a4 e2-h4 d7-e2",
        ours=["check e2"],
        theirs=["boost e2"],
        exits="open",
    )
    assert choices(match) <= {"f1-e1", "firewall e1"}
