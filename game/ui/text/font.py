"""Turns a string into a white stencil, from our bitmap fonts or else from a system font."""

import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Surface

from game.core.printable import JOINERS
from game.ui.graphics import sprites
from game.ui.text import system_font

MARGIN = 6  # rows that a stencil keeps above and below the capitals, for accents and tails
MISSING = "\N{REPLACEMENT CHARACTER}"  # drawn as a box
LONGEST_LINE = 1000  # letters; far more than the canvas can show


@dataclass(frozen=True, eq=False)  # It is in the key of every line, so its hash must be quick.
class Font:
    """Represents a bitmap font, and how a system font stands in for it."""

    name: str
    height: int  # of the capitals
    line_height: int
    system_size: int
    gap: int = 1
    heavy: bool = False
    capitals_only: bool = False

    @property
    def glyphs(self) -> Mapping[str, Surface]:
        return sprites.glyphs(self.name)


BODY = Font("body", height=7, line_height=11, system_size=11)
BOLD = Font("bold", height=7, line_height=11, system_size=11, heavy=True)
LABEL = Font("label", height=5, line_height=8, system_size=9, capitals_only=True)
TITLE = Font("title", height=14, line_height=22, system_size=17, gap=2, heavy=True)


def _attaches(letter: str) -> bool:
    """Tell whether this only changes the letter before it."""
    return unicodedata.category(letter) in ("Mn", "Mc", "Me") or letter in JOINERS


def _visible(text: str) -> Iterator[str]:
    for letter in unicodedata.normalize("NFC", text):
        if letter.isspace():
            yield " "
        elif letter in JOINERS or unicodedata.category(letter) not in ("Cc", "Cf"):
            yield letter


def _runs(text: str, font: Font) -> list[tuple[str | None, str]]:
    """Return stretches of text, each with the path of its system font, or None for our own."""
    if text.isascii() and text.isprintable():  # Nearly always, and our fonts have it all.
        return [(None, text)]
    runs: list[tuple[str | None, str]] = []
    for letter in _visible(text):
        current = runs[-1][0] if runs else None
        if current and (letter == " " or _attaches(letter)):
            # Shaping needs the whole word, and right-to-left text the whole phrase.
            path: str | None = current
        elif _attaches(letter):
            continue
        else:
            path = None if letter in font.glyphs else system_font.find(letter)
        if runs and path == current:
            runs[-1] = (path, runs[-1][1] + letter)
        else:
            runs.append((path, letter))
    return [part for run in runs for part in _with_last_spaces_apart(*run)]


def _with_last_spaces_apart(path: str | None, run: str) -> list[tuple[str | None, str]]:
    """Split off the spaces that end a run, which right-to-left text would put at its start."""
    words = run.rstrip(" ")
    return [(path, words), (None, run[len(words) :])] if path and words != run else [(path, run)]


def _pieces(text: str, font: Font) -> Iterator[tuple[Surface, int]]:
    """Return the pictures that spell the text, each with its top relative to the capitals'."""
    glyphs = font.glyphs
    box = glyphs[MISSING]
    for path, run in _runs(text.upper() if font.capitals_only else text, font):
        if path and (drawn := system_font.draw(run, path, font.system_size)):
            picture, baseline = drawn
            yield _strengthened(picture, font), font.height - baseline
            continue
        for letter in run:
            glyph = glyphs.get(letter, box)
            yield glyph, (font.height - glyph.height) // 2


def _strengthened(picture: Surface, font: Font) -> Surface:
    """Overprint smoothed text, which is faint beside bitmap letters."""
    result = sprites.blank((picture.width + (font is TITLE), picture.height))
    result.blit(picture)
    result.blit(picture, (result.width - picture.width, 0))
    if font.heavy:
        result.blit(picture)
    return result


@lru_cache(1024)
def advance(text: str, font: Font) -> int:
    """Return how far the text moves the pen: its width and the gap after it."""
    return sum(piece.width + font.gap for piece, _ in _pieces(text[:LONGEST_LINE], font))


def stencil(text: str, font: Font) -> Surface:
    """Return a new surface with the text in white, its capitals `MARGIN` rows down."""
    result = sprites.blank((advance(text, font), font.height + 2 * MARGIN))
    x = 0
    for piece, top in _pieces(text[:LONGEST_LINE], font):
        result.blit(piece, (x, MARGIN + top))
        x += piece.width + font.gap
    result.fill(system_font.WHITE, special_flags=pygame.BLEND_RGB_MAX)
    return result
