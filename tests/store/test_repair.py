"""Damage to the file costs only the rows that it has destroyed, and the player is told which."""

import shutil
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import pytest

from game.store import Store, connections, database
from game.store.history import Entrant, Standing
from game.store.ratings import Rating, fixed_rating
from game.store.repair.recover_rows import recover_rows
from game.store.schema import MIGRATIONS
from game.table.client.local_players import companion, owner
from tests.store.test_database import assert_works

RELEASED = Path(__file__).parents[1] / "released"
PAGE = 4096
GAMES = 50
LATER = (
    """CREATE TABLE notes (text BLOB, page INTEGER NOT NULL, book REAL NOT NULL,
        PRIMARY KEY (book, page)) WITHOUT ROWID""",
    "ALTER TABLE documents ADD COLUMN stars INTEGER NOT NULL DEFAULT 3",
)
"""A migration such as a later release might add."""


@pytest.fixture(autouse=True)
def no_flush(monkeypatch):
    monkeypatch.setattr(database, "FLUSH", False)


def play(store, number, rng):
    places = rng.sample([1, 2, 3], 3)
    people = [owner(store), companion(store, "Bo")]
    entrants = [
        Entrant(person.id, Standing(person.name, person.portrait, "blue", place, 0), Rating(), True)
        for person, place in zip(people, places, strict=False)
    ]
    bot = Standing("Bot", "bot", "red", places[2], 0, bot="easy")
    entrants.append(Entrant("bot:easy", bot, fixed_rating(600), here=False))
    record = f"record {number} é " * rng.choice([20, 100, 300, 900])
    store.history.add(
        f"game{number}", rng.choice(["presidents", "callbreak"]), record, entrants, 0, True
    )


@pytest.fixture
def file(home):
    rng = Random(0)
    with closing(Store()) as store:
        store.settings.change(name="Ann", portrait="owl", volume=3)
        for number in range(GAMES):
            play(store, number, rng)
            store.documents.keep("wizard", "deck", f"Deck {number % 20}", "2 Wisp\n" * number)
            data = rng.randbytes(rng.choice([300, 6000]))
            store.saves.keep(f"table{number}", "ticket", "rainet", "Bo", number, data)
            store.saves.forget(f"table{number - 5}", "ticket")
    return home / "facedown.db"


def query(file, statement):
    with closing(sqlite3.connect(file)) as sql, sql:
        return sql.execute(statement).fetchall()


def contents(sql):
    tables = sql.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    return {table: set(sql.execute(f"SELECT * FROM {table}")) for (table,) in tables}


def stored(file):
    with closing(sqlite3.connect(file)) as sql:
        return contents(sql)


def zeroed(data, page):
    return data[: (page - 1) * PAGE] + bytes(PAGE) + data[page * PAGE :]


def zero_root(file, table):
    ((page,),) = query(file, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    file.write_bytes(zeroed(file.read_bytes(), page))


def lookups(file):
    """For each row, a query that asks SQLite for that row alone."""
    for table in stored(file):
        key = "book, page" if table == "notes" else "rowid"
        for values in query(file, f"SELECT {key} FROM {table}"):
            yield table, f"SELECT * FROM {table} WHERE ({key}) = ({', '.join(map(str, values))})"


def readable(file, queries, before):
    """The oracle: the rows that SQLite itself still gives back unchanged."""
    found = {table: set() for table in before}
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as sql:
        for table, statement in queries:
            with suppress(sqlite3.Error):
                found[table] |= set(sql.execute(statement)) & before[table]
    return found


def is_remnant(row, original):
    return all(now in (then, "", b"") for now, then in zip(row, original, strict=True))


def repaired():
    store = Store()
    for table in ("games", "ratings", "tallies", "saves", "documents"):
        store.database.read(f"SELECT * FROM {table}")
    return store


def test_with_any_one_page_zeroed_every_row_that_sqlite_can_read_survives(file, monkeypatch):
    monkeypatch.setattr(connections, "MIGRATIONS", (*MIGRATIONS, LATER))
    with closing(Store()) as store:
        for n in range(60):
            note = (bytes([65 + n]) * (5000 if n % 20 == 0 else 300), n, n / 7)
            store.database.write("", "INSERT INTO notes VALUES (?, ?, ?)", *note)
    data, before, queries = file.read_bytes(), stored(file), list(lookups(file))
    pages, repairs, losses = range(1, len(data) // PAGE + 1), 0, 0
    for page in pages:
        shutil.rmtree(file.parent)
        file.parent.mkdir()
        file.write_bytes(zeroed(data, page))
        expected = readable(file, queries, before)
        with closing(Store()) as store:
            for table in before:
                store.database.read(f"SELECT * FROM {table}")
            after = {t: set(store.database.read(f"SELECT * FROM {t}")) for t in before}
            told = "".join(store.problems())
        assert all(expected[table] <= after[table] for table in before), page
        if not told:
            continue
        repairs += 1
        assert query(file, "PRAGMA integrity_check") == [("ok",)]
        for table in before.keys() - {"settings", "ratings"}:
            for row in after[table] - before[table]:
                assert any(is_remnant(row, original) for original in before[table]), page
        is_lost = any(before[table] - after[table] for table in before)
        losses += is_lost
        assert "except for" in told or not is_lost, page
    assert len(pages) > repairs > losses > len(pages) / 3 > 30


@pytest.mark.parametrize("release", range(1, len(MIGRATIONS) + 1))
def test_the_first_page_costs_no_row_in_a_file_of_any_version(home, release):
    home.mkdir()
    file = home / "facedown.db"
    with closing(connections.connect(file)) as sql:
        connections.migrate(sql, release)
        sql.execute("PRAGMA secure_delete = OFF")
        sql.execute("INSERT INTO settings VALUES ('player_id', '\"ann\"')")
        sql.execute("INSERT INTO saves VALUES ('t', 'ticket', 'bob9', 'Bo', 1, 2.0, x'00')")
        if release > 1:
            columns = len(sql.execute("PRAGMA table_info(owed)").fetchall())
            sql.execute(f"INSERT INTO owed VALUES ({'1, ' * (columns - 1)} x'01')")
        for n in range(60):
            sql.execute("INSERT INTO documents VALUES ('a', 'b', ?, ?)", (n, "text " * 100))
        sql.execute("DELETE FROM documents WHERE rowid > 15")
    with closing(connections.copy_in_memory(file)) as migrated:
        before = contents(migrated)
    file.write_bytes(zeroed(file.read_bytes(), 1))
    Store().close()
    assert stored(file) == before


@pytest.mark.parametrize(
    "released", sorted(RELEASED.glob("*/*.db")), ids=lambda path: path.parent.name
)
@pytest.mark.parametrize("owes", [True, False])
def test_a_released_file_that_lost_its_first_page_is_still_migrated(home, released, owes):
    home.mkdir()
    file = home / "facedown.db"
    file.write_bytes(released.read_bytes())
    query(file, f"DELETE FROM owed WHERE NOT {owes}")
    with closing(connections.copy_in_memory(file)) as migrated:
        before = contents(migrated)
    file.write_bytes(zeroed(file.read_bytes(), 1))
    Store().close()
    assert stored(file) == before
    assert before["saves"]


def test_the_page_that_leads_to_all_games_costs_none(file):
    before = stored(file)
    zero_root(file, "games")
    with closing(repaired()) as store:
        assert "All of it was carried over." in store.problems()[0]
    assert stored(file) == before


def test_a_game_whose_record_is_lost_keeps_its_result(file):
    data, with_long_record = (
        file.read_bytes(),
        "SELECT min(number) FROM games WHERE length(record) > 9000",
    )
    ((number,),) = query(file, with_long_record)
    with closing(Store()) as store:
        games = store.history.page(0, GAMES)
    full = f"record {number - 1} ".encode()
    page = next(n for n in range(1, 999) if data[(n - 1) * PAGE : n * PAGE].count(full) > 290)
    file.write_bytes(zeroed(data, page))
    store = Store()
    assert (store.history.record(number), store.history.page(0, GAMES)) == ("", games)
    assert "except for part of 1 of your finished games." in store.problems()[0]


def test_lost_games_are_counted_and_leave_no_gap_in_the_list(file):
    data = file.read_bytes()
    file.write_bytes(
        zeroed(
            data,
            data.index(b"game20callbreak" if b"game20callbreak" in data else b"game20presidents")
            // PAGE
            + 1,
        )
    )
    store = repaired()
    left = [number for (number,) in query(file, "SELECT number FROM games ORDER BY 1 DESC")]
    assert 21 not in left
    assert f"except for {GAMES - len(left)} of your finished games." in store.problems()[0]
    assert store.history.count() == len(left)
    pages = [store.history.page(skip, 7) for skip in range(0, len(left), 7)]
    assert [game.number for page in pages for game in page] == left


def profile(store):
    history, games = store.history, ("presidents", "callbreak")
    leaders = [
        (rival.player, rival.name, rival.rating.points, rival.games)
        for game in games
        for rival in history.leaderboard(game)
    ]
    return owner(store).id, owner(store).portrait, leaders, [history.tally(game) for game in games]


@pytest.mark.parametrize(
    ("table", "words"),
    [("settings", "identity was"), ("ratings", "ratings were"), ("tallies", "tallies were")],
)
def test_the_profile_is_worked_out_again_from_the_games(file, table, words):
    with closing(Store()) as store:
        before = profile(store)
    zero_root(file, table)
    store = repaired()
    assert profile(store) == before
    assert f"your {words} worked out again." in store.problems()[0]


def test_changes_that_a_killed_app_left_in_the_wal_survive_too(file, tmp_path, monkeypatch):
    with closing(Store()) as store:
        store.settings.change(volume=9)
        left = shutil.copytree(file.parent, tmp_path / "left", ignore=lambda *_: ["*-shm"])
    (left / file.name).write_bytes(zeroed(file.read_bytes(), 1).replace(b"volume9", b"volume3"))
    sql, _ = recover_rows(left / file.name, lambda sql: None)
    assert contents(sql) == stored(file)


def test_a_text_that_damage_has_made_unreadable_leads_to_a_repair(file):
    file.write_bytes(file.read_bytes().replace(b"2 Wisp\n", b"2 Wis\xff\n", 1))
    with closing(repaired()) as store:
        assert len(store.documents.of("wizard", "deck")) == 20
        assert "was damaged" in store.problems()[0]


def test_random_damage_never_stops_the_app(file):
    data, rng = file.read_bytes(), Random(1)
    for _ in range(30):
        damaged = bytearray(data)
        for _ in range(40):
            at = rng.randrange(1, len(data) // PAGE) * PAGE + rng.choice([0, 8, 3000, 4000])
            damaged[at : at + 40] = rng.randbytes(40)
        file.write_bytes(damaged)
        with closing(repaired()) as store:
            assert_works(store)
            assert store.database.is_on_disk


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't rename an open file")
def test_a_second_copy_that_never_meets_the_damage_saves_to_the_new_file(file):
    zero_root(file, "games")
    other = Store()
    repaired().close()
    assert_works(other)
    other.close()
    assert "New" in Store().documents.of("wizard", "deck")
    assert Store().history.count() == GAMES


def test_with_no_room_for_a_new_file_the_damaged_one_stays_and_its_rows_are_used(file, monkeypatch):
    zero_root(file, "games")
    before, store = file.read_bytes(), Store()

    def refuse(path):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("game.store.database_file.make_private_file", refuse)
    assert len(store.history.page(0, 99)) == GAMES
    assert "can't be replaced (No space left on device)" in store.problems()[0]
    assert file.read_bytes()[PAGE:] == before[PAGE:]
    assert not list(file.parent.glob("damaged*"))
