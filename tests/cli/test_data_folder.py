"""Tests that a game plays, and says what was not saved, whatever the data folder is like."""

import subprocess
import sys
from contextlib import closing

import pytest

from game.store import Store
from tests.system import lacking, require

PLAY = "play rainet --text --bots easy --rated"
RESIGN = ("setup LLLLVVVV", "resign", "y")


@pytest.fixture
def mounted():
    """Gives the prefix that runs a command after a script, with mounts that only they see."""
    require("unshare", "util-linux")
    if subprocess.run(["unshare", "--mount", "true"], capture_output=True).returncode:
        lacking("mount namespaces can't be made, which takes root")
    return lambda script: ["unshare", "--mount", "sh", "-ec", f'{script}; exec "$@"', "sh"]


def play(launch, who, prefix=()):
    process = launch(who, PLAY, prefix)
    process.type(*RESIGN)
    outcome = process.finish()
    assert (outcome.status, "Easy bot wins." in outcome.out) == (0, True), outcome
    return outcome


def test_two_copies_play_in_one_folder_with_a_japanese_name(launch, folder, monkeypatch):
    name = "山田 さくら/ゲーム 100% #1" + ("" if sys.platform == "win32" else "?")
    copies = [launch(name, PLAY) for _ in range(2)]
    for copy in copies:
        copy.type(*RESIGN)
    for copy in copies:
        copy.succeed()
    monkeypatch.setenv("FACEDOWN_HOME", str(folder / name))
    history = Store().history
    assert history.tally("rainet").losses == 2
    assert [rival.games for rival in history.leaderboard("rainet")] == [2, 2]


@pytest.mark.parametrize("killed", [False, True], ids=["closed", "left with a WAL"])
def test_a_read_only_folder_still_shows_what_it_holds(launch, mounted, home, killed):
    with closing(Store()) as store:
        store.settings.change(name="Zoë")
        if not killed:
            store.close()
        outcome = play(
            launch, home.name, mounted('mount -o bind,ro "$FACEDOWN_HOME" "$FACEDOWN_HOME"')
        )
    assert "2. Zoë: 0" in outcome.out
    assert outcome.err.startswith(f"Can't write to {home}")
    assert outcome.err.endswith("You can play, but nothing will be saved.\n")


def test_decks_are_listed_and_exported_from_a_read_only_folder(run, launch, mounted, home, folder):
    listed = run("deck export wildfire").out.replace("Wildfire", "Embers")
    (folder / "list.txt").write_text(listed)
    assert run("deck import list.txt").status == 0
    read_only = mounted('mount -o bind,ro "$FACEDOWN_HOME" "$FACEDOWN_HOME"')
    names, export, refused = (
        launch(home.name, f"deck {command}", read_only).finish()
        for command in ("list", "export embers", "import list.txt")
    )
    assert (names.status, "Embers" in names.out) == (0, True)
    assert (export.status, export.out) == (0, listed)
    assert (refused.status, f"Can't write to {home}" in refused.err) == (1, True)


@pytest.mark.parametrize(
    ("size", "words"),
    [
        ("4k", "This game could not be saved: the disk is full."),
        ("128k", "This game's result could not be saved: the disk is full."),
    ],
    ids=["from the start", "in mid-game"],
)
def test_a_full_disk_is_named(launch, mounted, home, size, words):
    home.mkdir()
    outcome = play(
        launch, home.name, mounted(f'mount -t tmpfs -o size={size} full "$FACEDOWN_HOME"')
    )
    assert words in outcome.err
    assert "Traceback" not in outcome.err


@pytest.mark.parametrize(
    ("content", "words"),
    [(b"", ""), (b"not a database" * 100, "Your stored data was damaged")],
    ids=["empty", "damaged"],
)
def test_a_bad_database_does_not_stop_a_game(run, home, content, words):
    home.mkdir()
    (home / "facedown.db").write_bytes(content)
    outcome = run(PLAY, "resign", "y")
    assert (outcome.status, outcome.err.partition(".")[0]) == (0, words)
    assert Store().history.count() == 1
