"""Later releases can add to what is stored, and an earlier one leaves their data alone."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from game.store import Store, connections
from game.store.schema import MIGRATIONS
from game.store.settings import GameChoices
from tests.store.test_database import assert_works, edit

NEW_COLUMN = "ALTER TABLE documents ADD COLUMN stars INTEGER NOT NULL DEFAULT 0"
NEWER = "is from a newer Facedown"


@pytest.fixture
def file(home):
    with closing(Store()) as store:
        store.documents.keep("wizard", "deck", "Old", "text")
    return home / "facedown.db"


def rows(file, query):
    with closing(sqlite3.connect(file)) as sql:
        return sql.execute(query).fetchall()


def test_a_later_release_migrates_once_and_keeps_the_data(file, monkeypatch):
    monkeypatch.setattr(connections, "MIGRATIONS", (*MIGRATIONS, (NEW_COLUMN,), ()))
    for _ in range(2):
        with closing(Store()) as store:
            assert store.problems() == []
    assert rows(file, "SELECT name, stars FROM documents") == [("Old", 0)]
    assert rows(file, "PRAGMA user_version") == [(len(MIGRATIONS) + 2,)]


def test_a_migration_that_fails_leaves_the_file_as_it_was(file, monkeypatch):
    overflow = "SELECT abs(1 << 63) FROM documents"
    monkeypatch.setattr(connections, "MIGRATIONS", (*MIGRATIONS, (NEW_COLUMN, overflow)))
    before = file.read_bytes()
    with closing(Store()) as store:
        assert store.problems()[0].endswith("You can play, but nothing will be saved.")
    assert (file.read_bytes(), list(file.parent.glob("*.db"))) == (before, [file])


def test_a_newer_file_is_left_untouched(file):
    edit(file, "PRAGMA user_version = 99")
    before = file.read_bytes()
    with closing(Store()) as store:
        assert_works(store)
        (problem,) = store.problems()
    assert NEWER in problem
    assert (file.read_bytes(), list(file.parent.iterdir())) == (before, [file])


def test_what_a_killed_newer_release_left_is_untouched(file, tmp_path, monkeypatch):
    with closing(sqlite3.connect(file)) as newer:
        newer.execute("PRAGMA user_version = 99")
        left = shutil.copytree(
            file.parent, tmp_path / "left", ignore=lambda *_: ["facedown.db-shm"]
        )
    monkeypatch.setenv("FACEDOWN_HOME", str(left))
    before = {path: path.read_bytes() for path in left.iterdir()}
    with closing(Store()) as store:
        assert NEWER in store.problems()[0]
    assert len(before) == 2
    assert {path: path.read_bytes() for path in before} == before


@pytest.mark.parametrize("change", [NEW_COLUMN, "ALTER TABLE saves RENAME TO tables", "SELECT 1"])
def test_a_copy_that_is_running_when_a_newer_one_migrates_stops_writing(file, change):
    store = Store()
    edit(file, change)
    edit(file, "PRAGMA user_version = 99")
    assert store.saves.listed() == []
    assert_works(store)
    (problem,) = store.problems()
    assert NEWER in problem
    assert rows(file, "SELECT name FROM documents") == [("Old",)]


def test_choices_that_this_release_cannot_read_are_kept_and_cost_no_others(file):
    Store().settings.change_game("rainet", lessons_offered=True)
    strange = {"rainet/board": '"oak"', "rainet/options": '{"size":[9,9]}', "chess/level": '"easy"'}
    for row in strange.items():
        edit(file, "INSERT INTO settings VALUES (?, ?)", *row)
    Store().settings.change_game("rainet", level="hard")
    assert Store().settings.now.games["rainet"] == GameChoices(level="hard", lessons_offered=True)
    assert strange.items() <= set(rows(file, "SELECT * FROM settings"))


def test_a_kind_of_save_that_this_release_does_not_know_is_not_listed(file):
    store = Store()
    store.saves.keep("table1", "tournament", "rainet", "Bo", 1, b"")
    assert store.saves.listed() == []
