"""Tests that a finger alone can do all that there is to do at a table."""

import pygame
import pytest

from game import Match, bot
from game.app import navigation
from game.app.game_log import ROWS, FullLog
from game.app.lobby.lobby import Lobby
from game.app.play.result import ResultPanel
from game.app.play.scene import PlayScene
from game.games import GAMES
from game.screens import GAME_UIS
from game.ui import touch_bar
from game.ui.widgets import paint
from tests.screens.reading import words_on
from tools.app_driver import SHORT_GAMES, free_point
from tools.screenshots.positions import part_way

every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def app(app):
    app.device = "touch"
    app.store.settings.change(animation_speed="instant")
    return app


def show(app, game, wanted):
    """Shows the first position of a seeded game that is `wanted`, and gives the moves sent."""
    match, player = Match(game, seed=1, **SHORT_GAMES.get(game, {})), bot(game, "easy", 1)
    while not wanted(match.view(seat := match.to_act[0]), match.legal(seat)):
        match.play(seat, player.choose(match.view(seat), match.legal(seat)))
    sent = []
    app.show(match, seat).submit = sent.append
    return sent


def point(app, name):
    return free_point(app.controls(), name)


@every_game
def test_a_whole_game_is_played_by_taps(app, game):
    app.start(game, seed=1)
    player = bot(game, "normal", seed=1)
    while app.until_my_turn():
        chosen = player.choose(app.screen.view, list(app.screen.legal))
        made = app.make(chosen)
        # A setup is the screen's own, and cards of one rank are alike in Presidents.
        assert made.startswith("setup") or gist(game, made) == gist(game, chosen)
    assert isinstance(app.top, ResultPanel)
    app.press("Rematch")
    app.until_on(PlayScene)
    assert app.scene_stack.focus.by_touch


def gist(game, move):
    return sorted(word[0] for word in move.split()) if game == "presidents" else move


def first_untargeted_card(view, legal):
    return any(len(move.split()) == 2 and move.startswith("play") for move in legal)


CARD_TURNS = {
    "bob9": lambda view, legal: True,
    "callbreak": lambda view, legal: view.phase == "play",
    "presidents": lambda view, legal: view.top and len(view.top.cards) == 1 and len(legal) > 1,
    "wizard": first_untargeted_card,
}


def a_card(app):
    plays = (move for move in app.screen.legal if move != "pass" and move != "end")
    return app.screen.next_control(min(plays, key=lambda move: len(move.split())))


@pytest.mark.parametrize("game", CARD_TURNS)
def test_a_tap_lifts_a_card_and_says_so_and_a_second_plays_it(app, game):
    sent = show(app, game, CARD_TURNS[game])
    card = a_card(app)
    app.press(card)
    assert not sent
    assert "again" in app.prompt
    app.press(card)
    assert len(sent) == 1


@pytest.mark.parametrize("game", CARD_TURNS)
def test_a_card_is_played_by_dragging_it_to_the_table(app, game):
    sent = show(app, game, CARD_TURNS[game])
    app.wait()
    start = point(app, a_card(app))
    app.touch(start, (320, 140), start)
    assert not sent
    app.touch(start, (320, 140))
    assert len(sent) == 1


def test_a_card_that_was_read_in_the_other_turn_is_not_played_by_one_tap(app):
    sent = show(app, "wizard", first_untargeted_card)
    card, playback = a_card(app), app.top.playback
    playback.screen.legal = ()
    app.press(card)
    playback.refused()
    app.press(card)
    assert not sent


def test_a_lead_in_presidents_is_trimmed_by_tapping_the_other_cards(app):
    def has_a_low_pair(view, legal):
        return not (view.top or view.gift_due) and view.hand[0][0] == view.hand[1][0]

    sent = show(app, "presidents", has_a_low_pair)
    app.press("card 1")
    app.press(*(f"card {index}" for index in app.screen.input.picked if index != 1))
    app.press("card 1")
    assert sent == [app.screen.view.hand[1]]


def test_no_tap_on_the_narrow_cards_of_a_very_full_hand_plays(app):
    match, sent = Match("presidents", seed=1, players=3, decks=2), []
    app.show(match, match.to_act[0]).submit = sent.append
    assert app.controls()["card 9"].rect.width < 20
    app.press("card 9")
    picked = len(app.screen.input.picked)
    assert app.prompt.startswith("Press Play")
    app.press("card 9")
    assert (sent, len(app.screen.input.picked)) == ([], picked - 1)
    app.press("play")
    assert [len(move.split()) for move in sent] == [picked - 1]


def test_an_enemy_card_is_marked_by_a_tap_and_the_mark_button(app):
    show(app, "rainet", lambda view, legal: view.first is not None and view.seat == 0)
    app.top.key_hints = app.screen.key_hints
    app.press("a8")
    assert app.prompt.startswith("Link or virus? A long press")
    app.press("hint:x", "hint:x")
    assert app.screen.notes.marks(app.screen.view)["a8"].kind == "virus"


@every_game
def test_no_key_is_shown_and_every_button_of_the_bar_has_room(app, game, monkeypatch):
    app.start(game, seed=1)
    player, keys = bot(game, "easy", seed=1), []
    monkeypatch.setattr(paint, "keycap", lambda canvas, key, place: keys.append(key))
    for _ in range(4):
        app.until_my_turn()
        assert not [line for line in words_on(app) if "(E)" in line or "Point at" in line]
        buttons = [each for name, each in app.controls().items() if name.startswith("hint:")]
        assert len(buttons) >= 4
        assert all(button.rect and touch_bar.BAR.contains(button.rect) for button in buttons)
        app.move_as(player)
    assert keys == []


def test_a_long_press_enlarges_on_the_other_side_until_the_finger_is_lifted(app):
    navigation.rules(app.scene_stack, GAME_UIS["callbreak"])
    before = app.picture()
    app.finger(pygame.FINGERDOWN, (200, 220))
    app.wait(0.5)
    enlarged = pygame.transform.scale_by(before.subsurface(126, 168, 148, 104), 2)
    assert same(app.picture().subsurface(338, 63, 296, 208), enlarged)
    app.finger(pygame.FINGERUP, (200, 220))
    assert same(app.picture(), before)


def same(one, other):
    return pygame.image.tobytes(one, "RGB") == pygame.image.tobytes(other, "RGB")


def test_a_swipe_turns_one_page_of_the_rules(app):
    navigation.rules(app.scene_stack, GAME_UIS["callbreak"])
    app.touch((500, 200), (400, 200), (200, 200))
    assert app.top.number == 1
    app.touch((200, 200), (400, 210))
    assert app.top.number == 0


def test_the_log_follows_a_finger_line_by_line(app):
    app.show(part_way(GAMES["bob9"], GAMES["bob9"].options(), 0), 0)
    log = FullLog(app.scene_stack, app.screen)
    log.lines = ["a line"] * 100
    log.scrollbar.top = 100 - ROWS
    app.scene_stack.open(log)
    app.touch((300, 100), (300, 160))
    assert log.scrollbar.top == 100 - ROWS - 5


def test_a_colour_is_picked_from_large_buttons(app):
    app.store.settings.change_game("bob9", lessons_offered=True)
    app.press("bob9", "Play solo", "Custom table")
    lobby = app.until_on(Lobby)
    app.press("colour 0")
    assert min(app.controls()["teal 0"].rect.size) >= 40
    app.press("teal 0")
    app.until(lambda: lobby.table.mirror.snapshot.seats[0].colour == "teal")
    assert app.top is lobby
