"""Tests the lobby's options: the panel, the dialog behind it, and the original rules."""

from dataclasses import replace

import pytest

from game.app.lobby.last_options import remembered_options
from game.app.lobby.lobby import Lobby
from game.screens import GAME_UIS
from game.ui.text.draw import plain


def open_lobby(app, game):
    app.store.settings.change_game(game, lessons_offered=True)
    app.press(game, "Play solo")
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
