"""Tests that `~` in a path is expanded, as Windows' shells leave to the program."""

import pytest

from tests.cli.running import SHORT_DUEL


@pytest.fixture
def user_folder(folder, monkeypatch):
    path = folder / "user"
    path.mkdir()
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(path))
    return path


def test_a_record_is_written_and_replayed_there(run, user_folder):
    run(f"host {SHORT_DUEL} --port 0 --bots mine:First --as mine:First --record ~/x.json")
    assert (user_folder / "x.json").is_file()
    assert "A draw" in run("replay ~/x.json --text").out


def test_a_deck_is_imported_from_there(run, user_folder):
    (user_folder / "Embers.txt").write_text(run("deck export wildfire").out.partition("\n")[2])
    assert "Embers" in run("deck import ~/Embers.txt").out


def test_a_simulation_finds_a_bot_and_writes_its_figures_there(run, folder, user_folder):
    (folder / "mine.py").rename(user_folder / "theirs.py")
    outcome = run("sim bob9 --bots ~/theirs.py:First,easy --games 2 --jobs 1 --csv ~/x.csv")
    assert (outcome.status, (user_folder / "x.csv").is_file()) == (0, True)
