"""Tests which games count between friends, and that both see the same record."""

import time

import pytest
from msgspec.structs import replace

from game.store import Store
from game.store.rivalries.read_totals import Score
from game.table import results
from game.table.client.local_players import companion, owner
from game.table.protocol import messages as m
from game.table.results import enter_missed, enter_resignation, enter_result
from game.table.server import saved_state
from game.table.server.admission import CHANGED_HANDS
from game.table.server.game_runner import NO_MOVE, STOOD_IN
from tests.table.in_memory import MemoryTable, duel


@pytest.fixture
def stores(tmp_path, monkeypatch):
    stores = {}
    for player in ("ann", "bo", "cy"):
        monkeypatch.setenv("FACEDOWN_HOME", str(tmp_path / player))
        stores[player] = Store()
        stores[player].settings.change(player_id=player)
    return stores


def enter(stores, *computers, **changes):
    for computer in computers:
        over = replace(computer.last(m.GameOver), **changes)
        enter_result(stores[computer.hello.player], over, computer.member)


def score(stores, player, friend):
    rivalry = stores[player].rivalries.against(friend)
    return rivalry and rivalry.friend.overall


def won_by_ann():
    memory, ann, bo = duel()
    memory.make_first_moves()
    bo.resign(1)
    return ann, bo


@pytest.mark.parametrize("unrated", ["", saved_state.FRIENDLY, saved_state.UNWATCHED])
def test_a_rated_or_friendly_game_counts_once_and_mirrored(stores, unrated):
    ann, bo = won_by_ann()
    enter(stores, ann, bo, ann, bo, unrated=unrated)
    assert (score(stores, "ann", "bo"), score(stores, "bo", "ann")) == ((1, 0, 0), (0, 0, 1))


@pytest.mark.parametrize(
    "reason", [saved_state.ENDED_EARLY, saved_state.UNRATED_BOT, NO_MOVE, STOOD_IN, CHANGED_HANDS]
)
def test_a_game_that_was_no_contest_is_listed_but_does_not_count(stores, reason):
    enter(stores, *won_by_ann(), unrated=reason)
    assert (score(stores, "ann", "bo"), score(stores, "bo", "ann")) == (None, None)
    assert stores["ann"].history.count(opponent="bo") == 1


def test_at_a_larger_table_each_pair_counts_by_place_once_the_game_has_ended(stores):
    memory = MemoryTable("callbreak", bots=["easy"])
    ann, bo, cy = memory.host, memory.join("Bo"), memory.join("Cy")
    memory.start()
    memory.make_first_moves()
    bo.resign(1)
    cy.resign(2)
    enter_resignation(stores["bo"], bo.snapshot, (0, 0, 0, 0), bo.member)
    assert score(stores, "bo", "ann") is None  # The game may yet be dropped.
    memory.play_out()
    enter(stores, ann, bo, cy)
    assert {(a, b): score(stores, a, b) for a in stores for b in stores if a != b} == {
        ("ann", "bo"): Score(wins=1),
        ("ann", "cy"): Score(wins=1),
        ("bo", "ann"): Score(losses=1),
        ("cy", "ann"): Score(losses=1),
        ("bo", "cy"): Score(draws=1),
        ("cy", "bo"): Score(draws=1),
    }


def test_a_friendly_game_counts_though_a_watching_window_stored_it_first(stores):
    ann, _ = won_by_ann()
    over = replace(ann.last(m.GameOver), unrated=saved_state.FRIENDLY)
    enter_result(stores["ann"], over, member=7)
    assert score(stores, "ann", "bo") is None
    enter_result(stores["ann"], over, ann.member)
    assert score(stores, "ann", "bo") == Score(wins=1)


def test_a_result_that_comes_a_week_late_is_not_this_evenings(stores, monkeypatch):
    _, bo = won_by_ann()
    last_week = time.time() - 7 * 24 * 3600
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: last_week)
        results.owe_result(stores["ann"], "bo", "", m.Missed(bo.last(m.GameOver), bo.member))
    enter_missed(stores["bo"], *results.owed_results(stores["ann"], "bo", ""))
    rivalry = stores["bo"].rivalries.against("ann")
    assert (rivalry.friend.overall, rivalry.evening) == (Score(losses=1), Score())


def test_both_records_survive_a_new_identity(stores):
    enter(stores, *won_by_ann())
    sam = companion(stores["bo"], "Sam").id
    stores["bo"].settings.new_identity()
    bo_now = owner(stores["bo"], "Bo")
    assert (bo_now.former_ids, companion(stores["bo"], "Sam").former_ids) == (("bo",), (sam,))
    assert stores["ann"].rivalries.against(bo_now.id, "Bo", ["bo"]).friend.overall == (1, 0, 0)
    ann, bo = won_by_ann()
    first, second = ann.last(m.GameOver).seats
    enter(stores, ann, bo, seats=(first, replace(second, person=bo_now)))
    assert (score(stores, "ann", bo_now.id), score(stores, "bo", "ann")) == ((2, 0, 0), (0, 0, 2))
    assert len(stores["ann"].rivalries.friends()) == 1
