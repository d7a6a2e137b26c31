"""Finds and draws the system's fonts, for the scripts that our bitmap fonts lack.

Answers are cached but open fonts are not, since `pygame.quit` would leave those unusable.
"""

import unicodedata
import warnings
from functools import lru_cache

import pygame
import pygame.freetype
from pygame import Surface

WHITE = (255, 255, 255)

# Sans-serif families with wide coverage: those of Linux, then Windows, then macOS.
FAMILIES = (
    *("notosans", "dejavusans", "notosanscjkjp", "droidsansfallback", "wenquanyimicrohei"),
    *("notosanssymbols", "notosanssymbols2", "freesans"),
    *("segoeui", "yugothic", "msgothic", "microsoftyahei", "malgungothic", "nirmalaui"),
    *("leelawadeeui", "ebrima", "segoeuisymbol"),
    *("helveticaneue", "hiraginosans", "hiraginosansgb", "applesdgothicneo", "geezapro"),
    *("kohinoordevanagari", "thonburi", "arialunicodems", "arialunicode", "applesymbols"),
)

# The scripts whose letters join or reorder, with the tags by which the shaper knows them.
SHAPED_SCRIPTS = {
    "arabic": "Arab",
    "bengali": "Beng",
    "devanagari": "Deva",
    "gujarati": "Gujr",
    "gurmukhi": "Guru",
    "hebrew": "Hebr",
    "kannada": "Knda",
    "khmer": "Khmr",
    "lao": "Laoo",
    "malayalam": "Mlym",
    "myanmar": "Mymr",
    "oriya": "Orya",
    "sinhala": "Sinh",
    "tamil": "Taml",
    "telugu": "Telu",
    "thai": "Thai",
    "tibetan": "Tibt",
}
RIGHT_TO_LEFT = ("R", "AL")
UNREADABLE_FONT = (OSError, pygame.error)


def _script(letter: str) -> str:
    """Return the first word of a letter's Unicode name, which is nearly always its script."""
    return unicodedata.name(letter, "").partition(" ")[0].lower()


@lru_cache(256)
def _path(family: str) -> str | None:
    with warnings.catch_warnings():
        # pygame warns where it cannot list fonts. Here that only means boxes.
        warnings.simplefilter("ignore")
        return pygame.font.match_font(family)


def _has_glyph(path: str, letter: str) -> bool:
    # `pygame.font` gives the metrics of a font's own box for a missing glyph; freetype says None.
    pygame.freetype.init()
    try:
        return any(pygame.freetype.Font(path, 12).get_metrics(letter))
    except UNREADABLE_FONT:
        return False


@lru_cache(4096)
def find(letter: str) -> str | None:
    """Return the path of a font that really has this letter, or None."""
    if unicodedata.category(letter).startswith("C"):
        return None
    for family in (f"notosans{_script(letter)}", *FAMILIES):
        path = _path(family)
        if path and _has_glyph(path, letter):
            return path
    return None


@lru_cache(256)
def draw(text: str, path: str, size: int) -> tuple[Surface, int] | None:
    """Return shaped white text and the row of its baseline, or None if the font cannot draw it."""
    pygame.font.init()
    try:
        font = pygame.font.Font(path, size)
        if script := SHAPED_SCRIPTS.get(_script(text[0])):
            font.set_script(script)
        if unicodedata.bidirectional(text[0]) in RIGHT_TO_LEFT:
            font.set_direction(pygame.DIRECTION_RTL)
        # These fonts are not made for so few pixels: unsmoothed, their strokes run together.
        return font.render(text, True, WHITE), font.get_ascent()
    except UNREADABLE_FONT:
        return None
