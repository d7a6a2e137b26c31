import pytest
from pygame import Rect

from game.ui.graphics import sprites
from game.ui.graphics.palette import BARK, GOLD, NIGHT, PLAYER_RAMPS
from game.ui.widgets import paint
from tests.ui.pixels import colours, drawn, pixels

BOX = Rect(20, 20, 100, 40)
CANVAS = Rect(0, 0, 640, 360)
KEYS = [("Enter", "Move"), ("F1", "Rules"), ("M", "Menu")]


@pytest.mark.parametrize("style", ["plain", "active", "gold", *PLAYER_RAMPS])
def test_long_heading_and_note_stay_inside_a_panel(style):
    canvas, _ = drawn(paint.panel, BOX, "heading " * 9, style=style, note="note " * 9)
    assert canvas.get_bounding_rect(min_alpha=255) == BOX


def test_gold_panel_is_filled_only_when_it_has_no_heading():
    assert drawn(paint.panel, BOX, style="gold")[0].get_at(BOX.center) == BARK
    assert drawn(paint.panel, BOX, "Code", style="gold")[0].get_at(BOX.center) == NIGHT


@pytest.mark.parametrize("kind", paint.BUTTON_INKS)
def test_long_label_stays_inside_a_button(kind):
    canvas, _ = drawn(paint.button, BOX, "label " * 9, kind, icon="ui/play")
    assert canvas.get_bounding_rect(min_alpha=255) == BOX


def test_pressed_button_goes_down_two_pixels():
    canvas, _ = drawn(paint.button, BOX, "Go", pressed=True)
    assert canvas.get_bounding_rect() == Rect(20, 22, 100, 38)


def test_hovered_button_lifts_inside_a_gold_outline():
    canvas, _ = drawn(paint.button, BOX, "Go", hovered=True)
    assert canvas.get_at((BOX.centerx, BOX.top - 2)) == GOLD


def test_button_that_is_off_does_not_react():
    still, _ = drawn(paint.button, BOX, "Go", "off")
    poked, _ = drawn(paint.button, BOX, "Go", "off", hovered=True, pressed=True)
    assert pixels(poked) == pixels(still)


def test_key_hints_run_in_order_up_to_the_right_margin():
    _, boxes = drawn(paint.prompt_bar, "Move.", KEYS)
    assert boxes[0].right < boxes[1].left < boxes[1].right < boxes[2].left
    assert boxes[2].right == 634


def test_long_sentence_drops_hints_from_the_left():
    _, boxes = drawn(paint.prompt_bar, "a" * 105, KEYS)
    assert [bool(box) for box in boxes] == [False, False, True]


@pytest.mark.parametrize("corner", [(0, 0), (635, 0), (0, 355), (635, 355)])
def test_tooltip_stays_on_the_canvas_and_off_its_anchor(corner):
    anchor = Rect(corner, (5, 5))
    _, box = drawn(paint.tooltip, "Some words. " * 12, anchor)
    assert CANVAS.contains(box)
    assert not box.colliderect(anchor)


def test_every_portrait_fits_its_frame():
    faces = [name for name in sprites.sheet("portraits")[1] if not name.startswith("frame_")]
    assert len(faces) == 49
    for name in faces:
        canvas, box = drawn(paint.portrait, name, "blue", (9, 9))
        assert canvas.get_bounding_rect() == box == Rect(9, 9, 32, 32)


@pytest.mark.parametrize(
    ("mark", "outside"), [(paint.brackets, 0), (paint.dashes, 0), (paint.glow, 4)]
)
def test_marks_follow_the_edge_and_leave_the_middle_clear(mark, outside):
    canvas, _ = drawn(mark, BOX)
    assert canvas.get_bounding_rect() == BOX.inflate(outside, outside)
    assert colours(canvas.subsurface(BOX.inflate(-4, -4))) == set()


def test_blit_can_centre_a_picture_over_its_shadow():
    canvas, box = drawn(paint.blit, sprites.sprite("cards/AS"), (100, 100), centre=True, shadow=4)
    assert box == Rect(79, 71, 42, 58)
    assert canvas.get_bounding_rect() == box.union(box.move(2, 4))


def test_spinner_turns():
    first, later = (drawn(paint.spinner, (9, 9), seconds)[0] for seconds in (0, 0.25))
    assert pixels(first) != pixels(later)
