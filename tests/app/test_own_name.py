"""Tests that nobody is shown under a name that they did not choose, such as their login."""

import json
import sys
from contextlib import closing

import pytest

import game.cli
from game.app import launch
from game.app.lobby.join import JoinPage
from game.app.menus.home import Home
from game.app.table_scene import TableScene
from game.cli.arguments import own_name
from game.store import Store
from game.table.client.local_players import owner
from game.ui.dialogs import TextPrompt

DEFAULTS = {
    "welcomed": True,
    "portrait": "fox",
    "colour": "blue",
    "volume": 6,
    "window_scale": 0,
    "full_screen": False,
    "animation_speed": "normal",
    "bot_speed": "normal",
    "last_game": "",
    "reduced_motion": False,
    "high_contrast": False,
    "auto_play_forced": False,
}
"""What 0.1.0 stored beside the name when it started afresh after damage."""


@pytest.fixture(autouse=True)
def login(monkeypatch):
    monkeypatch.setenv("LOGNAME", "jsmith")


@pytest.fixture
def newcomer(app):
    app.store.database.write("", "DELETE FROM settings WHERE key IN ('name', 'named')")
    app.store.settings.now = Store().settings.now
    return app


def scenes(app):
    return [type(scene) for scene in app.scene_stack.scenes]


def start(app, way, monkeypatch):
    if way.istitle():
        app.press(way)
        return
    monkeypatch.setattr(launch, "launch", lambda opening: opening(app.scene_stack))
    monkeypatch.setattr(sys, "argv", ["facedown", *way.split()])
    game.cli.main()


@pytest.mark.parametrize(
    ("way", "scene"),
    [
        ("Host", TableScene),
        ("Join", JoinPage),
        ("host bob9 --port 0", TableScene),
        ("join", JoinPage),
    ],
)
def test_the_window_asks_for_a_name_before_it_meets_anyone(newcomer, way, scene, monkeypatch):
    start(newcomer, way, monkeypatch)
    assert (scenes(newcomer), newcomer.top.line.text) == ([Home, TextPrompt], "")
    newcomer.tap("escape")
    assert scenes(newcomer) == [Home]
    start(newcomer, way, monkeypatch)
    newcomer.type("Ann")
    newcomer.tap("enter")
    assert scenes(newcomer)[:2] == [Home, scene]
    assert owner(Store()).name == "Ann"


@pytest.mark.parametrize("way", ["host bob9 --port 0 --name Bo", "join --name Bo", "play bob9"])
def test_it_does_not_ask_when_a_name_is_given_or_nobody_is_met(newcomer, way, monkeypatch):
    start(newcomer, way, monkeypatch)
    assert TextPrompt not in scenes(newcomer) != [Home]


def test_the_terminal_uses_a_neutral_name():
    assert own_name(Store(), None) == "Player"


@pytest.mark.parametrize(
    ("stored", "name", "named"),
    [
        ({"welcomed": True}, "Player", False),
        ({"welcomed": True, "name": "Zoë"}, "Zoë", True),
        ({"welcomed": True, "name": "Jsmith"}, "Jsmith", True),
        ({**DEFAULTS, "name": "Zoë"}, "Zoë", True),
        ({**DEFAULTS, "name": "Jsmith"}, "Player", False),
    ],
    ids=["cancelled", "typed", "accepted the login", "typed, then damage", "login, by damage"],
)
def test_a_name_from_the_first_release_is_kept_if_it_was_chosen(stored, name, named):
    with closing(Store()) as store:
        for key, value in stored.items():
            store.database.write("", "INSERT INTO settings VALUES (?, ?)", key, json.dumps(value))
    settings = Store().settings
    assert (settings.now.name, settings.now.named) == (name, named)
    settings.change(name="Jsmith")
    assert Store().settings.now.name == "Jsmith"


def test_a_repair_stores_no_name_that_was_not_chosen():
    store = Store()
    store.settings.change(portrait="owl")  # The one drawn at random may be the default.
    store.database.write("", "DROP TABLE settings")
    store.settings.change(volume=1)
    stored = dict(Store().database.read("SELECT * FROM settings"))
    assert set(stored) == {"player_id", "portrait", "volume", "music_volume"}
