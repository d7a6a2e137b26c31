import pygame
import pytest

from game import Match, bot
from game.app.play.result import ResultPanel
from game.app.play.scene import PlayScene
from game.core.cards import RANKS
from game.screens.callbreak import layout
from game.screens.callbreak.lessons import TRUMPS
from game.screens.callbreak.played_cards import GRID
from tests.games.callbreak.deals import NO_CALLS, WHOLE_SUITS, dealt, play
from tests.screens.reading import words_on


def play_until(app, condition):
    player = bot("callbreak", "easy", seed=1)
    while app.until_my_turn() and not condition(app.screen.view):
        app.make(player.choose(app.screen.view, list(app.screen.legal)))


def test_a_dimmed_card_says_why(app):
    app.show(TRUMPS.match("callbreak"), 0)
    app.press("AH")
    assert app.prompt == "You have no clubs, so you must play a trump: spades."


def test_a_card_is_played_by_dragging_it_to_the_felt_and_nowhere_else(app):
    screen, made = app.show(TRUMPS.match("callbreak"), 0), []
    screen.submit = made.append
    app.drag("4S", "last trick")
    app.drag("6S", "felt")
    assert made == ["6S"]


def test_a_promise_that_is_too_low_says_what_is_needed(app):
    match = Match("callbreak", seed=110)
    match.play(0, "trump H 7")
    app.show(match, 1)
    app.press("number 7")
    assert app.prompt == "The least you may say now is 8."


def test_stopping_asks_first_and_a_double_click_ends_nothing(app):
    app.store.settings.change(animation_speed="instant")
    app.start("callbreak", seed=1, deals=0)
    play_until(app, lambda view: view.phase == "again")
    stop = app.spot("stop")
    app.press("stop")
    assert app.prompt == "End the game for everyone?"
    app.click(stop)
    assert app.prompt == "Play again, or stop and end the game?"
    app.press("stop", "confirm")
    app.until_on(ResultPanel)


def test_the_sheet_stays_open_when_the_next_deal_starts_at_once(app):
    app.store.settings.change(animation_speed="instant")
    app.start("callbreak", seed=1, deals=2)
    play_until(app, lambda view: view.deal == 2)
    assert app.screen.shows_sheet
    app.press("close sheet")
    app.click(app.spot("pass"))
    assert (app.screen.shows_sheet, app.screen.sent) == (False, None)


def test_a_half_made_call_says_what_is_missing_and_escape_goes_back_to_pass(app):
    made, screen = [], app.show(Match("callbreak", seed=110), 0)
    screen.submit = made.append
    app.press("number 7")
    assert app.prompt == "Now pick the suit to make trump, or pass."
    app.press("confirm")
    app.tap("escape", "enter")
    assert made == ["pass"]


def test_a_bid_can_be_typed(app):
    made, screen = [], app.show(Match("callbreak", seed=1, rules="standard"), 0)
    screen.submit = made.append
    app.tap("3", "enter")
    assert made == ["bid 3"]


def test_the_scores_say_which_deal_it_is(app):
    app.show(Match("callbreak", seed=1, deals=5), 0)
    assert {"Scores", "Deal 1/5"} <= set(words_on(app))


@pytest.mark.parametrize(
    ("hand", "shown"),
    [
        ("AS 2S AH AC AD", "AS 2S AH AC AD"),
        ("AS AC 2C AD", "AS AD AC 2C"),
        ("AS AH 2H AD", "AH 2H AS AD"),
        ("AH AC AD", "AH AC AD"),
        ("AS AH AC", "AS AH AC"),
        ("AS AC", "AS AC"),
    ],
)
def test_suits_alternate_in_colour(hand, shown):
    assert layout.hand_order(hand.split()) == shown.split()


def test_the_cards_are_pressed_in_the_order_in_which_they_are_shown(app):
    match = dealt(["AS KS QS JS TS AC KC QC JC AD KD QD JD", "", "", ""])
    screen = app.show(play(match, *NO_CALLS, *["bid 1"] * 4), 0)
    by_place = sorted(screen.view.hand, key=lambda card: app.controls()[card].rect.x)
    assert by_place == screen.hand(0)
    assert "".join(card[1] for card in by_place) == "SSSSSDDDDCCCC"


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad", "touch"])
def test_the_grid_shows_just_the_cards_played_in_this_deal(app, device):
    match = play(dealt(WHOLE_SUITS), *NO_CALLS, *["bid 1"] * 4, "2S", "3H", "4D", "5C", "AS")
    screen, app.device = app.show(match, 1), device

    def is_face_up(row, column):
        face = screen.deck.index(RANKS[-1 - column] + "SHCD"[row])
        cell = picture.subsurface(layout.grid_cell(row, column))
        inside = face.get_rect().inflate(-4, -4)
        return len({pygame.image.tobytes(p.subsurface(inside), "RGB") for p in (face, cell)}) == 1

    app.press(GRID)
    picture = app.picture()
    cells = [(row, column) for row in range(4) for column in range(13)]
    assert [c for c in cells if is_face_up(*c)] == [(0, 0), (0, 12), (1, 11), (2, 9), (3, 10)]
    app.tap("escape")
    assert not screen.grid_open


def test_g_opens_and_closes_the_grid_which_hides_no_card_in_play(app):
    app.start("callbreak", seed=1, rules="standard")
    play_until(app, lambda view: view.phase == "play")
    app.tap("g")
    assert app.screen.grid_open
    assert layout.GRID.collidelistall([*layout.SLOTS, *layout.SEAT_PANELS, layout.HAND]) == []
    app.tap("g")
    assert not app.screen.grid_open


def test_kaat_is_named_as_trump(app):
    app.show(Match("callbreak", seed=1), 0)
    assert {"Trump (kaat)", "so far"} <= set(words_on(app))


@pytest.mark.parametrize("others", [[], ["Sam", "Ada"]])
def test_the_last_trick_plays_itself_with_no_curtain(app, others):
    app.store.settings.change(animation_speed="instant")
    scene = app.start("callbreak", others=others, seed=1, rules="standard")
    player = bot("callbreak", "easy", seed=1)
    for _ in range((1 + 12) * (1 + len(others))):
        assert app.until_my_turn()
        app.move_as(player)
    app.until(lambda: app.top is not scene or scene.behind_curtain)
    assert isinstance(app.top, ResultPanel)
    assert sum(app.screen.view.won) == 13


def test_an_undo_gets_back_past_the_last_trick(app):
    app.store.settings.change(animation_speed="instant")
    app.start("callbreak", seed=1, deals=0)
    play_until(app, lambda view: view.phase == "again")
    for cards in (1, 2):
        scene = app.top
        app.tap("u")
        app.until(lambda old=scene: app.top is not old and isinstance(app.top, PlayScene))
        app.wait(2)
        assert (len(app.screen.view.hand), bool(app.screen.legal)) == (cards, True)


def test_a_game_that_ends_in_mid_deal_shows_no_stale_status(app):
    match = Match("callbreak", seed=1)
    match.resign(0)
    app.show(match, 0)
    assert not {"yet to speak", "so far"} & set(words_on(app))
