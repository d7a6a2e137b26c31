import json
import wave
from array import array
from functools import cache

import pytest
from PIL import Image

from game.ui.graphics import palette
from tools.art import grid
from tools.art.build import ASSETS, as_image, build, drawn, targets, write
from tools.art.picture import INKS, Picture
from tools.art.preview import preview
from tools.art.sheets.cards import RANKS, SUITS
from tools.art.synth import FULL_SCALE

built = cache(build)


def pixels(image):
    return image.size, image.convert("RGBA").tobytes()


def is_current(content, path):
    if isinstance(content, Picture):
        with Image.open(path) as stored:
            return pixels(stored) == pixels(as_image(content))
    if isinstance(content, dict):
        return json.loads(path.read_text()) == content
    if isinstance(content, bytes):
        return path.read_bytes() == content
    with wave.open(str(path)) as recording:
        stored = array("h", recording.readframes(recording.getnframes()))
    # Another system's sine may round a sample the other way.
    return len(stored) == len(content) and all(
        abs(a - b) <= 1 for a, b in zip(stored, content, strict=True)
    )


@pytest.mark.parametrize("target", targets())
def test_built_files_are_current(target):
    stale = [
        name for name, content in built(target).items() if not is_current(content, ASSETS / name)
    ]
    assert stale == [], f"run: python -m tools.art {target}"


def test_every_asset_comes_from_exactly_one_target():
    stored = [path for path in ASSETS.rglob("*.*") if path.suffix not in (".py", ".pyc")]
    made = [ASSETS / name for target in targets() for name in built(target)]
    assert sorted(stored) == sorted(made)


def test_pictures_use_only_the_32_palette_colours():
    named = {
        value for name, value in vars(palette).items() if name.isupper() and type(value) is tuple
    }
    assert len(named) == 32
    assert set(INKS) == {None, *named}
    for path in ASSETS.glob("*/*.png"):
        with Image.open(path) as image:
            used = {colour[:3] for _, colour in image.convert("RGBA").getcolors() if colour[3]}
        assert used <= named, path.name


def test_building_a_sheet_writes_only_its_own_files(tmp_path):
    write(built("home"), tmp_path)
    written = {path.relative_to(tmp_path).as_posix() for path in tmp_path.glob("*/*")}
    assert written == {"sheets/home.png", "sheets/home.json", "backgrounds/swirl.png"}


@pytest.mark.parametrize("game", ["rainet", "wizard", "callbreak", "presidents", "bob9"])
def test_game_has_a_cover_and_an_icon(game):
    index = built(game)[f"sheets/{game}.json"]
    assert (index["cover"][2:], index["icon"][2:]) == ([104, 88], [32, 30])


def test_each_card_is_known_by_its_left_14_pixels():
    cards = drawn("cards", "sprites")
    corners = {
        cards[rank + suit].cropped(0, 0, 14, 22).image.tobytes() for rank in RANKS for suit in SUITS
    }
    assert len(corners) == 52


def test_sounds_are_audible_never_clip_and_end_without_a_click():
    for name, samples in built("sounds").items():
        assert 0.05 < max(map(abs, samples)) / FULL_SCALE < 0.7, name
        assert abs(samples[-1]) < 50, name


def test_preview_writes_a_contact_sheet(tmp_path):
    preview("portraits", tmp_path / "new")
    assert [path.name for path in (tmp_path / "new").iterdir()] == ["portraits.png"]


@pytest.fixture
def read_grids(tmp_path, monkeypatch):
    def read(text):
        (tmp_path / "test.txt").write_text(text, encoding="utf-8", newline="")
        return grid.grids.__wrapped__("test")

    monkeypatch.setattr(grid, "FOLDER", tmp_path)
    return read


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("[a] mirror\nry", ["ryyr"]),
        ("[a] mirror=odd\nry", ["ryr"]),
        ("[a] outline=k\nr", [".k.", "krk", ".k."]),
        ("[a] mirror shade=r\nrrr", ["rrrrRR"]),
        ("\N{BYTE ORDER MARK}// note\r\n\r\n[a]\r\nry  \r\n\r\n\r\n", ["ry"]),
    ],
)
def test_grid_is_read_with_its_options(read_grids, text, rows):
    assert read_grids(text)["a"].image == grid.from_rows(rows).image


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("[a]\nrr\nr", "all of one length"),
        ("[a]\nrz", "'z' is not a palette letter"),
        ("[a] outline=z\nr", "'z' is not a palette letter"),
        ("[a] shade=z\nr", "'z' is not a palette letter"),
        ("[a] flip\nr", "'flip' is not an option"),
        ("[a] mirror=od\nr", "mirror or mirror=odd"),
        ("[a]\nr\n\n[a]\nr", "used twice"),
        ("rr\nrr", "starts with its"),
    ],
)
def test_faulty_grid_names_its_file_and_fault(read_grids, text, fault):
    with pytest.raises(ValueError, match=f"test.txt, .*{fault}"):
        read_grids(text)
