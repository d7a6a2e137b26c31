"""Tests the setups that are offered again."""

import pytest

from game.app.play.result import ResultPanel
from game.screens.rainet.input import Arrangement
from game.screens.rainet.memory_aids.kept_setups import KEPT, LAST, KeptSetups
from game.table.protocol import messages as m
from game.table.protocol.snapshot import Person
from tests.app.test_several_players import join_a_table


def new_game(app, **arguments):
    app.go_home()
    app.start("rainet", **arguments)
    app.until_my_turn()


def test_the_last_setup_is_offered_in_the_next_game(app):
    new_game(app)
    app.press(LAST)
    assert app.prompt == "Your last setup is offered here, once you have played."
    app.make("setup LLVLVVLV")
    app.until(lambda: app.screen.view.first is not None and not app.top.playback.busy)
    new_game(app)
    app.press("shuffle", LAST)
    assert app.screen.arrangement.move == "setup LLVLVVLV"


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad", "touch"])
def test_three_setups_are_kept_and_one_can_be_forgotten(app, device):
    app.device, setups = device, ["LLLLVVVV", "VVVVLLLL", "LVLVLVLV"]
    new_game(app)
    for place, setup in enumerate(setups, 1):
        app.screen.arrangement.set_out(setup)
        app.press(f"kept {place}")
    assert "kept 4" not in app.controls()
    app.press_secondary("kept 1")
    app.press("kept 3")
    assert app.prompt == "You have kept this setup already."
    new_game(app)
    assert app.screen.setups.kept == setups[1:]
    app.press("kept 1")
    assert app.screen.arrangement.move == "setup VVVVLLLL"


def test_a_setup_looks_the_same_to_its_player_from_either_seat():
    near, far = Arrangement(0), Arrangement(1)
    near.set_out("LLLVLVVV")
    far.set_out("LLLVLVVV")
    assert (near.move, far.move) == ("setup LLLVLVVV", "setup VVVLVLLL")
    assert near.as_seen == far.as_seen == "LLLVLVVV"


def test_on_a_shared_screen_each_person_has_their_own(app):
    new_game(app, others=["Sam"])
    app.press("kept 1")
    app.make("setup LLLLVVVV")
    app.until_my_turn()
    assert (app.screen.view.seat, app.screen.setups.last, app.screen.setups.kept) == (1, None, [])
    new_game(app, others=["Sam"])
    assert (app.screen.setups.last, len(app.screen.setups.kept)) == ("LLLLVVVV", 1)


def test_a_guests_setup_is_not_stored_until_the_game_has_shown_it(app):
    host, _ = join_a_table(app, "rainet")
    app.until_my_turn()
    app.make("setup LLLLVVVV")
    app.until(lambda: app.screen.view.sides[1].ready and not app.top.playback.busy)
    assert app.store.documents.of("rainet", LAST) == {}
    host.send(m.Resign(1, 0))
    app.until_on(ResultPanel)
    assert list(app.store.documents.of("rainet", LAST).values()) == ["VVVVLLLL"]
    host.close()


def test_setups_outlast_a_new_identity_and_a_damaged_one_costs_only_itself(app):
    app.store.documents.keep("rainet", KEPT, "old", "LLLLLLLL VVVVLLLL x")
    person = Person("new", "Robin", former_ids=("old",))
    assert KeptSetups(app.store.documents, person).kept == ["VVVVLLLL"]
