"""What a table writes as it goes, and what the list of unfinished games makes of it."""

import sqlite3
import time
from contextlib import closing

import pytest

from game import Match
from game.cli import main
from game.games import GAMES
from game.store.history import Tally
from game.table.client.local import LocalClient, new_table
from game.table.client.local_players import owner
from game.table.client.resume_or_delete_save import cost_of_deleting, delete_save
from game.table.client_notices import GameUpdate, Result, SharedIdentity
from game.table.protocol import messages as m
from game.table.protocol.snapshot import TableSnapshot
from game.table.server.saved_state import SAME_PROFILE
from tests.net.tables import until
from tests.table.in_memory import MemoryTable, duel
from tests.table.loopback import on_loop


def solo(loopback, game="rainet", practice=False):
    store, game_info = loopback.store("Ann"), GAMES[game]
    state = new_table(game_info, game_info.options.of({}), ["random"])
    state.practice = practice
    ann = loopback.show(store, LocalClient(store, state, "Ann", [owner(store)]))
    loopback.begin(ann)
    return ann


@pytest.mark.parametrize("public", [False, True])
def test_a_move_writes_as_much_late_in_a_long_game_as_early(public):
    memory = MemoryTable("presidents", ["easy"] * (3 - public), public=public, players=4, rounds=30)
    if public:
        memory.join("Bo")
    memory.start()
    sizes = []
    while memory.step():
        sizes.append(len(memory.saved[0]) + len(memory.saved[1][-1]))
    assert (len(sizes) > 1000, max(sizes) < 2 * min(sizes)) == (True, True)
    played = memory.match.record()
    memory.crash()
    assert memory.match.record() == played


def test_a_save_that_failed_is_made_up_for_by_the_next():
    memory, _, bo = duel()
    memory.table.note_saved, note_saved, kept = (
        lambda: None,
        memory.table.note_saved,
        memory.saved,
    )
    for _ in range(3):
        memory.step()
    memory.table.note_saved, memory.saved = note_saved, kept
    memory.step()
    memory.crash()
    assert bo.connect().last(GameUpdate).step == 4


def test_a_game_goes_on_from_before_a_part_that_damage_has_cost(loopback):
    ann = solo(loopback)
    for _ in range(6):
        loopback.make_one_more_move(ann)
    ann.close()
    ann.store.database.write("", "DELETE FROM save_parts WHERE number = 3")
    assert 2 <= loopback.resume(ann).expect(GameUpdate).step < 6


def test_the_latest_game_is_the_last_played_whatever_the_clock_says(loopback, monkeypatch):
    solo(loopback, "rainet").close()
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now - 3600)
    ann = solo(loopback, "bob9")
    assert [save.game for save in ann.store.saves.listed()] == ["bob9", "rainet"]


@pytest.mark.parametrize(
    ("practice", "moves", "cost"),
    [(False, True, "a loss"), (False, False, "nothing"), (True, True, "nothing")],
)
def test_deleting_a_rated_game_counts_the_loss(loopback, practice, moves, cost):
    ann = solo(loopback, practice=practice)
    if moves:
        loopback.make_first_moves(ann)
    ann.close()
    (save,) = ann.store.saves.listed()
    assert cost_of_deleting(ann.store, save) == cost
    delete_save(ann.store, save)
    history, is_lost = ann.store.history, cost == "a loss"
    assert (history.tally("rainet"), history.count()) == (Tally(losses=is_lost), is_lost)
    assert (ann.store.saves.listed(), ann.store.saves.parts(save.table)) == ([], [])
    if is_lost:
        assert Match.from_record(history.record(1)).winners == (1,)


def test_a_game_too_long_for_a_guest_is_refused_as_it_is_set_up(monkeypatch, capsys):
    limit = "At a table with guests, rounds can be 500 at most."
    assert (
        MemoryTable("rainet").host.refusal_of(m.Configure("presidents", {"rounds": 501})) == limit
    )
    monkeypatch.setattr("sys.argv", ["facedown", "host", "presidents", "-o", "rounds=1000"])
    assert (main(), capsys.readouterr().err) == (2, f"facedown: {limit}\n")


def test_a_copied_data_folder_is_named_and_a_new_identity_mends_it(loopback):
    ann, bo = loopback.host(), loopback.visit("Bo", player="ann")
    assert bo.expect(SharedIdentity).name == "Ann"
    assert ann.expect(TableSnapshot, lambda snapshot: snapshot.can_start).unrated == SAME_PROFILE
    bo.client.take_new_identity()
    snapshot = ann.expect(
        TableSnapshot, lambda snapshot: snapshot.can_start and not snapshot.unrated
    )
    assert snapshot.seats[1].person.id == bo.store.settings.now.player_id != "ann"


def test_a_second_window_on_the_hosts_own_folder_is_offered_no_new_identity(loopback):
    loopback.host()
    window = loopback.visit("Ann")
    assert (window.expect(TableSnapshot).unrated, window.all(SharedIdentity)) == (SAME_PROFILE, [])


def test_a_game_that_ends_while_the_database_is_locked_leaves_the_list_afterwards(loopback):
    ann = solo(loopback)
    with closing(sqlite3.connect(ann.store.database.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        loopback.make_first_moves(ann)
        ann.send(m.Resign(1, 0))
        ann.expect(Result)
        assert ann.store.saves.are_kept
    on_loop(until(lambda: not ann.store.database.read_stored("SELECT 1 FROM saves")))
    assert ann.store.history.tally("rainet") == Tally(losses=1)
