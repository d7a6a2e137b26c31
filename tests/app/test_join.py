"""Tests the window as a guest, at a table on loopback."""

import socket

import pytest
from msgspec.structs import replace

from game.app.lobby.lobby import Lobby
from game.app.play.scene import PlayScene
from game.games.rainet.view import Card
from game.table.client_notices import Info
from game.table.protocol import messages as m
from game.ui.dialogs import Message
from tools.loopback_host import LoopbackHost


@pytest.fixture
def host():
    other_host = LoopbackHost("Mira")
    yield other_host
    other_host.close()


def connect(app, address):
    app.press("Join", "address")
    app.type(f"  {address} ")
    app.tap("enter")
    app.until(lambda: isinstance(app.top, Message) or app.top.pad.table)


def sit_down(app, host):
    connect(app, host.place)
    app.tap(*"4711", "enter")
    return app.until_on(Lobby).table


def test_a_wrong_code_says_so_and_the_right_one_seats_the_guest(app, host):
    connect(app, host.place)
    app.tap(*"1234", "enter")
    app.until(lambda: app.scene_stack.refusal)
    assert app.prompt.startswith("Wrong code.")
    app.press(*"4711", "enter")
    assert app.until_on(Lobby).mirror.snapshot.roster().names == ("Mira", "Robin")


def test_a_guest_can_take_any_colour_but_the_hosts(app, host):
    table = sit_down(app, host)
    app.press("blue 1")
    assert app.prompt == "Mira has blue. Pick another colour."
    app.press("teal 1")
    app.until(lambda: table.mirror.snapshot.roster().colours == ("blue", "teal"))


def test_a_refused_connection_names_its_likely_cause(app):
    with socket.create_server(("127.0.0.1", 0)) as gone:
        port = gone.getsockname()[1]
    connect(app, f"127.0.0.1:{port}")
    assert "firewall" in app.top.text


def test_when_the_host_leaves_the_guest_is_told_and_keeps_the_game(app, host):
    sit_down(app, host)
    host.send(m.Start())
    app.until_on(PlayScene)
    host.close()
    assert app.until_on(Message).text.startswith("Mira closed the table. The game is saved")
    app.press("OK", "Continue")
    assert [(save.kind, save.company) for save in app.top.saves] == [("ticket", "Mira")]


def test_a_view_that_makes_no_sense_ends_the_game_with_a_message(app, host, home):
    sit_down(app, host)
    host.send(m.Start())
    screen = app.until_on(PlayScene).screen
    app.until_my_turn()
    screen.view = replace(screen.view, cards=(Card("z9", 7, None, False),))
    sent = app.table_scene.mirror.latest.seat_updates
    sent[1] = sent[1]._replace(view=screen.view)
    app.scene_stack.stale = True
    app.app.step_safely(0)
    assert app.top.text.startswith("The host sent something that makes no sense")
    assert len(app.scene_stack.scenes) == 2
    assert "z9" not in (home / "errors.log").read_text()
    (home / "errors.log").unlink()


def test_a_bug_of_ours_is_not_blamed_on_the_host(app, host, home, monkeypatch):
    sit_down(app, host)
    host.send(m.Start())
    screen = app.until_on(PlayScene).screen
    app.until_my_turn()
    monkeypatch.setattr(type(screen), "draw", lambda *_: 1 / 0)
    app.scene_stack.stale = True
    app.app.step_safely(0)
    assert app.top.text.startswith("Something went wrong (ZeroDivisionError).")
    (home / "errors.log").unlink()


def test_a_table_at_a_typed_address_is_listed(app, host):
    app.press("Join")
    app.until(lambda: not app.top.nearby.is_looking)
    assert app.prompt == "Ask your friend to press Host, and type the address they see."
    app.go_home()
    connect(app, host.place)
    assert [found.info.name for found in app.top.nearby.tables] == ["Mira"]
    assert app.top.pad.table.info.table not in app.controls()


def test_a_missed_result_waits_to_be_read_as_the_game_starts(app, host):
    sit_down(app, host)
    app.table_scene.handle(Info("BoB9 with Mira ended while you were away."))
    host.send(m.Start())
    app.until(lambda: isinstance(app.scene_stack.scenes[-2], PlayScene))
    assert app.top.text == "BoB9 with Mira ended while you were away."
