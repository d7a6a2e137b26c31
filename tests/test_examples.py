"""Runs the example scripts, and the code in the README and the page on writing bots."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.games import GAMES

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
OWN_FILE = "# mine.py\n"


def blocks(language, page=PAGE):
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.DOTALL | re.MULTILINE)


def run(*arguments, typed="", folder=ROOT):
    done = subprocess.run(
        [sys.executable, "-X", "utf8", *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        cwd=folder,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def readers_folder(tmp_path):
    parts = [block for block in blocks("python") if block.startswith(OWN_FILE)]
    (tmp_path / "mine.py").write_text("\n".join(parts))
    return tmp_path


def test_bots_alone_replay_to_the_same_scores():
    *moves, scores, _, replayed = run("examples/bots_alone.py").splitlines()
    assert len(moves) == 4 + 52
    assert scores.removeprefix("Scores:") == replayed.removeprefix("Replayed:")


def test_a_person_at_the_terminal_plays_and_is_asked_again():
    printed = run("examples/play_in_terminal.py", typed="setup LLLLVVVV\nboost a1\n?\n")
    assert "unboost" in printed.rpartition("Moves:")[2]
    assert printed.endswith("You left the game.\n")


def test_the_study_reports_and_plots_each_exchange(tmp_path):
    picture = tmp_path / "study.png"
    printed = run("examples/exchange_study.py", "--bot=lowest", "--games=1", "--plot", picture)
    assert printed.splitlines()[::5] == ["classic", "fair", "none"]
    assert printed.count("next President") == 12
    assert picture.read_bytes().startswith(b"\x89PNG")


def test_the_readmes_script_runs(tmp_path):
    (script,) = blocks("python", (ROOT / "README.md").read_text(encoding="utf-8"))
    assert run("-c", script, folder=tmp_path).startswith("Presidents: 20 games")


def test_the_pages_scripts_run(readers_folder):
    scripts = [block for block in blocks("python") if not block.startswith(OWN_FILE)]
    printed = run("-c", "\n".join(scripts), folder=readers_folder)
    assert "Presidents: 100 games" in printed
    assert re.search("The bot Hasty, .* 'pass': You lead, so you must play something.", printed)


def test_the_pages_command_plays_both_of_its_bots(readers_folder):
    command, _ = blocks("sh")
    briefly = [*command.split()[1:], "--games=1", "--jobs=1", "--json"]
    report = json.loads(run("-m", "game", *briefly, folder=readers_folder))
    assert [bot["name"] for bot in report["bots"][:2]] == ["mine:Searcher", "mine:Shedder"]


def test_the_pages_round_robin_ranks_its_bots(readers_folder):
    _, command = blocks("sh")
    briefly = [*command.split()[1:], "--games=1", "--jobs=1", "--json"]
    report = json.loads(run("-m", "game", *briefly, folder=readers_folder))
    assert [(bot["name"], bot["games"]) for bot in report["bots"]][3:] == [("mine:Gambler", 6)]


def test_the_page_covers_every_section():
    sections = [section.key for each in GAMES.values() for section in each.statistics.SECTIONS]
    assert [name for name in sections if f"`{name}" not in PAGE] == []


@pytest.mark.parametrize("game_info", GAMES.values(), ids=GAMES)
def test_the_page_leads_to_every_field_of_a_view(game_info):
    assert f"(games/{game_info.id}.md#the-view)" in PAGE
    own_page = (ROOT / "docs" / "games" / f"{game_info.id}.md").read_text(encoding="utf-8")
    listed = own_page.partition("## The view")[2]
    assert [name for name in game_info.view.__struct_fields__ if f"`{name}`" not in listed] == []
