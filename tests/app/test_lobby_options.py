"""Tests the lobby's options: the panel, the dialog behind it, and the original rules."""

from dataclasses import replace

import pytest

from game.app.lobby.last_options import remembered_options
from game.app.lobby.lobby import Lobby
from game.app.play.result import ResultPanel
from game.app.play.scene import PlayScene
from game.screens import GAME_UIS
from game.table.protocol import messages as m
from game.ui.text.draw import plain
from tests.screens.reading import words_on


def open_lobby(app, game):
    app.store.settings.change_game(game, lessons_offered=True)
    app.press(game, "Play solo", "Custom table")
    return app.until_on(Lobby).mirror


@pytest.mark.parametrize("game", GAME_UIS)
def test_every_option_can_be_reached_and_what_a_game_declares_is_valid(app, game):
    game_ui = GAME_UIS[game]
    options = game_ui.game.options
    for declared in (game_ui.original_options, game_ui.window_options):
        assert declared.items() <= options.of(declared).values().items()
    open_lobby(app, game)
    if "more options" in app.controls():
        app.press("more options")
    assert {f"{name}:more" for name in options.described()} <= set(app.controls())


def test_one_press_chooses_the_original_rules_and_another_the_usual_ones(app):
    mirror = open_lobby(app, "bob9")
    app.press("sets_to_win:less")
    app.until(lambda: mirror.snapshot.options["sets_to_win"] == 4)
    assert app.controls()["original rules"].icon is None
    app.press("original rules")
    app.until(lambda: mirror.snapshot.options["free_choice"])
    assert app.controls()["original rules"].icon == "ui/tick"
    assert "Put it on blue to score" in " ".join(words_on(app))
    remembered = remembered_options(app.scene_stack, GAME_UIS["bob9"], solo=True)
    assert remembered.values() == {"sets_to_win": 4, "free_choice": True}
    app.press("original rules")
    app.until(lambda: mirror.snapshot.options == {"sets_to_win": 4, "free_choice": False})


def test_the_panel_tells_of_a_changed_option_that_it_does_not_show(app):
    mirror = open_lobby(app, "presidents")
    assert plain(app.controls()["more options"].label) == "More options"
    app.press("more options", "decks:more")
    app.until(lambda: mirror.snapshot.options["decks"] == 1)
    app.press("Done")
    more = app.controls()["more options"]
    assert plain(more.label) == "More: 1 set"
    assert "Decks: 1." in more.tip


def test_a_default_of_the_window_holds_until_the_player_chooses_otherwise(app):
    game_ui = replace(GAME_UIS["bob9"], window_options={"sets_to_win": 2})
    for solo in (True, False):
        assert remembered_options(app.scene_stack, game_ui, solo).sets_to_win == 2
    app.store.settings.change_game("bob9", options={"sets_to_win": 5})
    assert remembered_options(app.scene_stack, game_ui, solo=True).sets_to_win == 5


def test_one_press_plays_rai_net_by_the_printed_rules(app):
    mirror = open_lobby(app, "rainet")
    app.press("secret_server:more")
    app.until(lambda: mirror.snapshot.options["secret_server"])
    app.press("original rules")
    app.until(lambda: mirror.snapshot.options["exits"] == "open")
    app.press("start")
    options = app.until_on(PlayScene).screen.view.options
    assert (options.exits, options.firewall, options.secret_server) == ("open", "both", False)


def test_callbreak_begins_with_its_original_rules_and_one_press_returns_to_them(app):
    mirror = open_lobby(app, "callbreak")
    app.press("original rules")
    assert app.scene_stack.news[0] == "The original rules are chosen already."
    app.press("rules:more")
    app.until(lambda: mirror.snapshot.options["rules"] == "standard")
    app.press("deals:less")
    app.until(lambda: mirror.snapshot.options["deals"] == 10)
    app.press("original rules")
    app.until(lambda: mirror.snapshot.options == {"rules": "plus-minus", "deals": None})


def test_the_lobby_has_the_last_word_on_who_starts_and_rematches_alternate(app):
    def first_mover():
        app.until_on(PlayScene)
        app.until_my_turn()
        app.press("ready")
        app.until(lambda: app.screen.view.first is not None)
        app.top.client.send(m.Resign(mirror.latest.epoch, 0))
        app.until_on(ResultPanel)
        return app.screen.view.first

    mirror = open_lobby(app, "rainet")
    app.press("first:less")
    app.until(lambda: mirror.snapshot.options["first"] == 1)
    for button, first in (("start", 1), ("Rematch", 0), ("Rematch", 1)):
        app.press(button)
        assert first_mover() == first
    app.press("Change game")
    app.until_on(Lobby)
    app.press("start")
    assert first_mover() == 1


def test_the_lobby_suggests_standard_callbreak_only_until_it_is_chosen(app):
    mirror = open_lobby(app, "callbreak")
    assert "For standard Callbreak" in " ".join(words_on(app))
    app.press("rules:more")
    app.until(lambda: mirror.snapshot.options["rules"] == "standard")
    words = " ".join(words_on(app))
    assert ("For standard" in words, "Spades are always trump, and" in words) == (False, True)
