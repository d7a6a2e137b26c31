"""Only a game's own two folders know of it, so that a new game touches nothing else."""

import re
from collections import Counter

import pytest

from game.games import GAMES
from tools.environment import ROOT
from tools.import_circles import circles, imports_of

MOST_MODULES = 18
LISTS = {ROOT / "game" / package / "__init__.py" for package in ("games", "screens")}
SOURCES = {path for package in ("game", "net") for path in (ROOT / package).rglob("*.py")} - LISTS


@pytest.mark.parametrize("game", GAMES)
def test_no_code_outside_a_games_folders_imports_it_or_spells_its_id(game):
    mention = re.compile(rf"\b(games|screens)(\.| import .*\b){game}\b|[\"']{game}[\"'/]")
    naming = {path for path in SOURCES if mention.search(path.read_text(encoding="utf-8"))}
    outside = {path for path in naming if game not in path.relative_to(ROOT).parts}
    assert naming, "The pattern should find the game in its own folders."
    assert outside == set()


def test_no_folder_holds_too_many_modules():
    sizes = Counter(path.parent for path in SOURCES | LISTS)
    assert {folder: size for folder, size in sizes.items() if size > MOST_MODULES} == {}


@pytest.mark.parametrize("how", ["if TYPE_CHECKING:", "def late():"])
def test_the_check_for_circles_sees_imports_that_hide(tmp_path, monkeypatch, how):
    package = tmp_path / "circular"
    package.mkdir()
    (package / "__init__.py").touch()
    (package / "owner.py").write_text("import circular.part\n")
    (package / "part.py").write_text(f"{how}\n    from circular.owner import Owner\n")
    monkeypatch.syspath_prepend(tmp_path)
    (circle,) = circles(imports_of("circular"))
    assert set(circle) == {"circular.owner", "circular.part"}
