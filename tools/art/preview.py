"""Makes contact sheets: every picture of a sheet, enlarged, above its name."""

from collections.abc import Mapping
from pathlib import Path

from game.ui.graphics.palette import DUSK, SILVER
from tools.art.build import as_image, drawn, pack, sheet_names
from tools.art.fonts import FONTS, body, lettering
from tools.art.picture import Picture

GAP = 8
CAPTION_HEIGHT = 12
ZOOM = 2


def _captioned(name: str, picture: Picture) -> Picture:
    caption = lettering(name, body(), SILVER)
    cell = Picture(max(picture.width, caption.width) + GAP, picture.height + CAPTION_HEIGHT + GAP)
    cell.paste(picture, GAP // 2, GAP // 2)
    cell.paste(caption, GAP // 2, GAP // 2 + picture.height + 2)
    return cell


def _save(cells: Mapping[str, Picture], path: Path) -> None:
    packed, _ = pack(cells)
    page = Picture(packed.width, packed.height, DUSK)
    page.paste(packed)
    as_image(page.enlarged(ZOOM)).save(path)


def preview(target: str, folder: Path) -> None:
    """Write a target's contact sheets. Sounds, music and the icon have none."""
    folder.mkdir(parents=True, exist_ok=True)
    if target == "fonts":
        for name, glyphs in FONTS.items():
            spaced = {letter: glyph.outlined(None) for letter, glyph in glyphs().items()}
            _save(spaced, folder / f"font_{name}.png")
    elif target in sheet_names():
        cells = {name: _captioned(name, each) for name, each in drawn(target, "sprites").items()}
        _save(cells, folder / f"{target}.png")
        for name, picture in drawn(target, "backgrounds").items():
            as_image(picture.enlarged(ZOOM)).save(folder / f"background_{name}.png")
