from itertools import combinations

import pytest

from game.games.wizard.cards.catalog import card_set
from game.ui.graphics.palette import VOID
from tools.art.build import drawn
from tools.art.grid import grid
from tools.art.picture import Picture
from tools.art.sheets.wizard_cards import SCENES

LARGEST_SUBJECT = 26
# Two shapes that differ by fewer pixels than this would pass for one, recoloured.
LEAST_DIFFERENCE = 40


@pytest.fixture(scope="module")
def furniture():
    return drawn("wizard", "sprites")


def subjects():
    return {card: grid(scene.subject).trimmed() for card, scene in SCENES.items()}


def shape(subject):
    square = Picture(LARGEST_SUBJECT, LARGEST_SUBJECT)
    square.stamp(subject, *square.centre)
    return {point for point in square.points() if square.at(*point)}


def test_every_card_has_a_picture_and_the_only_other_is_unknown():
    assert set(SCENES) == {"unknown", *(card.id for card in card_set().all)}


def test_pictures_are_46_by_32_and_opaque():
    for card, picture in drawn("wizard_cards", "sprites").items():
        assert (picture.width, picture.height) == (46, 32), card
        assert all(picture.at(*point) for point in picture.points()), card


def test_subjects_fit_every_window():
    for card, subject in subjects().items():
        assert max(subject.width, subject.height) <= LARGEST_SUBJECT, card


def test_no_two_subjects_are_the_same_shape():
    shapes = {card: shape(subject) for card, subject in subjects().items()}
    alike = [
        (one, other)
        for one, other in combinations(shapes, 2)
        if len(shapes[one] ^ shapes[other]) < LEAST_DIFFERENCE
    ]
    assert alike == []


@pytest.mark.parametrize(
    ("name", "size", "window"),
    [
        ("table_plain", (46, 54), (4, 4, 38, 32)),
        ("table_guard", (46, 54), (4, 4, 38, 32)),
        ("hand_creature", (58, 72), (6, 8, 46, 32)),
        ("hand_spell", (58, 72), (6, 8, 46, 32)),
        ("large_creature", (126, 188), (6, 5, 114, 90)),
        ("large_spell", (126, 188), (6, 5, 114, 90)),
    ],
)
def test_frame_has_an_outlined_window_for_its_picture(furniture, name, size, window):
    frame = furniture[name]
    x, y, width, height = window
    expected = Picture(width + 2, height + 2, VOID)
    expected.inset(1, None)
    assert (frame.width, frame.height) == size
    assert frame.cropped(x - 1, y - 1, width + 2, height + 2).image == expected.image


def test_every_keyword_and_trigger_on_a_card_has_an_icon(furniture):
    words = {word for card in card_set().all for word in (*card.keywords, *card.triggers)}
    icons = {f"icon_{word.removeprefix('on_')}" for word in words}
    assert icons - set(furniture) == set()
