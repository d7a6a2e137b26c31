"""Tests what the window shows and keeps of a player's tells."""

from game.app.play.result import ResultPanel
from game.table.owner_habits import KIND, NAME, stored_habits
from game.table.protocol import messages as m


def play_and_resign(app, *moves):
    scene = app.start("rainet", "easy", first=0)
    for move in ("setup LLLLVVVV", *moves):
        app.until_my_turn()
        app.make(move)
    app.until_my_turn()
    scene.client.send(m.Resign(scene.mirror.latest.epoch, 0))
    app.until_on(ResultPanel)


def test_the_result_leads_to_the_tells_and_back_and_the_habit_is_counted_once(app):
    play_and_resign(app, "firewall d2")
    app.press("Your tells")
    app.until(lambda: app.top.is_ready)
    assert [each.kind for each in app.top.readings] == ["link"] * 4 + ["virus"] * 4
    app.press("card 5")
    assert app.top.picked == 5
    app.press("back")
    assert isinstance(app.top, ResultPanel)
    assert stored_habits(app.store, "rainet")["shielded"] == (1, 1)


def test_a_game_without_a_move_has_no_tells_and_damaged_habits_are_begun_again(app):
    app.store.documents.keep("rainet", KIND, NAME, "{broken")
    play_and_resign(app)
    app.press("Your tells")
    app.until(lambda: app.top.is_ready)
    assert (app.top.readings, stored_habits(app.store, "rainet")) == ([], {})
