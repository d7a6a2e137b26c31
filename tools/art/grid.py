"""Reads the pictures that are typed as letters in `grids/*.txt`.

A picture is a `[name]` line and then its rows. `.` is transparent and `#` is paper; the other
letters are those of `picture.LETTERS`. A line that starts with `//` is a comment.
Options follow the name:

    mirror      the rows are the left half
    mirror=odd  the same, but their last column is the middle one
    shade=XY    those colours step down along the right edge, away from the light
    outline=X   ring the picture in that colour
"""

from functools import cache
from pathlib import Path

from game.ui.graphics.palette import DARKER, PAPER
from tools.art.picture import LETTERS, Ink, Picture

FOLDER = Path(__file__).parent / "grids"
GRID_LETTERS = {**LETTERS, "#": PAPER}
OPTIONS = {"mirror", "shade", "outline"}
SHADED_EDGE = 2


def blocks(file: str) -> list[list[str]]:
    """The lines of a grid file, less comments, in the groups that blank lines divide."""
    lines = (FOLDER / f"{file}.txt").read_text(encoding="utf-8-sig").splitlines()
    text = "\n".join(line.strip() for line in lines if not line.startswith("//"))
    return [block.strip().splitlines() for block in text.split("\n\n") if block.strip()]


def _ink(letter: str) -> Ink:
    if letter not in GRID_LETTERS:
        raise ValueError(f"{letter!r} is not a palette letter")
    return GRID_LETTERS[letter]


def from_rows(rows: list[str]) -> Picture:
    """One pixel for each letter."""
    if len({len(row) for row in rows}) != 1:
        raise ValueError("it needs rows that are all of one length")
    picture = Picture(len(rows[0]), len(rows))
    for x, y in picture.points():
        picture.dot(x, y, _ink(rows[y][x]))
    return picture


def _shade_right_edge(picture: Picture, letters: str) -> None:
    shaded = {_ink(letter) for letter in letters}
    for x, y in picture.points():
        ink = picture.at(x, y)
        near_edge = not all(picture.at(x + 1 + step, y) for step in range(SHADED_EDGE))
        if ink and ink in shaded and x > picture.width // 2 and near_edge:
            picture.dot(x, y, DARKER.get(ink, ink))


def _picture(rows: list[str], options: dict[str, str]) -> Picture:
    if unknown := set(options) - OPTIONS:
        raise ValueError(f"{min(unknown)!r} is not an option")
    if options.get("mirror") not in (None, "", "odd"):
        raise ValueError("write mirror or mirror=odd")
    if "mirror" in options:
        shared = 1 if options["mirror"] == "odd" else 0
        rows = [row + row[::-1][shared:] for row in rows]
    picture = from_rows(rows)
    if "shade" in options:
        _shade_right_edge(picture, options["shade"])
    return picture.outlined(_ink(options["outline"])) if "outline" in options else picture


@cache
def grids(file: str) -> dict[str, Picture]:
    """Every picture in a grid file, by name. They are shared, so do not draw on them."""
    pictures = {}
    for header, *rows in blocks(file):
        label, *words = header.split()
        name = label.strip("[]")
        options = dict(word.partition("=")[::2] for word in words)
        try:
            if label != f"[{name}]":
                raise ValueError("a picture starts with its [name]")
            if name in pictures:
                raise ValueError("that name is used twice")
            pictures[name] = _picture(rows, options)
        except ValueError as error:
            raise ValueError(f"{file}.txt, {label}: {error}") from None
    return pictures


def grid(name: str) -> Picture:
    """The picture called `file/name`."""
    file, _, key = name.partition("/")
    return grids(file)[key]
