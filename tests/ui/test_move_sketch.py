import pygame
import pytest
from pygame import Rect, Surface

from game.ui.widgets.move_sketch import HINTED, Sketch, draw_sketches


def reach_above(box):
    canvas = Surface((200, 200), pygame.SRCALPHA)
    draw_sketches(canvas, (Sketch([box]), HINTED), clear_of=[])
    return box.top - canvas.get_bounding_rect().top


@pytest.mark.parametrize("size", [(18, 22), (126, 22)])
def test_the_hints_marker_on_a_button_leaves_the_line_above_it_readable(size):
    assert reach_above(Rect((30, 80), size)) <= 6


def test_a_card_gets_a_whole_arrow():
    assert reach_above(Rect(30, 80, 38, 54)) >= 18
