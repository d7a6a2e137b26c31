"""Builds the four bitmap fonts from `grids/font_*.txt`, and letters pictures with them.

In those files a line of characters heads their glyphs, side by side, from the top of the
capitals down. A built glyph has equal margins above and below its capitals.
"""

import unicodedata
from functools import cache
from typing import TypeAlias

from game.ui.graphics.palette import PAPER, Colour
from tools.art.grid import blocks, from_rows, grid, grids
from tools.art.picture import CORNERS, Picture

Glyphs: TypeAlias = dict[str, Picture]

MARGIN = 3
BODY_HEIGHT = 7
LABEL_HEIGHT = 5
ACCENTED_LATIN = range(0xC0, 0x220)
DOTLESS = {"i": "\N{LATIN SMALL LETTER DOTLESS I}"}
BELOW = ("cedilla", "ogonek", "comma_below")
LEFT_TO_SYSTEM = "ģ"  # its tail would hide its cedilla
NOT_THICKENED = "♠♥♦♣…\N{REPLACEMENT CHARACTER}"


def _read(file: str, height: int) -> Glyphs:
    glyphs = {}
    for header, *lines in blocks(file):
        columns = zip(*(line.split() for line in lines), strict=True)
        for letter, rows in zip(header.split(), columns, strict=True):
            drawn = from_rows(list(rows))
            glyphs[letter] = drawn.cropped(0, -MARGIN, drawn.width, height + 2 * MARGIN)
    return glyphs


def _with_accent(base: Picture, name: str, height: int) -> Picture:
    accent = grid(f"accents/{name}")
    result = Picture(max(base.width, accent.width), base.height)
    result.paste(base, (result.width - base.width) // 2)
    top = next(y for x, y in base.points() if base.at(x, y))
    y = MARGIN + height if name in BELOW else max(0, top - accent.height - 1)
    result.paste(accent, (result.width - accent.width + 1) // 2, y)
    return result


def _accented(glyphs: Glyphs, height: int) -> Glyphs:
    """Every Latin letter that is one of these glyphs with one of our accents."""
    composed = {}
    for letter in map(chr, ACCENTED_LATIN):
        base, *marks = list(unicodedata.normalize("NFD", letter))
        if len(marks) != 1 or base not in glyphs or letter in LEFT_TO_SYSTEM:
            continue
        name = unicodedata.name(marks[0]).lower().replace(" ", "_")
        name = name.removeprefix("combining_").removesuffix("_accent")
        if name in grids("accents"):
            stem = base if name in BELOW else DOTLESS.get(base, base)
            composed[letter] = _with_accent(glyphs[stem], name, height)
    return composed


def _completed(glyphs: Glyphs, height: int, space: int) -> Glyphs:
    return {" ": Picture(space, height + 2 * MARGIN), **_accented(glyphs, height), **glyphs}


def _thickened(glyph: Picture) -> Picture:
    result = Picture(glyph.width + 1, glyph.height)
    result.paste(glyph)
    result.paste(glyph, 1)
    return result


def doubled(glyph: Picture) -> Picture:
    """Twice the size, with diagonal steps eased but true corners kept square."""
    result = glyph.enlarged(2)
    for x, y in glyph.points():
        here = glyph.at(x, y)
        for dx, dy in CORNERS:
            sides = (glyph.at(x + dx, y), glyph.at(x, y + dy))
            slopes = (glyph.at(x + dx, y - dy), glyph.at(x - dx, y + dy))
            corner = (2 * x + (dx > 0), 2 * y + (dy > 0))
            if not here and all(sides) and not all(slopes):
                result.dot(*corner, PAPER)
            elif here and not any(sides) and not glyph.at(x + dx, y + dy) and any(slopes):
                result.dot(*corner, None)
    return result


@cache
def body() -> Glyphs:
    return _completed(_read("font_body", BODY_HEIGHT), BODY_HEIGHT, space=2)


@cache
def bold() -> Glyphs:
    glyphs = {
        letter: glyph if letter in NOT_THICKENED else _thickened(glyph)
        for letter, glyph in _read("font_body", BODY_HEIGHT).items()
    }
    return _completed(glyphs | _read("font_bold", BODY_HEIGHT), BODY_HEIGHT, space=2)


@cache
def label() -> Glyphs:
    return _completed(_read("font_label", LABEL_HEIGHT), LABEL_HEIGHT, space=1)


@cache
def title() -> Glyphs:
    glyphs = {letter: doubled(glyph) for letter, glyph in bold().items()}
    for letter, figure in _read("font_title", 2 * BODY_HEIGHT).items():
        glyphs[letter] = figure.cropped(0, -MARGIN, figure.width, figure.height + 2 * MARGIN)
    return glyphs


FONTS = {"body": body, "bold": bold, "label": label, "title": title}


def lettering(text: str, glyphs: Glyphs, colour: Colour = PAPER) -> Picture:
    """A few letters as a picture with no margins."""
    letters = [glyphs[letter] for letter in text]
    line = Picture(sum(letter.width + 1 for letter in letters), letters[0].height)
    x = 0
    for letter in letters:
        line.paste(letter, x)
        x += letter.width + 1
    return line.trimmed().tinted(colour)
