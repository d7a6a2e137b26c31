import string

import pygame
import pytest

from game.ui.text import system_font
from game.ui.text.font import BODY, BOLD, LABEL, MISSING, TITLE, stencil
from tests.system import lacking
from tests.ui.pixels import pixels

FONTS = pytest.mark.parametrize("font", [BODY, BOLD, LABEL, TITLE], ids=lambda font: font.name)
ASCII = string.ascii_letters + string.digits + string.punctuation
SYMBOLS = "…·×→←↑↓±\N{EN DASH}—\N{RIGHT SINGLE QUOTATION MARK}“”♠♥♦♣✓"
ACCENTED = "àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿßœłšžčřğşőąęż"


@FONTS
def test_font_has_ascii_symbols_and_accented_letters(font):
    wanted = (ASCII + SYMBOLS + ACCENTED).upper()
    if not font.capitals_only:
        wanted += ASCII + ACCENTED
    assert set(wanted) - set(font.glyphs) == set()


@pytest.mark.parametrize("font", [BODY, BOLD, TITLE], ids=lambda font: font.name)
def test_no_two_letters_look_alike(font):
    letters = ASCII + ACCENTED
    assert len({pixels(stencil(letter, font)) for letter in letters}) == len(letters)


def test_combining_accent_joins_its_letter():
    assert pixels(stencil("e\N{COMBINING ACUTE ACCENT}", BODY)) == pixels(stencil("é", BODY))


def test_control_characters_draw_nothing():
    assert pixels(stencil("a\0\N{RIGHT-TO-LEFT OVERRIDE}b", BODY)) == pixels(stencil("ab", BODY))


@FONTS
def test_letter_that_no_font_has_is_a_box(font, monkeypatch):
    monkeypatch.setattr(system_font, "find", lambda letter: None)
    assert pixels(stencil("\N{LINEAR B SYLLABLE B008 A}", font)) == pixels(stencil(MISSING, font))


@pytest.mark.parametrize("pair", ["ЖЯ", "λΩ", "日本", "कम"])
def test_system_font_draws_real_letters_rather_than_its_own_box(pair):
    if not system_font.find(pair[0]):
        lacking("no installed font has this script: install fonts-noto-core and fonts-noto-cjk")
    assert len({pixels(stencil(letter, BODY)) for letter in pair + MISSING}) == 3


def test_devanagari_conjunct_is_shaped_into_one_form():
    if not system_font.find("क"):
        lacking("no installed font has Devanagari: install fonts-noto-core")
    assert stencil("क्ष", BODY).width < stencil("कष", BODY).width


def test_system_font_still_draws_after_pygame_quits():
    before = pixels(stencil("Жук", BODY))
    pygame.quit()
    system_font.draw.cache_clear()
    assert pixels(stencil("Жук", BODY)) == before


@pytest.mark.parametrize("name", ["سارة", "שרה", "سارة علي"])
def test_a_space_follows_a_name_that_is_written_from_the_right(name):
    if not system_font.find(name[0]):
        lacking("no installed font has this script: install fonts-noto-core")
    line, alone, rest = (stencil(text, BODY) for text in (f"{name} passed", name, " passed"))
    assert pixels(line.subsurface(alone.get_rect())) == pixels(alone)
    assert pixels(line.subsurface(rest.get_rect(right=line.width))) == pixels(rest)
