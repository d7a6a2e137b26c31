"""Only a game's own two folders know of it, so that a new game touches nothing else."""

import re

import pytest

from game.games import GAMES
from tools.environment import ROOT

LISTS = {ROOT / "game" / package / "__init__.py" for package in ("games", "screens")}
SOURCES = {path for package in ("game", "net") for path in (ROOT / package).rglob("*.py")} - LISTS


@pytest.mark.parametrize("game", GAMES)
def test_no_code_outside_a_games_folders_imports_it_or_spells_its_id(game):
    mention = re.compile(rf"\b(games|screens)(\.| import .*\b){game}\b|[\"']{game}[\"'/]")
    naming = {path for path in SOURCES if mention.search(path.read_text(encoding="utf-8"))}
    outside = {path for path in naming if game not in path.relative_to(ROOT).parts}
    assert naming, "The pattern should find the game in its own folders."
    assert outside == set()
