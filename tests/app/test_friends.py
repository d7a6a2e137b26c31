"""Tests what the window shows of friends: the record, portraits, emotes and their tables."""

import pytest

from game.app.lobby.join import JoinPage
from game.app.lobby.lobby import Lobby
from game.app.play.result import ResultPanel
from game.app.play.scene import PlayScene
from game.core.portraits import bot_portrait
from game.screens.base.screen import SIDE_PANEL
from game.store.history import Entrant, Standing
from game.store.ratings import Rating, fixed_rating
from game.table.client.local_players import companion
from game.table.protocol import messages as m
from game.table.protocol.snapshot import Person
from game.ui.graphics.palette import PAPER
from net.addresses import Address
from net.table_info import FoundTable, TableInfo
from tests.app.test_join import connect, host, sit_down  # noqa: F401
from tests.app.test_several_players import open_lobby, seated, start_with_guests
from tests.screens.reading import words_on
from tools.loopback_host import LoopbackGuest
from tools.screenshots.friend_tours import store_duels

MIRA, SAM = Person("mira", "Mira", "owl"), Person("sam", "Sam", "cat")


def text_on(app):
    return " ".join(words_on(app))


def beat_a_bot(store):
    me = store.settings.now.player_id
    bot = Standing("Easy bot", bot_portrait("easy"), "red", 2, 0, bot="easy")
    entrants = [
        Entrant(me, Standing("Robin", "fox", "blue", 1, 1, player=me), Rating(), True),
        Entrant("bot:easy", bot, fixed_rating(600), False),
    ]
    store.history.add("bot game", "rainet", "", entrants, 0, rated=True)


def test_the_lobby_and_the_result_show_the_record_and_this_evenings_score(app):
    table = open_lobby(app, "bob9", [], public=True)
    table.client.send(m.SetPractice(True))
    app.until(lambda: table.mirror.join_info and table.mirror.join_info.addresses)
    mira = LoopbackGuest("Mira", table.mirror.join_info)
    app.until(lambda: len(seated(table)) == 2)
    assert "you lead" not in text_on(app)
    store_duels(app.store, table.mirror.snapshot.seats[1].person, "rainet", "WLDWW")
    app.press("teal 0")
    app.until(lambda: table.mirror.snapshot.seats[0].colour == "teal")
    assert "Guest · you lead 3 to 1" in words_on(app)

    app.press("start")
    app.until_on(PlayScene)
    app.until_my_turn()
    app.make(app.screen.legal[0])
    app.until(lambda: table.mirror.seat_updates[0].has_moved)
    app.tap("m")
    app.press("Take back or end", "Resign")
    assert "a loss between friends" in app.top.text
    app.press("Resign")
    app.until_on(ResultPanel)
    assert "This evening: 0 to 1 In all, you lead 3 to 2 with 1 draw." in text_on(app)
    app.press("Change game")
    app.until_on(Lobby)
    assert {"This evening: 0 to 1", "Rai-Net: 3 to 1, 1 draw", "BoB9: 0 to 1"} < {*words_on(app)}
    mira.close()


def test_a_full_table_at_one_screen_has_this_evenings_score_in_the_prompt_bar(app):
    app.store.settings.change(animation_speed="instant")
    store_duels(app.store, companion(app.store, "Sam"), "bob9", "LWW", ago=60)
    play = app.start("presidents", others=["Sam"], players=8)
    play.client.send(m.End(play.mirror.latest.epoch, False))
    app.until(lambda: play.mirror.result)
    play.show_result()
    assert app.prompt == "This evening for Robin, against Sam 2 to 1"


def test_a_long_evenings_score_leaves_room_for_the_key_hints(app):
    names = [letter * 20 for letter in "MWOQ"]
    for name in names:
        store_duels(app.store, companion(app.store, name), "bob9", "W", ago=60)
    play = app.start("presidents", others=names, players=8)
    play.client.send(m.End(play.mirror.latest.epoch, False))
    app.until(lambda: play.mirror.result)
    play.show_result()
    assert app.prompt.startswith("This evening for Robin")
    assert app.controls()["hint:escape"].rect.width > 0


def test_profile_keeps_friends_and_bots_apart(app):
    store_duels(app.store, MIRA, "rainet", "WWL")
    store_duels(app.store, MIRA, "bob9", "L")
    store_duels(app.store, SAM, "rainet", "D")
    beat_a_bot(app.store)
    app.press("Profile")
    assert app.top.score == (2, 1, 1)
    assert {"Mira", "2 to 1 · 2 to 2 in all", "Sam"} < {*words_on(app)}
    app.hover("friend 1")
    assert {"You and Mira", "Rai-Net: 2 to 1", "BoB9: 0 to 1"} < {*words_on(app)}
    app.press("Bots")
    assert (app.top.score, "Mira" in words_on(app)) == ((1, 0, 0), False)


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_replays_are_narrowed_to_a_friend_a_game_or_both(app, device):
    store_duels(app.store, SAM, "rainet", "D")
    store_duels(app.store, MIRA, "rainet", "W")
    store_duels(app.store, MIRA, "bob9", "L")
    beat_a_bot(app.store)
    app.device = device
    app.press("Replays")

    def after(*controls):
        app.press(*controls)
        return [line for line in words_on(app) if " with " in line and "arrows" not in line]

    assert len(after()) == 4
    assert after("opponent:more") == ["BoB9 with Mira", "Rai-Net with Mira"]
    assert after("game:more") == ["Rai-Net with Mira"]
    assert after("opponent:more", "opponent:more") == ["Rai-Net with Easy bot"]
    assert after("game:more") == []
    assert app.prompt.startswith("Choose another game or opponent")


def list_tables(app, *tables):
    app.until_on(JoinPage).finder._finder.report("lan", list(tables))
    app.wait()


def table_of(name):
    return FoundTable(TableInfo(name.lower(), name, "bob9", 1, 2, False), (Address("lan", name),))


def test_join_lists_the_friend_who_was_met_last_first(app):
    store_duels(app.store, MIRA, "rainet", "W")
    store_duels(app.store, SAM, "rainet", "W")
    app.press("Join")
    list_tables(app, *map(table_of, ["Abe", "Mira", "Sam"]))
    assert [found.info.name for found in app.top.nearby.tables] == ["Sam", "Mira", "Abe"]


@pytest.mark.parametrize("use", ["tap", "press"])
def test_with_one_table_listed_digits_enter_its_code(app, host, use):  # noqa: F811
    app.press("Join")
    list_tables(app, app.top.finder.look_at(host.place).result())
    getattr(app, use)(*host.code, "enter")
    assert app.until_on(Lobby).mirror.snapshot.roster().names == ("Mira", "Robin")


def test_digits_go_to_no_table_that_the_player_may_not_mean(app):
    app.press("Join")
    list_tables(app, table_of("Abe"))
    app.press("address")
    app.tap("1")
    assert (app.top.pad.digits, app.scene_stack.focus.focused) == ("", "address")
    app.press("scan")
    list_tables(app, table_of("Abe"), table_of("Mira"))
    app.tap("1")
    assert (app.top.pad.digits, app.top.pad.table) == ("", None)


def test_a_portrait_is_changed_in_the_lobby_and_remembered(app):
    table = open_lobby(app, "bob9", ["Sam"])
    sams = table.mirror.snapshot.roster().portraits[1]
    app.press("portrait 0", sams)
    assert app.prompt == "Sam has that one."
    free = "owl" if sams != "owl" else "cat"
    app.press(free)
    app.until(lambda: table.mirror.snapshot.roster().portraits == (free, sams))
    assert app.store.settings.now.portrait == free


def test_a_guest_speaks_in_the_lobby_by_button(app, host):  # noqa: F811
    sit_down(app, host)
    app.press("say", "Hello!")
    app.until(lambda: app.top.emotes.bubbles)
    assert "Hello!" in words_on(app)


def test_a_spectator_speaks_by_t(app, host):  # noqa: F811
    connect(app, host.place)
    app.press(*host.code, "watch")
    app.until_on(Lobby)
    app.tap("t")
    app.press("Wow!")
    app.until(lambda: app.scene_stack.news)
    assert app.scene_stack.news[0] == "Robin (watching): Wow!"


def test_an_emote_shows_beside_the_result_though_that_covers_its_seat(app):
    table, guests = start_with_guests(app, "callbreak", ["Mira", "Sam", "Ada"])
    table.client.send(m.End(table.mirror.latest.epoch, False))
    result = app.until_on(ResultPanel)
    play = app.scene_stack.scenes[-2]
    (seat,) = (n for n in range(1, 4) if app.screen.seat_area(n).colliderect(SIDE_PANEL))
    guests[seat - 1].send(m.Emote(seat, "wow"))
    app.until(lambda: play.emotes.bubbles)
    assert app.picture().get_at((SIDE_PANEL.x - 1, result.row_of(seat).centery))[:3] == PAPER
    for ways in (lambda: app.press("say"), lambda: app.tap("t")):
        ways()
        assert app.top.heading == "Say"
        app.tap("escape")
    for guest in guests:
        guest.close()


def test_a_called_last_round_stays_in_sight_and_an_early_end_is_listed_as_no_result(app):
    table, guests = start_with_guests(app, "presidents", ["Mira", "Sam"], True, players=3)
    table.client.send(m.End(table.mirror.latest.epoch, True))
    app.until(lambda: table.mirror.snapshot.last_round)
    app.wait(30)
    assert app.prompt.startswith("Last round. ")
    table.client.send(m.End(table.mirror.latest.epoch, False))
    app.until_on(ResultPanel)
    store_duels(app.store, MIRA, "bob9", "D")
    app.press("Leave", "Replays")
    assert [line for line in words_on(app) if line.startswith(("Drawn", "Ended"))] == [
        "Drawn · friendly",
        "Ended early",
    ]
    for guest in guests:
        guest.close()


def test_one_control_sets_every_bots_level(app):
    app.press("presidents", "Play solo", "Just play", "Custom table")
    mirror = app.until_on(Lobby).mirror

    def levels():
        return [seat.bot for seat in mirror.snapshot.seats[1:]]

    app.until(lambda: all(levels()))
    order = mirror.snapshot.game_info.levels
    harder = order[order.index(levels()[0]) + 1]
    app.press("bot 2:less")
    app.until(lambda: "Mixed" in words_on(app))
    app.press("bots:more")
    app.until(lambda: set(levels()) == {harder})
    assert app.store.settings.now.for_game("presidents").level == harder
    app.press("game:more")
    app.until(lambda: len(levels()) == 1)
    assert "bots" not in app.controls()
