"""Builds a sheet, the fonts, the icon, the sounds or the music, and writes their files."""

import importlib
import json
import math
import pkgutil
import wave
from array import array
from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias

from PIL import Image

from tools.art import sheets
from tools.art.fonts import FONTS
from tools.art.music import TUNES
from tools.art.picture import INKS, Picture
from tools.art.sounds import SOUNDS
from tools.art.synth import RATE, synthesise
from tools.art.tracker import module_of

ICON_ZOOM = 8
ASSETS = Path(__file__).parents[2] / "assets"

Index: TypeAlias = dict[str, list[int]]  # each picture's x, y, width and height on its sheet
Content: TypeAlias = "Picture | Index | array[int] | bytes"
Files: TypeAlias = dict[str, Content]  # by path within `assets`


def sheet_names() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(sheets.__path__))


def targets() -> list[str]:
    """Everything that can be built by itself."""
    return [*sheet_names(), "fonts", "icon", "sounds", "music"]


def drawn(sheet: str, kind: str) -> dict[str, Picture]:
    """A sheet's "sprites" or "backgrounds", by name."""
    module = importlib.import_module(f"{sheets.__name__}.{sheet}")
    pictures: dict[str, Picture] = {}
    for name, picture in getattr(module, kind, list)():
        if name in pictures:
            raise ValueError(f"the {sheet} sheet has two {kind} called {name!r}")
        pictures[name] = picture
    return pictures


def pack(pictures: Mapping[str, Picture]) -> tuple[Picture, Index]:
    """Lay pictures in rows, tallest first, on a sheet that is roughly square."""
    area = sum(picture.width * picture.height for picture in pictures.values())
    width = max(math.isqrt(2 * area), *(picture.width for picture in pictures.values()))
    index: Index = {}
    x = y = bottom = 0
    for name, picture in sorted(pictures.items(), key=lambda item: -item[1].height):
        if x + picture.width > width:
            x, y = 0, bottom
        index[name] = [x, y, picture.width, picture.height]
        x += picture.width
        bottom = max(bottom, y + picture.height)
    sheet = Picture(width, bottom)
    for name, (x, y, _, _) in index.items():
        sheet.paste(pictures[name], x, y)
    return sheet, index


def _packed(stem: str, pictures: Mapping[str, Picture]) -> Files:
    sheet, index = pack(pictures)
    return {f"{stem}.png": sheet, f"{stem}.json": index}


def build(target: str) -> Files:
    """The files of one target."""
    files: Files = {}
    if target == "sounds":
        for name, notes in SOUNDS.items():
            files[f"sounds/{name}.wav"] = synthesise(notes)
    elif target == "music":
        for name, tune in TUNES.items():
            files[f"music/{name}.xm"] = module_of(tune)
    elif target == "icon":
        files["icon.png"] = drawn("ui", "sprites")["window_icon"].enlarged(ICON_ZOOM)
    elif target == "fonts":
        for name, glyphs in FONTS.items():
            files |= _packed(f"fonts/{name}", glyphs())
    else:
        files |= _packed(f"sheets/{target}", drawn(target, "sprites"))
        for name, picture in drawn(target, "backgrounds").items():
            files[f"backgrounds/{name}.png"] = picture
    return files


def as_image(picture: Picture) -> Image.Image:
    """An image with the palette attached."""
    image = picture.image.copy()
    image.putpalette([channel for ink in INKS for channel in ink or (0, 0, 0)])
    image.info["transparency"] = INKS.index(None)
    return image


def _write_index(index: Index, path: Path) -> None:
    """One line to a picture, so that changes read well in a diff."""
    lines = [f"  {json.dumps(name)}: {box}" for name, box in sorted(index.items())]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="ascii", newline="\n")


def _write_sound(samples: "array[int]", path: Path) -> None:
    with wave.open(str(path), "wb") as recording:
        recording.setnchannels(1)
        recording.setsampwidth(samples.itemsize)
        recording.setframerate(RATE)
        recording.writeframes(samples.tobytes())


def write(files: Files, folder: Path = ASSETS) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Picture):
            as_image(content).save(path, optimize=True)
        elif isinstance(content, dict):
            _write_index(content, path)
        elif isinstance(content, bytes):
            path.write_bytes(content)
        else:
            _write_sound(content, path)
