"""Tests the result panel: its story, its celebration and its room."""

from itertools import combinations

import pygame
import pytest
from pygame import Rect

from game.app.play.result import ResultPanel
from game.app.play.result_parts import celebration, layout
from game.screens.base.screen import SIDE_PANEL
from game.screens.base.story import Moment
from tests.screens.reading import words_on


def finish(app):
    app.store.settings.change(animation_speed="instant")
    app.start("bob9", seed=1)
    while app.until_my_turn():
        app.screen.submit(min(app.screen.legal, key=app.screen.view.points))
    return app.until_on(ResultPanel)


def table_of(app):
    return pygame.image.tobytes(app.picture().subsurface(celebration.TABLE), "RGB")


def test_a_win_is_celebrated_and_then_the_panel_stands_still_with_its_story(app):
    panel = finish(app)
    assert panel.outcome == "win"
    app.wait(0.5)
    during = table_of(app)
    app.wait(celebration.SECONDS)
    assert table_of(app) != during
    app.wait()
    assert not app.app.router.needs_frame
    shown = " ".join(words_on(app))
    assert len(panel.story) >= 2
    assert all(f"{moment.when}: {moment.text}" in shown for moment in panel.story)


def test_with_reduced_motion_nothing_falls_and_the_story_is_there_at_once(app):
    app.store.settings.change(reduced_motion=True)
    panel = finish(app)
    assert (panel.outcome, panel.moving) == ("win", False)
    assert panel.story[-1].text in " ".join(words_on(app))
    first = table_of(app)
    app.wait(0.5)
    assert table_of(app) == first


def test_the_celebration_has_left_the_table_when_it_ends_and_never_covers_the_result():
    for seconds, is_seen in ((0.6, True), (1.5, True), (celebration.SECONDS, False)):
        canvas = pygame.Surface((640, 360), pygame.SRCALPHA)
        celebration.draw_celebration(canvas, seconds, ["blue"])
        assert bool(canvas.get_bounding_rect()) == is_seen
        assert not canvas.get_bounding_rect().colliderect(SIDE_PANEL)


@pytest.mark.parametrize("by_touch", [False, True])
@pytest.mark.parametrize("count", range(1, 7))
def test_the_buttons_lie_apart_inside_the_panel(count, by_touch):
    boxes = layout.buttons(count, by_touch)
    assert len(boxes) == count
    assert all(SIDE_PANEL.contains(box) for box in boxes)
    assert not any(a.colliderect(b) for a, b in combinations(boxes, 2))


@pytest.mark.parametrize(("seats", "count"), [(2, 2), (4, 3)])
def test_six_buttons_and_three_lines_of_notes_leave_room_for_the_story(seats, count):
    text = "Normal took the bait on e4: a third virus."
    moments = [Moment((n,), f"Turn 10{n}", 0, text, str(n), n) for n in range(3)]
    top = max(row.bottom for row in layout.standings(range(seats), "Why.").values()) + 5
    room = Rect(layout.WHY.x, top, layout.WHY.width, layout.buttons(6, True)[0].top - top)
    notes = layout.notes(["One\nTwo", "Three"], room)
    room.height = notes[0].top - layout.GAP - top
    boxes = layout.story(moments, room)
    assert len(notes) == 2
    assert list(boxes) == moments[-count:]
    assert all(room.contains(box) for box in boxes.values())
