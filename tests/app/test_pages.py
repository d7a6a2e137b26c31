"""Tests the scenes around a game."""

import pygame
import pytest

from game.app.lobby.lobby import Lobby
from game.app.menus.home import PURPOSES, Home
from game.app.widgets.name_prompt import ask_name_once
from game.store import Store
from game.ui.dialogs import Message, TextPrompt
from game.ui.input import clipboard

PAGES = [
    "Play solo",
    "Same screen",
    "Host",
    "Join",
    "Learn",
    "Watch",
    "Replays",
    "Profile",
    "Settings",
]


def test_the_name_is_asked_for_once(app):
    ask_name_once(app.scene_stack)
    app.type("  さくら\x07 ")
    app.tap("enter")
    ask_name_once(app.scene_stack)
    assert isinstance(app.top, Home)
    assert Store().settings.now.name == "さくら"


def test_an_empty_name_is_refused_and_a_pasted_one_taken(app, monkeypatch):
    monkeypatch.setattr(clipboard, "paste", lambda: "नमस्ते\n")
    ask_name_once(app.scene_stack)
    app.tap("backspace", "enter")
    assert (type(app.top), app.prompt) == (TextPrompt, "Type a name first.")
    app.post(pygame.KEYDOWN, key=pygame.K_v, scancode=0, mod=pygame.KMOD_LCTRL)
    app.tap("enter")
    assert app.scene_stack.settings.name == "नमस्ते"


def test_a_gamepad_types_on_the_letter_board(app):
    app.device = "gamepad"
    ask_name_once(app.scene_stack)
    app.tap("enter")
    app.press("Shift", "j", "Shift", "o", "Done", "OK")
    assert app.scene_stack.settings.name == "Jo"


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad", "touch"])
@pytest.mark.parametrize("page", PAGES)
def test_each_page_opens_with_any_device_and_escape_goes_back(app, page, device):
    app.device = device
    app.press(page)
    app.until(
        lambda: app.controls().keys() - {"hint:escape"} and app.top is not app.scene_stack.scenes[0]
    )
    assert app.prompt
    for name, control in app.controls().items():
        if control.focusable and device == "keyboard":
            app._steer_to(name)
    app.tap("escape")
    assert len(app.scene_stack.scenes) == 1


def test_a_setting_applies_at_once_and_is_remembered(app):
    app.press("Settings", "portrait:more", "volume:less", "reduced_motion:more")
    stored = Store().settings.now
    assert (stored.portrait, stored.volume, stored.reduced_motion) == ("cat", 5, True)
    assert app.scene_stack.settings == stored


def test_the_letter_board_types_a_path_and_opens_no_second_board(app):
    app.press("Replays", "open")
    for _ in range(2):
        app.wait()
        app.click(app.controls()["text"].keyboard_button.center)
    app.press("Shift", "'", ".", "Shift", "a", "Done")
    assert (type(app.top), app.top.line.text) == (TextPrompt, "~/a")


def test_a_question_says_which_choice_enter_makes(app):
    app.press("Play solo")
    assert app.top.key_hints()[0][:2] == ("enter", "Learn it")
    app.tap("right")
    assert app.top.key_hints()[0][:2] == ("enter", "Just play")


def test_home_says_what_a_button_is_for(app):
    app.hover("Watch")
    assert app.prompt == "Watch bots play each other."
    assert PURPOSES.keys() <= app.controls().keys()


def test_a_watchers_lobby_does_not_ask_for_a_colour(app):
    app.press("Watch")
    app.until_on(Lobby)
    assert app.prompt == "Choose the players and options. Then press Start."


def test_a_damaged_save_that_is_deleted_leaves_the_list_and_home(app):
    for table in ("one", "two"):
        app.store.saves.keep(table, "table", "bob9", "Sam", 7, b"{")
    app.tap("escape")
    assert len(app.scene_stack.scenes[0]._saves) == 2
    app.press("Stay", "Continue", "continue 0", "Delete it")
    assert "continue 1" not in app.controls()
    app.press("delete 0", "Delete")
    assert app.prompt == "Press Back, and start a new game."


def test_a_message_hides_the_one_under_it(app):
    app.scene_stack.open(Message(app.scene_stack, "Your data", "It was damaged."))
    alone = bytes(app.picture().get_buffer())
    app.go_home()
    ask_name_once(app.scene_stack)
    app.scene_stack.open(Message(app.scene_stack, "Your data", "It was damaged."))
    assert bytes(app.picture().get_buffer()) == alone


def test_a_quick_mouse_is_followed_once_a_frame_and_to_where_it_stopped(app, monkeypatch):
    taken, handle = [], app.app.router.handle
    monkeypatch.setattr(app.app.router, "handle", lambda i: (taken.append(i), handle(i)))
    for name in ("Host", "Join", "Learn"):
        app.post(pygame.MOUSEMOTION, pos=app.spot(name))
    app.wait()
    assert (len(taken), app.scene_stack.focus.hovered) == (1, "Learn")
