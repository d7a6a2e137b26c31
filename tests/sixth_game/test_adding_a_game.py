"""A game is two folders and two lines: with just those, a copy of the project plays Pennies."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tools.environment import ROOT

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    copy = tmp_path_factory.mktemp("project")
    for folder in ("assets", "game", "net", "tests", "tools"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", copy)
    for package in ("games", "screens"):
        shutil.copytree(HERE / package / "pennies", copy / "game" / package / "pennies")
        listing = copy / "game" / package / "__init__.py"
        listing.write_text(listing.read_text().replace("LISTED = (", 'LISTED = ("pennies", '))

    def run(module, *arguments, typed=""):
        command = [sys.executable, "-m", module, *arguments]
        done = subprocess.run(command, cwd=copy, input=typed, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_it_passes_both_conformance_suites(run):
    suites = ["tests/games/test_conformance.py", "tests/screens/test_conformance.py"]
    report = run("pytest", "--verbosity=1", "-p", "no:cacheprovider", "-k", "pennies", *suites)
    assert "test_a_whole_game_is_played_with_one_device[gamepad-pennies] PASSED" in report
    assert "test_unknown_cards_change_nothing_that_a_seat_is_told[pennies] PASSED" in report


def test_it_is_fit_to_copy_since_it_passes_ruff_and_mypy_in_place(run):
    folders = ["game/games/pennies", "game/screens/pennies"]
    assert "All checks passed" in run("ruff", "check", *folders)
    assert "no issues found in 3 source files" in run("mypy", "--follow-imports=silent", *folders)


def test_the_command_line_plays_and_simulates_it(run):
    played = run("game", "play", "pennies", "--text", "-o", "rounds=3", typed="heads\n" * 3)
    assert "You showed heads, and Normal bot " in played
    assert '"games": 10' in run(
        "game", "sim", "pennies", "--bots", "easy,normal", "--games", "10", "--json"
    )
