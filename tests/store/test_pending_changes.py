"""A locked file or a full disk delays changes, but loses none and stalls nobody."""

import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, contextmanager

import pytest

from game.store import Store, connections, database
from game.store.history import Tally
from game.store.schema import MIGRATIONS
from tests.store.test_permissions import SECRET, traces
from tests.store.test_ratings import add

PATIENCE = 30


@contextmanager
def locked(home, *statements):
    home.mkdir(exist_ok=True)
    with closing(connections.connect(home / "facedown.db", PATIENCE)) as other:
        for statement in statements or ["BEGIN IMMEDIATE"]:
            other.execute(statement).fetchall()
        yield


def until_saved(store):
    """Only the background thread can end this wait."""
    saved = threading.Event()
    store.database.after_pending(saved.set)
    assert saved.wait(PATIENCE)


def play_an_evening(store):
    store.settings.change(volume=1)
    store.settings.change(volume=2)
    assert store.documents.keep("wizard", "deck", "Mine", "text")
    store.saves.keep("table1", "ticket", "rainet", "Bo", 1, b"first")
    store.saves.keep("table1", "ticket", "rainet", "Bo", 2, b"second")
    return [add(store.history, number, "easy", (1, 2))[0].rating for number in (1, 2)]


def assert_has_the_evening(store):
    assert store.settings.now.volume == 2
    assert store.documents.of("wizard", "deck") == {"Mine": "text"}
    assert store.saves.load("table1", "ticket") == b"second"
    assert store.history.tally("rainet") == Tally(wins=2, best_beaten="easy")
    assert store.problems() == []


LOCKS = {
    "write": ["BEGIN IMMEDIATE"],
    "exclusive": ["PRAGMA locking_mode = EXCLUSIVE", "BEGIN EXCLUSIVE"],
}


@pytest.mark.parametrize("lock", LOCKS)
@pytest.mark.parametrize("is_new", [True, False], ids=["new", "used"])
def test_saving_resumes_by_itself_after_a_lock_at_the_start(home, lock, is_new):
    if not is_new:
        with closing(Store()) as earlier:
            earlier.settings.change(name="Ann")
    with locked(home, *LOCKS[lock]):
        store = Store()
        known = store.settings.now
        assert known.name == ("Player" if is_new else "Ann")
        assert play_an_evening(store) == [1053, 1099]
        assert_has_the_evening(store)
        assert not store.history.has("game1")
    until_saved(store)
    assert store.history.has("game2")
    assert_has_the_evening(Store())
    assert Store().settings.now.player_id == store.settings.now.player_id == known.player_id


def test_a_migration_waits_for_the_lock_too(home, monkeypatch):
    Store().close()
    later = ("CREATE TABLE stars (name TEXT)", "INSERT INTO stars VALUES ('Vega')")
    monkeypatch.setattr(connections, "MIGRATIONS", (*MIGRATIONS, later))
    with locked(home):
        store = Store()
        assert store.database.read("SELECT * FROM stars") == [("Vega",)]
    until_saved(store)
    assert store.database.read_stored("SELECT * FROM stars") == [("Vega",)]


def test_only_the_first_change_waits_for_a_lock_and_that_briefly(home, monkeypatch):
    store, waits = Store(), []
    run = store.database._file.run

    def note_wait(job, wait):
        waits.append(wait)
        return run(job, wait)

    monkeypatch.setattr(store.database._file, "run", note_wait)
    with locked(home):
        play_an_evening(store)
        assert not store.database.write("A note", "DELETE FROM documents WHERE name = 'Other'")
        assert not store.history.has("game1")
        assert sum(waits) == 0.1
    until_saved(store)
    assert_has_the_evening(Store())
    assert store.database.write("A note", "DELETE FROM documents")


def test_a_callback_runs_once_the_result_is_in_the_file(home):
    store, seen = Store(), []
    store.database.after_pending(lambda: seen.append("at once"))
    with locked(home):
        add(store.history, 1, "easy", (1, 2))
        store.database.after_pending(lambda: seen.append(store.history.has("game1")))
        assert seen == ["at once"]
    until_saved(store)
    assert seen == ["at once", True]


def test_a_pending_change_that_fails_is_told_of_and_holds_up_no_other(home):
    store = Store()
    with locked(home):
        store.database.write("A note", "INSERT INTO settings VALUES ('key', NULL)")
        store.database.change("A sum", lambda sql: 1 / 0)
        store.settings.change(volume=1)
    until_saved(store)
    assert [problem.partition(" could")[0] for problem in store.problems()] == ["A note", "A sum"]
    assert Store().settings.now.volume == 1


def test_closing_waits_for_the_lock(home):
    store = Store()
    closer = threading.Thread(target=store.close)
    with locked(home):
        play_an_evening(store)
        closer.start()
        closer.join(0.3)
        assert closer.is_alive()
    closer.join(PATIENCE)
    assert_has_the_evening(Store())


def test_a_program_that_ends_without_closing_waits_too(home):
    Store().close()
    program = "from game.store import Store; Store().settings.change(volume=1)"
    with locked(home):
        process = subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.PIPE)
        assert process.stderr.readline().startswith(b"Waiting to save")
    process.communicate(timeout=PATIENCE)
    assert Store().settings.now.volume == 1


def test_a_lock_that_never_ends_is_told_of(home, monkeypatch, caplog):
    monkeypatch.setattr(database, "QUIET_SECONDS", 0)
    monkeypatch.setattr(database, "CLOSING_SECONDS", 0)
    store = Store()
    with locked(home):
        store.settings.change(volume=1)
        store.close()
    (problem,) = store.problems()
    assert problem.startswith("Another program has locked")
    assert caplog.messages[-1] == "Your latest changes could not be saved: the file stayed locked."


def test_what_met_a_full_disk_is_saved_once_there_is_room():
    store, text = Store(), "x" * 50_000
    store.database.read("PRAGMA max_page_count = 1")
    store.documents.keep("wizard", "deck", "Big", text)
    assert store.problems()[0].startswith("Your deck could not be saved: the disk is full.")
    assert Store().documents.of("wizard", "deck") == {}
    store.database.read_stored("PRAGMA max_page_count = 1000")
    until_saved(store)
    assert Store().documents.of("wizard", "deck") == {"Big": text}


def test_a_reader_delays_a_scrub_but_no_change(home):
    with closing(Store()) as store:
        store.documents.keep("wizard", "deck", "Mine", SECRET)
        with locked(home, "BEGIN", "SELECT * FROM documents"):
            store.documents.keep("wizard", "deck", "Mine", "other")
            store.database.scrub()
            assert store.database.write("A note", "DELETE FROM tallies")
            assert traces(home)
        store.database.wait_for_pending(0)
        assert (traces(home), store.problems()) == (0, [])


@pytest.mark.parametrize("table", ["games", "documents"])
def test_a_copy_of_the_file_alone_has_each_result_and_deck(home, tmp_path, table):
    with closing(Store()) as store:
        for number in range(20):
            if table == "games":
                add(store.history, number, "easy", (1, 2))
            else:
                store.documents.keep("wizard", "deck", str(number), "text")
        copy = shutil.copy(home / "facedown.db", tmp_path)
    with closing(sqlite3.connect(copy)) as sql:
        assert sql.execute(f"SELECT count(*) FROM {table}").fetchall() == [(20,)]
