"""Tests a game in the window: the curtain, the pace, hints, undo and the result."""

import time

import pygame
import pytest
from msgspec.structs import replace

from game import Match, bot
from game.app.lobby.lobby import Lobby
from game.app.play.hot_seat import LIFT
from game.app.play.result import ResultPanel
from game.app.play.scene import PlayScene
from game.screens.base.card_table import CLOSE_SHEET
from game.table.protocol import messages as m
from game.ui.dialogs import Menu, Message
from game.ui.graphics.palette import PLAYER_RAMPS
from game.ui.text.draw import Span
from tools.app_driver import Driver


def pixels(app):
    app.post(pygame.MOUSEMOTION, pos=(0, 0))
    return bytes(app.picture().get_buffer())


def begin_rainet(app, **choices):
    play = app.start("rainet", **choices)
    app.until_my_turn()
    app.press("ready")
    app.until_my_turn()
    return play


def test_a_newcomer_reaches_a_game_with_the_chosen_level_colour_and_options(app):
    app.press("Play solo", "Just play", "Custom table")
    table = app.until_on(Lobby).table
    for control, change in [
        ("bot 1:more", lambda snapshot: snapshot.seats[1].bot == "normal"),
        ("red 0", lambda snapshot: [seat.colour for seat in snapshot.seats] == ["red", "blue"]),
        ("secret_server:more", lambda snapshot: snapshot.options["secret_server"]),
    ]:
        app.press(control)
        app.until(lambda done=change: done(table.mirror.snapshot))
    app.press("start")
    assert app.until_on(PlayScene).screen.view.options.secret_server

    app.go_home()
    app.press("Play solo", "Custom table")
    snapshot = app.until_on(Lobby).mirror.snapshot
    assert (snapshot.seats[1].bot, snapshot.seats[0].colour) == ("normal", "red")
    assert snapshot.options["secret_server"]


def test_the_curtain_is_the_same_whatever_lies_behind_it(app):
    curtains = []
    for seed in (1, 2):
        play = app.start("bob9", others=["Sam"], seed=seed)
        app.until_my_turn()
        app.move_as(bot("bob9", "random", seed))
        app.until(lambda play=play: play.behind_curtain)
        assert set(app.controls()) == {LIFT, "hint:m"}
        curtains.append(pixels(app))
        app.go_home()
    assert curtains[0] == curtains[1]


def test_a_double_click_that_lifts_the_curtain_makes_no_move(app):
    play = app.start("bob9", others=["Sam"], seed=1)
    app.until_my_turn()
    app.move_as(bot("bob9", "random", 1))
    app.until(lambda: play.behind_curtain)
    app.press(LIFT)
    play.playback.skip()
    app.click(app.spot("card 4"))
    assert play.screen.sent is None


def test_a_click_that_skips_an_animation_makes_no_move(app):
    play = app.start("bob9", seed=1)
    app.wait()
    assert play.playback.busy
    app.click(app.spot("card 4"))
    assert (play.playback.busy, play.screen.sent) == (False, None)
    assert play.screen.legal


def test_bots_wait_while_a_solo_game_is_paused(app):
    play = app.start("bob9", seed=1, seated=False)
    app.tap("p")
    for step in (1, 2):
        app.tap("n")
        app.until(lambda step=step: play.playback.shown == (1, step))
        for _ in range(20):
            app.wait()
        assert play.mirror.latest.step == step
    app.tap("o")
    assert [len(view.hand) for view in play.screen.open_views.values()] == [8, 8]


def test_a_forced_move_plays_itself_only_when_that_is_switched_on(app):
    play = app.start("bob9", seed=1)
    app.until_my_turn()
    play.screen.legal = play.screen.legal[:1]
    app.wait(5)
    assert play.screen.sent is None
    app.store.settings.change(auto_play_forced=True)
    app.wait()
    assert play.screen.sent == "blue1"


def test_a_hint_warns_first_then_points_at_a_legal_move_and_spoils_the_rating(app):
    play = begin_rainet(app)
    app.tap("h")
    assert "counts as a loss" in app.top.text
    app.press("Keep it rated")
    assert not play.mirror.snapshot.unrated
    app.tap("h")
    app.press("Show the hint")
    app.until(lambda: play.hints.is_pointing and play.mirror.snapshot.unrated)
    assert app.prompt.startswith("Hint: ")
    assert play.mirror.snapshot.unrated == "It became practice when a hint was used"
    assert app.store.history.tally("rainet").losses == 1


def test_undo_and_the_same_move_again_give_the_same_views(app):
    play = app.start("bob9", seed=1)
    app.until_my_turn()
    app.until(lambda: play.screen.view.sides[1].card_down)
    before = play.screen.view
    app.make("blue1")
    app.until(lambda: play.screen.view.turns and play.screen.legal)
    after = play.screen.view.turns, play.screen.view.board
    app.tap("u")
    app.until(lambda: app.top is not play and isinstance(app.top, PlayScene))
    assert app.screen.view == before
    app.make("blue1")
    app.until(lambda: app.screen.view.turns and app.screen.legal)
    assert (app.screen.view.turns, app.screen.view.board) == after


def test_resigning_asks_first(app):
    play = begin_rainet(app)
    app.tap("escape")
    assert isinstance(app.top, Menu)
    app.press("Resign")
    assert isinstance(app.top, Message)
    app.tap("enter")
    assert app.top is play
    assert not play.screen.view.over


def test_a_win_moves_the_rating_and_suggests_the_next_level(app):
    app.store.settings.change(animation_speed="instant")
    won = False
    while not won:
        app.go_home()
        app.start("bob9")
        app.play_out(bot("bob9", "normal"))
        won = app.top.outcome == "win"
    assert app.top.result.standings[0].change > 0
    assert app.store.history.tally("bob9").best_beaten == "random"
    app.press("Harder bot")
    assert app.until_on(PlayScene).mirror.snapshot.seats[1].bot == "easy"


def test_a_rematch_starts_a_new_game_at_the_same_table(app):
    play = begin_rainet(app)
    app.tap("m")
    app.press("Resign", "Resign")
    app.until_on(ResultPanel)
    assert all(card.kind for card in play.screen.view.cards)
    app.press("Rematch")
    again = app.until_on(PlayScene)
    assert again.client is play.client
    assert again.screen.view == Match("rainet", first=1 - play.screen.view.first).view(0)


@pytest.mark.parametrize("ending", ["close the window", "an unexpected error"])
def test_continue_has_the_game_whatever_ended_it(home, ending):
    first = Driver()
    view = begin_rainet(first, bot="easy").screen.view
    if ending == "close the window":
        first.post(pygame.QUIT)
        first.wait()
        assert not first.scene_stack.scenes
    else:
        first.screen.draw = lambda canvas: 1 / 0
        first.scene_stack.stale = True
        first.app.step_safely(0)
        assert str(home / "errors.log") in first.top.text
        assert "ZeroDivisionError" in (home / "errors.log").read_text()
    first.app.close()

    second = Driver()
    second.press("Continue")
    assert second.until_on(PlayScene).screen.view == view
    second.app.close()


def test_the_screen_may_sleep_on_home_but_not_at_a_table(app):
    assert pygame.display.get_allow_screensaver()
    app.start("rainet")
    assert not pygame.display.get_allow_screensaver()
    app.go_home()
    app.wait()
    assert pygame.display.get_allow_screensaver()


def test_nothing_is_drawn_while_nothing_moves(app):
    begin_rainet(app)
    for _ in range(5):
        app.wait()
    assert not app.app.router.needs_frame


def test_bots_wait_while_the_score_sheet_hides_the_table(app):
    app.store.settings.change(animation_speed="instant", bot_speed="fast")
    play = app.start("presidents", seed=1)
    while not play.screen.sheet_open:
        if legal := play.screen.legal:
            app.make("pass" if "pass" in legal else legal[0])
        app.until(lambda: (play.screen.legal or play.screen.sheet_open) and not play.playback.busy)
    step = play.mirror.latest.step
    assert 0 not in play.screen.view.to_act
    for _ in range(50):
        app.wait()
        time.sleep(0.002)
    assert play.mirror.latest.step == step
    app.press(CLOSE_SHEET)
    app.until(lambda: play.mirror.latest.step > step)


def test_resigning_an_unrated_game_does_not_threaten_a_loss(app):
    begin_rainet(app, seed=1)
    app.tap("escape")
    app.press("Resign")
    assert app.top.text == "You give up this game. It is not rated, so your rating stays as it is."


def test_an_open_hand_never_holds_a_card_that_is_on_the_table(app):
    play = app.start("bob9", seed=1, seated=False, sets_to_win=2)
    app.tap("o")
    screen = play.screen

    def hands_fit_until_the_end():
        sizes = [side.hand_size for side in screen.view.sides]
        assert [len(screen.hand(seat)) for seat in (0, 1)] == sizes
        if screen.beat and screen.beat.name == "sums" and screen.view.set_number == 1:
            for seat, played in enumerate(screen.beat.event.turn.played):
                assert played.card not in screen.hand(seat)
        return screen.view.over

    app.store.settings.change(animation_speed="fast")
    app.until(hands_fit_until_the_end)


def open_the_menu_after_resigning(app):
    begin_rainet(app)
    app.tap("escape")
    app.press("Resign", "Resign")
    app.until_on(ResultPanel)
    app.tap("escape", "m")


def test_the_menu_of_a_finished_game_does_not_call_it_paused(app):
    open_the_menu_after_resigning(app)
    assert (app.top.heading, app.prompt) == ("Menu", "The game is over.")


def test_with_no_move_to_undo_the_rating_is_not_asked_for(app):
    play = app.start("rainet")
    app.until_my_turn()
    app.tap("u")
    assert (app.top, app.prompt) == (play, "You have made no move to undo.")


def test_an_undo_after_the_end_says_that_the_result_stands(app):
    open_the_menu_after_resigning(app)
    app.press("Undo")
    assert app.top.text.startswith("The result stands in your rating.")


def test_a_shared_first_place_is_called_a_win(app):
    app.store.settings.change(animation_speed="instant")
    play = app.start("callbreak", seed=1)
    app.play_out(bot("callbreak", "random", 1))
    result = app.top.result
    places = zip(result.standings, (1, 3, 1, 4), strict=True)
    tied = tuple(replace(standing, place=place) for standing, place in places)
    shared = result._replace(standings=tied)
    panel = ResultPanel(
        app.scene_stack, play.table, play.playbacks, play.emotes, shared, celebrate=False
    )
    assert panel.headline == "Shared win"


def test_a_notice_outlasts_the_result_that_opens_under_it(app):
    play = begin_rainet(app)
    app.scene_stack.open(
        notice := Message(app.scene_stack, "Your data", "The result could not be saved.")
    )
    play.client.send(m.Resign(play.mirror.latest.epoch, 0))
    app.until(lambda: play.mirror.result)
    play.playback.skip()
    app.until(lambda: isinstance(app.scene_stack.scenes[-2], ResultPanel))
    assert app.top is notice


def test_the_log_shows_who_acted_in_their_colour(app):
    begin_rainet(app)
    app.tap("l")
    named = {line[0] for line in app.top.lines}
    assert named == {
        Span("You", PLAYER_RAMPS["blue"].high),
        Span("Random bot", PLAYER_RAMPS["red"].high),
    }
