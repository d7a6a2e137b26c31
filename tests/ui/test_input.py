"""Tests the focusing click, the input method and the scroll bar, as the window meets them."""

import pygame
import pytest

from game import Match, bot
from game.app.game_log import ROWS
from game.ui.dialogs import TextPrompt
from game.ui.widgets.text_field import Line

LEAVE, RETURN = pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED


@pytest.fixture
def card(app):
    """Gives the spot of a Callbreak card that one click would play."""
    app.start("callbreak", seed=1)
    player = bot("callbreak", "easy", 1)
    while app.until_my_turn() and not app.screen.view.trump:
        app.move_as(player)
    while app.until_my_turn() and app.screen.legal[0] not in app.screen.view.hand:
        app.move_as(player)
    app.wait()
    return app.spot(app.screen.next_control(app.screen.legal[0]))


@pytest.mark.parametrize(
    ("before", "after"),
    [([LEAVE, RETURN], []), ([LEAVE], [RETURN]), ([RETURN], [])],
    ids=["focus first", "click first", "opened behind another"],
)
def test_the_click_that_focuses_the_window_makes_no_move(app, card, before, after):
    for kind in before:
        app.post(kind)
    app.post(pygame.MOUSEBUTTONDOWN, pos=card, button=pygame.BUTTON_WHEELDOWN)
    app.click(card)
    for kind in after:
        app.post(kind)
    assert app.screen.sent is None
    app.click(card)
    assert app.screen.sent is not None


def test_the_first_click_after_a_return_by_the_keyboard_counts(app, card):
    app.post(LEAVE)
    app.post(RETURN)
    app.wait()
    app.click(card)
    assert app.screen.sent is not None


@pytest.mark.parametrize("leave", ["for the on-screen keyboard", "for another window"])
def test_composing_ends_when_the_focus_leaves(app, leave):
    line = Line()
    app.scene_stack.open(TextPrompt(app.scene_stack, "Heading", "Text", line, lambda _: None))
    app.type("ab")
    app.post(pygame.TEXTEDITING, text="ni")
    app.wait()
    assert line.composing == "ni"
    if leave == "for another window":
        app.post(LEAVE)
        app.post(RETURN)
    else:
        field = app.controls()[app.scene_stack.focus.focused]
        app.click(app.app.window.to_window(field.keyboard_button.center))
        app.press("Done", field.id)
    app.tap("backspace")
    assert (line.text, line.composing) == ("a", "")


@pytest.fixture
def log(app):
    """Gives the scroll bar of a long log, and its last top row."""
    match = Match("presidents", seed=1, rounds=2)
    match.run([bot("presidents", "random", seat) for seat in range(len(match.scores))])
    replay = app.open_replay(match.record())
    app.tap("end")
    replay.open_log()
    app.wait()
    return app.top.scrollbar, len(app.top.lines) - ROWS


def test_home_and_end_scroll_a_list(app, log):
    scroll, last = log
    app.tap("home")
    assert scroll.top == 0
    app.tap("end")
    assert scroll.top == last > 0


def test_a_list_follows_a_click_and_a_drag_on_its_bar(app, log):
    (scroll, last), track = log, app.controls()["scroll"].rect
    to_window = app.app.window.to_window
    app.post(pygame.MOUSEBUTTONDOWN, pos=to_window(track.center), button=pygame.BUTTON_LEFT)
    app.wait(0)
    assert scroll.top == pytest.approx(last / 2, abs=1)
    app.post(pygame.MOUSEMOTION, pos=(5, 5))
    app.wait(0)
    assert scroll.top == 0
    app.post(pygame.MOUSEBUTTONUP, pos=(5, 5), button=pygame.BUTTON_LEFT)
    app.hover("scroll")
    assert scroll.top == 0
