"""Tests what the window frees. `tools/benchmarks/window` measures how much it holds."""

import gc
import weakref

import pytest

from game.app.play.result import ResultPanel
from game.games import GAMES
from game.ui.graphics.image_cache import IMAGE_CACHE


def test_nothing_of_a_table_is_left_once_the_player_is_home(app):
    gc.disable()
    try:
        play = weakref.ref(app.start("bob9", seated=False))
        app.until_on(ResultPanel)
        app.press("Leave")
        app.wait()
        assert play() is None
    finally:
        gc.enable()


@pytest.mark.parametrize("others", [[], ["Sam"]])
@pytest.mark.parametrize("game", GAMES)
def test_the_scenes_of_a_game_left_midway_are_freed_without_the_collector(app, game, others):
    gc.disable()
    try:
        app.start(game, others=others, seed=1)
        app.until_my_turn()
        held = [weakref.ref(part) for part in (app.table_scene, app.top, app.top.playback)]
        app.go_home()
        app.wait()
        assert [part() for part in held] == [None, None, None]
    finally:
        gc.enable()


def test_the_pictures_of_all_games_stay_within_the_budget(app):
    for game in GAMES:
        app.go_home()
        app.start(game)
        app.until_my_turn()
        app.picture()
        assert 0 < IMAGE_CACHE.used <= IMAGE_CACHE.budget
