"""Tests how fingers become taps, long presses, drags and swipes."""

import pygame
import pytest
from pygame import Rect

from game.ui.dialogs import Choice, Menu
from game.ui.on_screen_keyboard import OnScreenKeyboard
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Control, KeyHint
from game.ui.widgets.text_field import Field

DOWN, MOVE, UP = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
GO, TIPPED, CARD, OTHER_CARD, FELT = (120, 110), (120, 150), (310, 220), (350, 220), (400, 80)


class Sample(Scene):
    row_height = 20

    def __init__(self, scene_stack):
        super().__init__(scene_stack)
        self.done = []

    def does(self, deed):
        return lambda *given: self.done.append((deed, *given) if given else deed)

    def controls(self):
        card = {"lifts": True, "grab": lambda: None, "drop": self.does("drop")}
        return [
            Control("felt", Rect(60, 60, 400, 120), self.does("felt"), is_backdrop=True),
            Button("go", Rect(100, 100, 60, 20), self.does("go")),
            Button("tipped", Rect(100, 140, 60, 20), self.does("tipped"), tip="It explains."),
            Control("card", Rect(300, 200, 30, 50), self.does("card"), **card),
            Control("other", Rect(340, 200, 30, 50), self.does("other"), **card),
            Control(
                "enemy", Rect(500, 200, 30, 30), self.does("take"), secondary=self.does("mark")
            ),
            Field("name", Rect(100, 280, 150, 22)),
        ]

    def key_hints(self):
        return [KeyHint("arrows", "Choose"), KeyHint("m", "Menu", self.does("menu"))]

    def scroll(self, rows):
        self.done.append(rows)


@pytest.fixture
def sample(app):
    scene = Sample(app.scene_stack)
    app.scene_stack.open(scene)
    app.wait()
    return scene


@pytest.mark.parametrize("window", [(640, 360), (1000, 1000), (1366, 705)])
def test_a_tap_presses_what_is_drawn_there_and_its_mouse_events_do_not(app, sample, window):
    app.app.window.resize(window)
    echo = {"pos": app.app.window.to_window(GO), "button": pygame.BUTTON_LEFT, "touch": True}
    app.post(pygame.MOUSEBUTTONDOWN, **echo)
    app.finger(DOWN, GO)
    app.post(pygame.MOUSEBUTTONUP, **echo)
    app.finger(UP, GO)
    assert sample.done == ["go"]


@pytest.mark.parametrize(
    ("point", "done"),
    [((90, 95), "go"), ((130, 128), "go"), ((130, 131), "tipped"), ((80, 110), "felt")],
)
def test_a_near_miss_goes_to_the_nearest_control(app, sample, point, done):
    app.touch(point)
    assert sample.done == [done]


def test_a_card_is_played_only_by_two_taps_in_a_row(app, sample):
    for point in (CARD, OTHER_CARD, CARD, (600, 20), CARD):
        app.touch(point)
    assert (sample.done, app.scene_stack.focus.attention) == ([], "card")
    app.touch(CARD)
    assert (sample.done, app.scene_stack.focus.attention) == (["card"], None)


def test_a_long_press_explains_or_marks_and_presses_nothing(app, sample):
    app.touch(TIPPED, seconds=0.5)
    assert app.scene_stack.focus.inspected == "tipped"
    app.touch((510, 210), seconds=3)
    app.touch(CARD)
    app.touch(CARD, seconds=0.5)
    assert sample.done == ["mark"]


def test_a_slow_tap_presses_a_button_that_has_nothing_to_explain(app, sample):
    app.touch(GO, seconds=0.8)
    assert sample.done == ["go"]


def test_a_tap_that_lands_in_a_slow_frame_is_no_long_press(app, sample):
    app.finger(DOWN, TIPPED, seconds=0.6)
    app.finger(UP, TIPPED)
    assert sample.done == ["tipped"]


def test_a_finger_that_slides_off_a_button_presses_nothing(app, sample):
    app.touch(GO, (220, 110))
    assert sample.done == []


def test_a_card_is_dragged_and_one_that_is_put_back_is_not_played(app, sample):
    app.touch(CARD, (330, 215), FELT)
    app.touch(CARD, (400, 200), CARD)
    assert sample.done == [("drop", "felt")]


def test_dragging_scrolls_by_whole_rows_and_presses_nothing(app, sample):
    app.touch(TIPPED, (120, 128), (120, 90), TIPPED)
    assert sample.done == [1, 2, -3]


def test_a_second_finger_is_ignored_unless_the_first_only_rests(app, sample):
    app.finger(DOWN, GO)
    app.touch(TIPPED, finger=2)
    app.finger(UP, GO)
    assert sample.done == ["go"]
    app.finger(DOWN, GO)
    app.wait(1.1)
    app.touch(TIPPED, finger=2)
    app.finger(UP, GO)
    assert sample.done == ["go", "tipped"]


def test_key_hints_are_buttons_until_the_mouse_moves(app, sample):
    app.touch((600, 20))
    app.post(pygame.WINDOWLEAVE)
    app.wait()
    assert app.controls()["hint:m"].rect.size == (50, 21)
    app.touch((639, 359))
    assert sample.done == ["menu"]
    app.hover("go")
    assert not app.scene_stack.focus.by_touch


def test_the_first_touch_presses_what_was_seen_before_the_buttons_grew(app, sample):
    choices = [Choice(label, sample.does(label)) for label in "abcdefgh"]
    app.scene_stack.open(Menu(app.scene_stack, "Heading", "Prompt", *choices))
    app.wait()
    app.touch(app.controls()["h"].rect.center)
    assert sample.done == ["h"]


def test_the_first_click_after_a_touch_only_brings_the_mouse_back(app, sample):
    app.touch((600, 20))
    app.click(GO)
    assert sample.done == []
    app.click(GO)
    assert sample.done == ["go"]


def test_a_tap_on_a_field_opens_the_keyboard(app, sample):
    app.touch((120, 290))
    assert isinstance(app.top, OnScreenKeyboard)
    app.device = "touch"
    app.press("a")
    app.type("x")
    assert app.top.line.text == "ax"
