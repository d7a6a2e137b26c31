"""Tests what the window shows and keeps of a player's tells."""

from msgspec.structs import replace

from game.app.play.result import ResultPanel
from game.table.bot_process import Worker, choose_move
from game.table.owner_habits import KIND, NAME, remembered_by, stored_habits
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


def remember_a_habit(app):
    app.store.documents.keep("rainet", KIND, NAME, '{"shielded": [19, 20], "fled": [3, 4]}')


def test_an_upper_rival_names_the_habit_that_it_will_use_and_its_bot_is_given_it(app, monkeypatch):
    remember_a_habit(app)
    jobs, run = [], Worker.run
    monkeypatch.setattr(Worker, "run", lambda *job: jobs.append(job) or run(*job))
    scene = app.start("rainet", "sable")
    app.wait(0)
    assert scene.talk.speech.text == "It is in my notes. You shield a link 9 times in 10."
    app.until(lambda: any(choose_move in job for job in jobs))
    assert next(job for job in jobs if choose_move in job)[-1]["shielded"] == (19, 20)


def test_lower_rivals_and_levels_remember_nothing_and_nobody_else_is_taken_for_the_owner(app):
    remember_a_habit(app)
    own, bot_seat = app.start("rainet", "pip").mirror.snapshot.seats
    friend = replace(own, person=replace(own.person, id="someone else"))
    assert remembered_by(app.store, "rainet", "octavia", [own, bot_seat])
    assert not remembered_by(app.store, "rainet", "octavia", [friend, bot_seat])
    assert not remembered_by(app.store, "rainet", "pip", [own, bot_seat])
    assert not remembered_by(app.store, "rainet", "expert", [own, bot_seat])
