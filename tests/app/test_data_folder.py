"""Tests that the app plays, and says what was not saved, whatever the data folder is like."""

import json
import os
import subprocess
import sys
from contextlib import closing

import pytest

from game.store import Store
from tests.app.notice_reader import Reader
from tests.system import lacking, require
from tools.environment import ROOT

PLAYER = [sys.executable, "-m", "tests.app.notice_reader"]


def notices_of_a_game():
    reader = Reader()
    with closing(reader.app):
        reader.finish_a_game()
    return reader.notices


def finished_games():
    with closing(Store()) as store:
        return store.history.count()


def notices_after_mounting(script):
    """Return a game's notices, after mounts made in a namespace that ends with the player."""
    require("unshare", "util-linux")
    trial = subprocess.run(["unshare", "--mount", "true"], capture_output=True, text=True)
    if trial.returncode:
        lacking(f"mount namespaces can't be made, which takes root: {trial.stderr.strip()}")
    command = ["unshare", "--mount", "sh", "-ec", f'{script}; exec "$@"', "sh", *PLAYER]
    return json.loads(subprocess.check_output(command, cwd=ROOT, timeout=120))


def test_a_read_only_folder_is_told_of_once_and_left_as_it_was(home):
    notices_of_a_game()
    mount = 'mount --bind -o ro "$FACEDOWN_HOME" "$FACEDOWN_HOME"'
    (notice,) = notices_after_mounting(mount)
    assert notice.startswith(f"Can't write to {home} (it is read-only)")
    assert notice.endswith("You can play, but nothing will be saved.")
    assert finished_games() == 1


def test_a_disk_that_fills_up_says_what_was_not_saved(home):
    home.mkdir()
    told = " ".join(notices_after_mounting('mount -t tmpfs -o size=200k tmpfs "$FACEDOWN_HOME"'))
    assert "This game could not be saved: the disk is full." in told
    assert "This game's result could not be saved: the disk is full." in told


def test_nothing_claims_that_a_game_is_saved_when_it_is_not(app, monkeypatch):
    app.start("rainet")
    app.until_my_turn()
    with monkeypatch.context() as disk_is_full:
        disk_is_full.setattr(app.store.database, "submit", lambda what, changes: None)
        app.make("setup LLLLVVVV")
        app.until_my_turn()
        app.tap("m")
        app.press("Leave")
        assert app.top.text == "This game could not be saved, so you can't come back to it."
        app.press("Leave")
        app.tap("escape")
        assert app.top.text == "Games could not be saved."
    app.go_home()
    app.start("rainet")
    app.tap("m")
    assert "Save and leave" in app.controls()


def test_two_copies_on_one_folder_each_keep_their_game():
    copies = [subprocess.Popen(PLAYER, cwd=ROOT, stdout=subprocess.PIPE) for _ in range(2)]
    assert [json.loads(copy.communicate(timeout=120)[0]) for copy in copies] == [[], []]
    assert finished_games() == 2


def test_an_empty_database_starts_afresh(home):
    home.mkdir()
    (home / "facedown.db").touch()
    assert (notices_of_a_game(), finished_games()) == ([], 1)


def test_a_damaged_database_is_kept_and_told_of(home):
    home.mkdir()
    (home / "facedown.db").write_bytes(b"not a database" * 500)
    (notice,) = notices_of_a_game()
    assert str(home / "damaged-1.db") in notice
    assert (home / "damaged-1.db").read_bytes() == b"not a database" * 500
    assert finished_games() == 1


@pytest.mark.parametrize("page", ["Settings", "Profile", "Learn", "Play solo", "Watch", "Join"])
def test_settings_that_are_missing_or_unknown_stop_no_page(page):
    with closing(Store()) as store:
        store.settings.change(portrait="unicorn", colour="mauve", last_game="chess")
        options = {"gone": 1, "secret_server": "perhaps"}
        store.settings.change_game("rainet", level="genius", options=options, lessons_offered=True)
        store.settings.change_game("chess", level="hard")
        store.database.write("", "DELETE FROM settings WHERE key = 'player_id'")
        store.database.write("", "INSERT INTO settings VALUES ('sparkle', 'true')")
    reader = Reader()
    with closing(reader.app):
        reader.press(page)
        reader.until(lambda: "back" in reader.controls())
        reader.picture()
        reader.go_home()
        reader.finish_a_game()
    assert reader.notices == []


def test_settings_show_what_is_used_in_place_of_an_unknown_choice(app):
    app.store.settings.change(portrait="unicorn", colour="mauve")
    app.press("Settings")
    assert [app.controls()[name].label for name in ("portrait", "colour")] == ["Fox", "Blue"]


def test_a_home_in_japanese_with_spaces_saves_exports_and_opens(tmp_path, monkeypatch):
    home = tmp_path / "山田 さくら" / "ゲーム の データ"
    monkeypatch.setenv("FACEDOWN_HOME", str(home))
    reader = Reader()
    with closing(reader.app):
        reader.finish_a_game()
        reader.press("Replays", "export 0", "open")
        exported = home / "records" / "facedown-bob9-1.json"
        assert reader.notices == [f"The record is in {exported}"]
        reader.type(os.fspath(exported))
        reader.tap("enter")
        assert reader.top.cursor.record == exported.read_text()
