"""The store starts whatever state its file is in, and says what it can't keep."""

import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Barrier
from unittest.mock import Mock

import pytest

from game.store import Store, data_folder
from game.store.history import Tally
from game.store.log import log_path, report
from game.store.settings import Settings
from tests.store.test_ratings import add

NOTHING_READ = "None of it could be read, so it starts afresh."
DECK_CUT = "It was carried over, except for part of 1 of your decks and other documents."


@pytest.fixture
def file(home):
    """A database with a name and some documents in it."""
    with closing(Store()) as store:
        store.settings.change(name="Ann", volume=3)
        store.documents.keep("wizard", "deck", "Big", "x" * 50_000)
    return home / "facedown.db"


def edit(file, statement, *values):
    with closing(sqlite3.connect(file)) as sql, sql:
        sql.execute(statement, values)


def assert_works(store):
    assert store.documents.keep("wizard", "deck", "New", "text")
    assert store.documents.of("wizard", "deck")["New"] == "text"


def test_peoples_text_stays_text():
    text = "さくら'); DROP TABLE settings; -- \0%s"
    store = Store()
    store.settings.change(name=text)
    store.documents.keep("wizard", "deck", text, text)
    store.saves.keep("table1", "table", "rainet", text, 3, b"\0data")
    again = Store()
    assert (again.settings.now, again.problems()) == (store.settings.now, [])
    assert again.documents.of("wizard", "deck") == {text: text}
    assert (again.saves.listed()[0].company, again.saves.load("table1", "table")) == (
        text,
        b"\0data",
    )


def test_text_that_is_not_unicode_is_reported_and_not_raised():
    store = Store()
    store.settings.change(name="\ud800")
    assert not store.documents.keep("wizard", "deck", "\ud800", "")
    said = [problem.partition(":")[0] for problem in store.problems()]
    assert said == ["Your settings could not be saved", "Your deck could not be saved"]


def test_copies_that_start_at_once_share_one_player_and_count_each_game_once():
    copies, gate = 4, Barrier(4)

    def run_a_copy(_):
        gate.wait()
        with closing(Store()) as store:
            for number in range(10):
                add(store.history, number, "easy", (1, 2))
            return store.settings.now.player_id, *store.problems()

    with ThreadPoolExecutor(copies) as pool:
        reports = set(pool.map(run_a_copy, range(copies)))
    assert reports == {(Store().settings.now.player_id,)}
    assert Store().history.tally("rainet") == Tally(wins=10, best_beaten="easy")


def test_two_copies_keep_each_others_settings():
    one, other = Store(), Store()
    one.settings.change(name="Ann")
    one.settings.change_game("rainet", level="easy")
    other.settings.change_game("bob9", level="easy")
    one.settings.change_game("bob9", level="easy")
    other.settings.change_game("bob9", level="hard")
    one.settings.change_game("rainet", level="normal")
    now = Store().settings.now
    assert (now.name, now.games["rainet"].level, now.games["bob9"].level) == (
        "Ann",
        "normal",
        "hard",
    )


def test_an_empty_file_starts_afresh_without_a_word(file):
    file.write_bytes(b"")
    store = Store()
    assert_works(store)
    assert store.problems() == []


@pytest.mark.parametrize(
    ("damage", "outcome"),
    [
        (lambda data: b"not a database" * 100, NOTHING_READ),
        (lambda data: data[:-20_000], DECK_CUT),
        (lambda data: data[:4096] + b"\xff" * (len(data) - 4096), NOTHING_READ),
        (lambda data: data[:-30_000] + b"\xff" * 30_000, DECK_CUT),
    ],
    ids=["garbage", "cut short", "all pages", "last pages"],
)
def test_a_damaged_file_is_set_aside_and_never_overwritten(file, damage, outcome):
    earlier = file.with_name("damaged-1.db")
    earlier.write_bytes(b"earlier")
    file.write_bytes(damage(file.read_bytes()))
    size = file.stat().st_size
    store = Store()
    assert not any(store.documents.of("wizard", "deck").values())
    assert_works(store)
    aside = file.with_name("damaged-2.db")
    assert store.problems() == [
        f"Your stored data was damaged. {outcome} The old file is kept as {aside}"
    ]
    assert (earlier.read_bytes(), aside.stat().st_size) == (b"earlier", size)


def test_the_write_that_finds_the_damage_is_not_lost(file):
    store = Store()
    store.settings.change_game("rainet", level="hard")
    edit(file, "DROP TABLE documents")
    assert_works(store)
    assert Store().settings.now == store.settings.now


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't rename an open file")
def test_a_second_copy_that_meets_the_damage_joins_the_fresh_file(file):
    one, other = Store(), Store()
    edit(file, "DROP TABLE documents")
    one.documents.keep("wizard", "deck", "First", "")
    assert_works(other)
    assert list(Store().documents.of("wizard", "deck")) == ["First", "New"]
    assert [path.name for path in file.parent.glob("damaged-*.db")] == ["damaged-1.db"]


def test_damage_that_cannot_be_set_aside_means_playing_without_saves(file, monkeypatch):
    store = Store()
    edit(file, "DROP TABLE settings")
    monkeypatch.setattr(Path, "rename", Mock(side_effect=PermissionError(13, "In use")))
    store.settings.change(volume=1)
    assert store.problems() == [
        f"{file} is damaged, and can't be replaced (In use). "
        "You can play, but nothing will be saved."
    ]
    assert_works(store)


def test_a_statement_that_fails_is_not_taken_for_damage(file):
    store = Store()
    assert store.database.read("SELECT no_such_function()") == []
    assert list(store.documents.of("wizard", "deck")) == ["Big"]


def test_a_file_in_the_folders_place_means_playing_without_saves(home):
    home.write_text("in the way")
    store = Store()
    assert_works(store)
    assert store.problems()[0].endswith("You can play, but nothing will be saved.")
    assert store.problems() == []


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("from_the_future", "1"),
        ("volume", "11"),
        ("volume", '"loud"'),
        ("bot_speed", "{"),
        ("last_game", b'"\xff"'),
        ("rainet/options", '{"x":' + "[" * 100_000),
        ("player_id", '"no spaces"'),
    ],
    ids=range(7),
)
def test_a_bad_setting_costs_only_itself(file, key, value):
    edit(file, "DELETE FROM settings WHERE key = 'volume'")
    edit(file, "UPDATE settings SET value = ? WHERE key = 'portrait'", '"owl"')
    edit(file, "INSERT OR REPLACE INTO settings VALUES (?, CAST(? AS TEXT))", key, value)
    store = Store()
    player_id = store.settings.now.player_id
    expected = Settings(player_id, "Ann", named=True, portrait="owl")
    assert (store.settings.now, store.problems()) == (expected, [])
    assert (len(player_id), Store().settings.now.player_id) == (24, player_id)


def test_the_log_tells_where_an_error_arose_and_not_its_text(home):
    secret = "ace of spades"
    with pytest.raises(KeyError) as caught:
        {}[secret]
    Store()
    assert (
        report(caught.value) == f"Something went wrong (KeyError). The details are in {log_path()}"
    )
    assert "test_database.py" in log_path().read_text()
    assert secret not in log_path().read_text()


def test_the_folder_of_a_user_who_does_not_exist_is_taken_as_typed(monkeypatch):
    monkeypatch.setenv("FACEDOWN_HOME", "~no-such-user/games")
    monkeypatch.delenv("USERPROFILE", raising=False)
    monkeypatch.delenv("HOMEPATH", raising=False)
    assert data_folder().parts == ("~no-such-user", "games")
