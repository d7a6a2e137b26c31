"""Tests the client's copy of the table, which the window and the terminal share."""

from copy import copy

import pytest

from game.table.client.mirror import TableMirror
from game.table.client_notices import (
    Connected,
    Ended,
    GameUpdate,
    JoinInfo,
    Reconnecting,
    Result,
    SeatUpdate,
)
from game.table.protocol import messages as m
from game.table.protocol.snapshot import HOST, Person, Seat, TableSnapshot

RESULT = Result("bob9", (), "", "")
LOBBY = m.Configure("bob9", {})


def seat(member=HOST, **fields):
    return Seat("blue", Person("id", "Robin"), member, **fields)


def snapshot(*seats, phase="playing"):
    return TableSnapshot("bob9", {}, phase, seats, (), "")


def update(viewers, to_move=(), epoch=1):
    turns = {n: m.Turn(epoch, n, 0) if n in to_move else None for n in viewers}
    return GameUpdate(epoch, 0, {n: SeatUpdate(None, (), (), turns[n]) for n in viewers}, False)


def mirror_of(*notices, is_host=True, is_public=True):
    mirror = TableMirror(is_host, is_public)
    for notice in notices:
        mirror.apply(notice)
    return mirror


def test_it_follows_the_link_and_a_copy_keeps_the_earlier_state():
    mirror = mirror_of(Connected(2), snapshot(seat(), seat(2)), Reconnecting(""), is_host=False)
    before = copy(mirror)
    mirror.apply(Connected(2))
    assert (before.is_reconnecting, mirror.is_reconnecting) == (True, False)
    assert (mirror.own_seats, mirror.is_closed) == ((1,), False)
    mirror.apply(Ended("The host left."))
    assert mirror.is_closed


def test_it_keeps_the_latest_join_info():
    first, second = (JoinInfo("table", code, (), "", "") for code in ("1111", "2222"))
    assert mirror_of(first, second).join_info is second


@pytest.mark.parametrize(
    ("following", "result"),
    [(update([0]), RESULT), (update([0], epoch=2), None), (update([None, 0]), None)],
)
def test_a_result_lasts_until_the_epoch_or_the_viewers_change(following, result):
    mirror = mirror_of(update([0]), RESULT, following)
    assert (mirror.latest, mirror.result) == (following, result)


def test_a_spectator_has_one_viewer_and_no_move():
    mirror = mirror_of(snapshot(seat(1), seat(2)), update([None, 0, 1]))
    assert list(mirror.seat_updates) == [None]
    assert mirror.next_at_screen(None) is None


def test_whoever_has_the_screen_keeps_it_while_they_owe_a_move():
    mirror = mirror_of(snapshot(seat(), seat(), seat()), update([0, 1, 2], to_move=[1, 2]))
    assert [mirror.next_at_screen(at_screen) for at_screen in (None, 0, 1, 2)] == [1, 1, 1, 2]
    assert mirror.next_at_screen(1, answered={m.Turn(1, 1, 0)}) == 2


def test_nobody_is_called_to_the_screen_after_resigning_or_after_the_game():
    mirror = mirror_of(snapshot(seat(resigned=True), seat()), update([0, 1], to_move=[0, 1]))
    assert mirror.next_at_screen(0) == 1
    mirror.apply(snapshot(seat(), seat(), phase="over"))
    assert mirror.next_at_screen(0) is None


def test_a_rematch_is_asked_for_as_the_member_and_the_seats_allow():
    full, short = (snapshot(seat(), seat(1, away=away), phase="over") for away in (False, True))
    assert mirror_of(full).rematch_request() == m.Start()
    assert mirror_of(short).rematch_request() == LOBBY
    assert mirror_of(short).rematch_request(wait_for_guests=True) == m.WantRematch()
    assert mirror_of(full, is_host=False).rematch_request() == m.WantRematch()


@pytest.mark.parametrize("decided", [False, True])
def test_a_rematch_needs_the_lobby_only_once_every_guest_has_decided(decided):
    seats = seat(wants_rematch=True), seat(1, away=True), seat(2, wants_rematch=decided)
    mirror = mirror_of(snapshot(*seats, phase="over"))
    assert (mirror.rematch_needs_lobby, mirror.has_accepted_rematch) == (decided, False)
