"""Tests that nobody loses a seat or misses a turn by accident, when several people play."""

import time

import pygame
import pytest
from msgspec.structs import replace

from game import bot
from game.app import navigation
from game.app.lobby.join import JoinPage
from game.app.lobby.lobby import Lobby
from game.app.play.result import ResultPanel
from game.app.play.result_parts import drawing
from game.app.play.scene import PlayScene
from game.app.play.takebacks_and_draws import ProposalDialog
from game.app.play.waiting_for_guests import WaitingForGuests
from game.games import GAMES
from game.screens import GAME_UIS
from game.store.history import Standing
from game.table.client.local import LocalClient, new_table
from game.table.client.local_players import companion, owner
from game.table.client.remote import RemoteClient
from game.table.client_notices import Ended, Result
from game.table.protocol import messages as m
from game.table.protocol.snapshot import Person, Seat
from game.ui.dialogs import Message
from game.ui.text.draw import plain
from net.passwords import Code
from net.timing import TIMING
from tools.loopback_host import LoopbackGuest, LoopbackHost

AWAY = Seat("red", Person("mira", "Mira"), member=1, away=True)


def open_lobby(app, game, others, public=False, **values):
    state = new_table(GAMES[game], GAMES[game].options.of(values))
    state.public, state.port = public, 0
    people = [owner(app.store), *(companion(app.store, name) for name in others)]
    navigation.table(app.scene_stack, LocalClient(app.store, state, "Robin", people, paced=True))
    table = app.until_on(Lobby).table
    app.until(lambda: len(seated(table)) == len(people))
    return table


def seated(table):
    return [seat.person.name for seat in table.mirror.snapshot.seats if seat.person]


@pytest.mark.parametrize(
    ("game", "control", "seats", "unseated"),
    [("callbreak", "game:less", 2, "Ada and Kim"), ("presidents", "players:less", 3, "Kim")],
)
def test_a_change_that_unseats_someone_asks_first(app, game, control, seats, unseated):
    table = open_lobby(app, game, ["Sam", "Ada", "Kim"])
    app.press(control)
    assert app.top.text == f"That leaves {seats} seats, so {unseated} would have to watch."
    app.tap("enter")
    assert seated(table) == ["Robin", "Sam", "Ada", "Kim"]
    app.press(control, "Change anyway")
    app.until(lambda: len(table.mirror.snapshot.seats) == seats)
    assert seated(table) == ["Robin", "Sam", "Ada"][:seats]


def test_another_game_grows_to_seat_everyone(app):
    app.store.settings.change_game("presidents", options={"players": 3})
    table = open_lobby(app, "callbreak", ["Sam", "Ada", "Kim"])
    app.press("game:more")
    app.until(lambda: table.mirror.snapshot.game == "presidents")
    assert seated(table) == ["Robin", "Sam", "Ada", "Kim"]


def start_with_guests(app, game, names, friendly=False, **values):
    table = open_lobby(app, game, [], public=True, **values)
    table.client.send(m.SetPractice(friendly))
    app.until(lambda: table.mirror.join_info and table.mirror.join_info.addresses)
    guests = []
    for name in names:
        guests.append(LoopbackGuest(name, table.mirror.join_info))
        app.until(lambda: len(seated(table)) == 1 + len(guests))
    table.client.send(m.Start())
    app.until_on(PlayScene)
    return table, guests


@pytest.mark.parametrize(("offer", "stand_in"), [("Give away", None), ("Remove", "normal")])
def test_taking_a_guests_seat_in_mid_game_asks_first(app, offer, stand_in):
    table, (mira, sam) = start_with_guests(app, "presidents", ["Mira", "Sam"], players=3)
    mira.close()
    app.until(lambda: table.mirror.snapshot.seats[1].away)
    app.tap("m")
    app.press("Table", f"{offer} 1")
    assert isinstance(app.top, Message)
    app.tap("enter")
    assert seated(table) == ["Robin", "Mira", "Sam"]
    app.press(f"{offer} 1", offer)
    app.until(lambda: table.mirror.snapshot.seats[1].person is None)
    assert table.mirror.snapshot.seats[1].bot == stand_in
    sam.close()


def test_removing_the_opponent_says_that_it_is_resigning_and_asks_first(app):
    table, (mira,) = start_with_guests(app, "bob9", ["Mira"])
    app.tap("m")
    app.press("Table", "Remove 1")
    assert app.top.text.startswith("Removing your opponent is resigning")
    app.tap("enter")
    assert table.mirror.snapshot.phase == "playing"
    app.press("Remove 1", "Remove")
    assert app.until_on(ResultPanel).outcome == "loss"
    mira.close()


def test_the_host_of_a_duel_whose_guest_is_gone_can_wait_keep_it_or_drop_it(app):
    table, (mira,) = start_with_guests(app, "bob9", ["Mira"])
    mira.close()
    app.until(lambda: table.mirror.snapshot.stands_still)
    assert app.prompt.startswith("The game waits for Mira.")
    app.tap("m")
    assert {"Drop the game", "Save and leave", "Resign"} - app.controls().keys() == {"Resign"}
    app.press("Table")
    assert not any(name.endswith(" 1") for name in app.controls())
    app.tap("escape", "m")
    app.press("Save and leave", "Leave", "Continue")
    app.until_on(WaitingForGuests)
    app.press("drop", "Drop it")
    app.until_on(Lobby)
    assert (app.store.saves.listed(), app.store.history.count()) == ([], 0)


def test_a_rematch_does_not_start_before_the_guest_accepts(app):
    table, (mira,) = start_with_guests(app, "bob9", ["Mira"])
    mira.send(m.Resign(1, 1))
    app.until_on(ResultPanel)
    app.press("Rematch")
    app.until(lambda: app.prompt == "You have accepted a rematch. Waiting for Mira.")
    assert table.mirror.snapshot.phase == "over"
    assert "rematch" not in str(app.scene_stack.news), "One's own wish is no news."
    mira.send(m.WantRematch())
    app.until_on(PlayScene)
    mira.close()


def test_a_newcomer_starts_in_practice_and_the_choice_is_remembered(app):
    navigation.solo(app.scene_stack, GAME_UIS["bob9"])
    app.press("Just play", "Custom table")
    table = app.until_on(Lobby).table
    assert table.mirror.snapshot.unrated == "It is a practice game"
    app.press("practice:more")
    app.until(lambda: not table.mirror.snapshot.unrated)
    app.go_home()
    navigation.solo(app.scene_stack, GAME_UIS["bob9"])
    app.press("Custom table")
    assert app.until_on(Lobby).mirror.snapshot.unrated == ""
    app.press("practice:less", "start")
    app.until_on(PlayScene)
    app.until_my_turn()
    app.tap("h")
    app.until(lambda: app.top.hints.is_pointing)


def test_the_window_asks_for_attention_when_the_curtain_falls(app, monkeypatch):
    play = app.start("bob9", others=["Sam"], seed=1)
    app.until_my_turn()
    app.move_as(bot("bob9", "random", 1))
    asked = []
    monkeypatch.setattr(app.app.window, "ask_for_attention", lambda: asked.append(play.seat))
    app.until(lambda: play.behind_curtain)
    assert asked == [1]


def test_the_result_says_why_someone_who_resigned_is_last(app):
    app.store.settings.change(animation_speed="instant")
    play = app.start("callbreak", others=["Sam"], seed=1)
    play.client.send(m.Resign(play.mirror.latest.epoch, 1))
    app.until(lambda: play.mirror.snapshot.seats[1].resigned)
    app.play_out(bot("callbreak", "random", 1))
    assert app.until_on(ResultPanel).why == "Sam resigned, which means last place."


def test_the_result_names_all_who_resigned_and_puts_the_sheet_away(app):
    play = app.start("callbreak", others=["Sam"], seed=1)
    app.until_my_turn()
    play.screen.sheet_open = True
    play.screen.draw = lambda canvas: None  # No deal has been scored for it to show.
    for seat in (0, 1):
        play.client.send(m.Resign(play.mirror.latest.epoch, seat))
    assert app.until_on(ResultPanel).why == "Robin and Sam resigned."
    assert not play.screen.sheet_open


def test_the_lobby_shows_a_guests_whole_name_and_says_who_is_awaited(app):
    table, name = open_lobby(app, "bob9", [], public=True), "Maximiliana Thornton"
    app.until(lambda: table.mirror.join_info and table.mirror.join_info.addresses)
    join_info = table.mirror.join_info
    guest = RemoteClient(
        app.store,
        join_info.addresses,
        Code(join_info.code),
        name,
        [Person("m", name)],
        join_info.table,
    )
    app.until(lambda: table.mirror.snapshot.can_start)
    assert "name 1" not in app.controls()  # The tooltip of a name that was cut.
    assert app.controls()["lan"].is_ready
    guest.close().result(60)
    app.until(lambda: not table.mirror.snapshot.can_start)
    app.table_scene.handle(
        replace(table.mirror.snapshot, seats=(table.mirror.snapshot.seats[0], AWAY))
    )
    assert plain(app.top.prompt()) == "Wait for Mira to come back, or press Remove."


def test_a_table_opened_from_home_is_friendly_until_the_host_chooses_rated(app):
    navigation.host(app.scene_stack, GAME_UIS["bob9"])
    mirror = app.until_on(Lobby).mirror
    assert mirror.snapshot.unrated == "It is a friendly game"
    app.press("practice:more")
    app.until(lambda: not mirror.snapshot.unrated)


def test_a_takeback_is_asked_for_by_a_key_and_a_draw_is_answered_in_a_dialog(app):
    app.store.settings.change(animation_speed="instant")
    table, (mira,) = start_with_guests(app, "bob9", ["Mira"], friendly=True)
    mirror = table.mirror
    app.until_my_turn()
    app.move_as(bot("bob9", "random", 1))
    app.until(lambda: mirror.latest.step == 1)
    app.tap("u")
    app.until(lambda: mirror.snapshot.open_proposal)
    mira.send(m.Answer(1, True))
    app.until(lambda: mirror.latest.step == 0 and app.screen.legal)
    for label in ("Decline", "Accept"):
        mira.send(m.Propose(2, 1, "draw"))
        assert app.until_on(ProposalDialog).text == "Mira offers a draw."
        app.press(label)
        app.until(lambda: not mirror.snapshot.open_proposal)
        if label == "Decline":
            app.move_as(bot("bob9", "random", 1))
            app.until(lambda: mirror.latest.step == 1)
    panel = app.until_on(ResultPanel)
    assert (panel.why, panel.outcome) == ("A draw was agreed.", "draw")
    mira.close()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_ended_early_says_so_and_can_be_replayed(app, game):
    app.store.settings.change(animation_speed="instant")
    app.start(game, others=["Sam"], seed=1)
    app.until_my_turn()
    app.tap("m")
    app.press("Take back or end", "End it early", "End it")
    app.until(lambda: isinstance(app.top, ResultPanel) or app.top.behind_curtain)
    app.until_my_turn()
    assert app.until_on(ResultPanel).why == "The host ended the game early."
    app.picture()
    app.press("Review")
    app.tap("end")
    app.picture()


def join_a_table(app, game):
    other = LoopbackHost("Mira", game)
    visit = RemoteClient(app.store, [other.place], Code(other.code), "Robin", [owner(app.store)])
    mirror = navigation.table(app.scene_stack, visit).mirror
    app.until_on(Lobby)
    other.send(m.Start())
    app.until_on(PlayScene)
    return other, mirror


def test_a_guest_stays_in_the_review_while_the_host_changes_the_game_and_starts_it(app):
    other, mirror = join_a_table(app, "bob9")
    other.send(m.Resign(1, 0))
    app.until_on(ResultPanel)
    app.press("Review")
    review = app.top
    other.send(m.Configure("rainet", {}))
    app.until(lambda: mirror.snapshot.phase == "lobby")
    other.send(m.Start())
    app.until(lambda: mirror.latest.epoch == 2)
    assert app.top is review
    app.tap("escape")
    assert app.until_on(PlayScene).game_ui.game.id == "rainet"
    other.close()


def test_any_touch_takes_a_seat_back_from_the_bot(app):
    other, mirror = join_a_table(app, "callbreak")
    other.send(m.SetBot(mirror.own_seats[0], "easy"))
    app.until(lambda: mirror.is_stood_in_for)
    app.wait(5)
    assert (mirror.is_stood_in_for, app.prompt.startswith("A bot is playing for you")) == (
        True,
        True,
    )
    app.post(pygame.MOUSEMOTION, pos=(5, 5))
    app.until(lambda: not mirror.is_stood_in_for)
    other.close()


def test_a_guest_whose_table_is_gone_sees_the_list(app):
    other, _ = join_a_table(app, "bob9")
    app.scene_stack.scenes[1].handle(Ended("Gone.", is_gone=True))
    assert app.top.text == "Gone."
    app.press("OK")
    assert isinstance(app.top, JoinPage)
    other.close()


def test_a_spectator_does_not_call_the_players_of_a_rated_game_unrated(app, monkeypatch):
    play, written = app.start("bob9"), []
    standings = tuple(Standing(name, "fox", "red", 1, 0) for name in ("Ann", "Bo"))
    monkeypatch.setattr(drawing, "write", lambda _, text, *a, **k: written.append(plain(text)))
    app.until_my_turn()
    play.client.send(m.Resign(1, 0))
    app.until_on(ResultPanel).result = Result("bob9", standings, "", "{}", played=False)
    written.clear()
    app.picture()
    assert "Unrated" not in written
    assert any("Bo" in text or "Random" in text for text in written)


def test_a_window_that_is_held_for_longer_than_a_link_may_be_silent_keeps_its_game(
    app, monkeypatch
):
    monkeypatch.setattr(TIMING, "heartbeat", 0.1)
    monkeypatch.setattr(TIMING, "silence", 2.0)
    other, _ = join_a_table(app, "bob9")
    client = app.table_scene.client
    channel = client._channel
    time.sleep(3)  # No frame runs, as while the title bar is held.
    app.until_my_turn()
    assert client._channel is channel
    other.close()


def test_the_row_of_someones_own_bot_has_a_button_that_replaces_it(app, tmp_path, monkeypatch):
    (tmp_path / "hanging.py").write_text(
        "import time\nclass Bot:\n    def choose(self, view, legal):\n        time.sleep(600)\n"
    )
    monkeypatch.chdir(tmp_path)
    play = app.start("bob9", "hanging:Bot")
    app.tap("m")
    app.press("Table")
    app.press(next(name for name in app.controls() if "Replace" in name))
    app.press("Replace")
    app.until(lambda: play.mirror.snapshot.seats[1].bot == "normal")
    app.tap("escape")
    app.until(lambda: play.screen.view.sides[1].card_down)
