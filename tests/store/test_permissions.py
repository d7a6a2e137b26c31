"""Other users can't read the data folder, and what was deleted is gone from it."""

import os
import sqlite3
import stat
import sys
from contextlib import closing

import pytest

from game.store import Store, database
from game.store.log import report
from game.store.permissions import make_private_file

needs_modes = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
SECRET = "setup LLVVLVLV"


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def modes(folder):
    paths = (folder, *folder.rglob("*"))
    return {str(path.relative_to(folder)): stat.S_IMODE(path.stat().st_mode) for path in paths}


def fill(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()


@needs_modes
def test_a_new_folder_is_for_its_owner_alone(home):
    make_private_file(home / "faults" / "bob9.json")
    assert modes(home)["."] == 0o700
    with closing(Store()):
        report(KeyError())
        assert modes(home) == {
            ".": 0o700,
            "facedown.db": 0o600,
            "facedown.db-wal": 0o600,
            "facedown.db-shm": 0o600,
            "errors.log": 0o600,
            "faults": 0o700,
            "faults/bob9.json": 0o600,
        }


@needs_modes
def test_an_existing_folder_is_closed_with_all_that_is_in_it(home):
    fill(home, "errors.log", "damaged-1.db", "faults/bob9.json", "records/facedown-bob9.json")
    with closing(sqlite3.connect(home / "facedown.db")) as earlier:
        earlier.executescript("PRAGMA journal_mode = WAL; CREATE TABLE other (x)")
        assert set(modes(home).values()) == {0o755, 0o644}
        with closing(Store()):
            found = modes(home)
    assert len(found) == 10
    assert found == {name: 0o700 if (home / name).is_dir() else 0o600 for name in found}


@needs_modes
def test_in_a_folder_that_holds_other_things_only_our_files_are_closed(home):
    fill(home, "notes.txt", "records/song.json", "records/facedown-bob9.json")
    (home / "errors.log").symlink_to(home / "notes.txt")
    Store().close()
    assert modes(home) == {
        ".": 0o755,
        "notes.txt": 0o644,
        "errors.log": 0o644,
        "records": 0o755,
        "records/song.json": 0o644,
        "records/facedown-bob9.json": 0o600,
        "facedown.db": 0o600,
    }


@needs_modes
def test_someone_elses_folder_keeps_its_mode(home, monkeypatch):
    fill(home, "errors.log")
    monkeypatch.setattr(os, "geteuid", lambda: home.stat().st_uid + 1)
    Store().close()
    assert modes(home) == {".": 0o755, "errors.log": 0o644, "facedown.db": 0o600}


@needs_modes
def test_a_read_only_folder_stays_read_only(home):
    Store().close()
    (home / "facedown.db").chmod(0o444)
    home.chmod(0o555)
    Store().close()
    assert modes(home) == {".": 0o500, "facedown.db": 0o400}


def test_each_change_is_flushed_unless_a_benchmark_says_otherwise(monkeypatch):
    full, off = [(2,)], [(0,)]
    assert Store().database.read("PRAGMA synchronous") == full
    monkeypatch.setattr(database, "FLUSH", False)
    assert Store().database.read("PRAGMA synchronous") == off


def traces(home):
    return sum(path.read_bytes().count(SECRET.encode()) for path in home.glob("facedown.db*"))


def test_scrubbing_erases_what_this_release_and_earlier_ones_deleted(home):
    Store().close()
    with closing(sqlite3.connect(home / "facedown.db", isolation_level=None)) as earlier:
        earlier.execute("PRAGMA secure_delete = OFF")
        earlier.execute("INSERT INTO documents VALUES ('a', 'b', 'c', ?)", (SECRET * 9000,))
        earlier.execute("DELETE FROM documents")
    assert traces(home)
    with closing(Store()) as store, closing(Store()):
        store.documents.keep("wizard", "deck", "Mine", SECRET)
        store.documents.keep("wizard", "deck", "Mine", "other")
        store.database.scrub()
        assert (traces(home), store.problems()) == (0, [])
        assert store.documents.of("wizard", "deck") == {"Mine": "other"}
