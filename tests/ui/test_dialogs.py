from functools import partial

import pytest

from game.ui.dialogs import Choice, Menu, Message, TextPrompt
from game.ui.widgets.text_field import Line


def gold_buttons(app):
    return [name for name, each in app.controls().items() if getattr(each, "kind", "") == "gold"]


@pytest.mark.parametrize("dialog", [Message, Menu])
@pytest.mark.parametrize("tabs", range(3))
def test_the_gold_button_is_the_one_that_enter_presses(app, dialog, tabs):
    pressed = []
    kinds = {"First": "violet", "Second": "gold", "Third": "grey"}
    choices = [Choice(label, partial(pressed.append, label), kind) for label, kind in kinds.items()]
    app.scene_stack.open(dialog(app.scene_stack, "Heading", "Text", *choices))
    app.tap(*["tab"] * tabs)
    shown = gold_buttons(app)
    app.tap("enter")
    assert shown == pressed == [list(kinds)[tabs]]


def test_no_button_is_gold_while_enter_would_press_a_red_one(app):
    choices = Choice("Keep it"), Choice("Delete", kind="red")
    app.scene_stack.open(Message(app.scene_stack, "Heading", "Text", *choices))
    assert gold_buttons(app) == ["Keep it"]
    app.tap("right")
    assert gold_buttons(app) == []


def test_ok_is_gold_while_the_player_types(app):
    app.scene_stack.open(TextPrompt(app.scene_stack, "Heading", "Text", Line(), lambda _: None))
    assert gold_buttons(app) == ["OK"]
    app.tap("tab")
    assert gold_buttons(app) == ["Cancel"]
