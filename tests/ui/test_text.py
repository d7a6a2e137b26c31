import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pygame import Rect

from game.ui.graphics.palette import AMBER, GOLD, PAPER, PLAYER_RAMPS, SKY, VOID, WOOD
from game.ui.text.draw import BODY, BOLD, LABEL, gold, measure, paragraph, title, write
from tests.ui.pixels import colours, drawn, pixels


@pytest.mark.parametrize(("align", "left"), [("left", 100), ("centre", 95), ("right", 89)])
def test_position_is_the_top_of_the_capitals(align, left):
    canvas, box = drawn(write, "HH", (100, 50), align=align)
    assert box == canvas.get_bounding_rect() == Rect(left, 50, 11, 7)


def test_outline_surrounds_the_letters_without_moving_them():
    canvas, box = drawn(write, "HH", (100, 50), outline=VOID)
    assert canvas.get_bounding_rect() == box.inflate(2, 2)


def test_span_has_its_own_colour():
    canvas, box = drawn(write, ["a ", gold("link")], (0, 9), SKY)
    assert colours(canvas.subsurface(box)) == {SKY, GOLD}


def test_braces_in_a_name_are_only_text():
    canvas, box = drawn(write, "{yMira}", (0, 9))
    assert colours(canvas.subsurface(box)) == {PAPER}
    assert box.width > measure("yMira")


def test_paragraph_that_overflows_ends_in_an_ellipsis():
    area = Rect(0, 9, measure("one two"), 18)
    overflowing, used = drawn(paragraph, "one two three four five", area)
    expected, _ = drawn(paragraph, "one two\nthree…", area)
    assert pixels(overflowing) == pixels(expected)
    assert used == area


def test_title_has_a_gradient_a_side_and_an_outline():
    canvas, box = drawn(title, "HH", (10, 10))
    ink = canvas.get_bounding_rect()
    assert ink == Rect(9, 9, box.width + 2, 18)
    assert colours(canvas.subsurface(ink)) == {PAPER, GOLD, AMBER, WOOD, VOID}


@pytest.mark.parametrize("colour", PLAYER_RAMPS)
def test_title_comes_in_every_player_colour(colour):
    canvas, box = drawn(title, "HH", (10, 10), colour)
    assert colours(canvas.subsurface(box)) & set(PLAYER_RAMPS[colour][2:])


@settings(max_examples=25)
@given(st.text(st.characters(exclude_categories=()), max_size=8))
@example("\ud800\0\n")
@example("\N{ZERO WIDTH JOINER}")
@example("क" + "\N{COMBINING ACUTE ACCENT}" * 500)
@example("W" * 50_000)
@example("مرحبا 日本語 😀")
def test_any_string_is_drawn_within_its_width(text):
    for font in (BODY, BOLD, LABEL):
        canvas, _ = drawn(write, text, (0, 20), font=font, width=60)
        assert canvas.get_bounding_rect().right <= 60
    canvas, _ = drawn(title, text, (0, 20), width=60)
    assert canvas.get_bounding_rect().right <= 61
