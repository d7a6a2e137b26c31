"""A guest gets each result, however late, and keeps no ticket that leads nowhere."""

import pytest
from msgspec.structs import replace

from game.store.history import Tally
from game.table.client.resume_or_delete_save import cost_of_deleting, delete_save
from game.table.client_notices import Ended, GameUpdate, Info, Result
from game.table.protocol import messages as m
from game.table.protocol.snapshot import TableSnapshot
from game.table.results import owe_result, owed_results
from tests.net.tables import until
from tests.table.loopback import on_loop
from tests.table.proxy import Proxy

WON = "Rai-Net with Ann ended while you were away: you won (+47)."
DROPPED = "The host dropped your unfinished game of Rai-Net. It has no result, and is unrated."


def leave(host, guest):
    guest.close()
    host.expect(TableSnapshot, lambda snapshot: snapshot.awaited)


def resign(host):
    host.send(m.Resign(host.all(GameUpdate)[-1].epoch, 0))
    return host.expect(Result)


def win_while_away(loopback):
    ann, bo = loopback.duel()
    loopback.make_first_moves(ann, bo)

    def lose_the_link(over):
        bo.client._channel.close()
        bo.client._closing.set()

    bo.client._finish = lose_the_link
    resign(ann)
    bo.close()
    return ann, bo


def owed_by(host):
    return host.store.database.read("SELECT player, public_key FROM owed")


def until_nothing_is_owed(host):
    on_loop(until(lambda: not owed_by(host)))


def test_a_host_keeps_no_result_that_its_guest_has_stored(loopback):
    ann, bo = loopback.duel()
    resign(ann)
    bo.expect(Result)
    until_nothing_is_owed(ann)


def test_a_win_while_away_counts_though_the_table_has_moved_on(loopback):
    ann, bo = win_while_away(loopback)
    ann.send(m.Configure("bob9", {}))
    ann.expect(TableSnapshot, lambda snapshot: snapshot.game == "bob9")
    bo = loopback.resume(bo)
    loopback.begin(ann, bo)
    assert (bo.store.history.tally("rainet"), bo.all(Result)) == (Tally(wins=1), [])
    assert (bo.all(Info), [save.game for save in bo.store.saves.listed()]) == (
        [Info(WON)],
        ["bob9"],
    )


def test_a_guest_who_is_back_before_the_table_moves_on_is_told_once(loopback):
    ann, bo = win_while_away(loopback)
    bo = loopback.resume(bo)
    bo.expect(Result)
    ann.send(m.Configure("bob9", {}))
    bo.expect(TableSnapshot, lambda snapshot: snapshot.game == "bob9")
    assert (bo.all(Info), bo.store.history.tally("rainet")) == ([], Tally(wins=1))


@pytest.mark.parametrize("watch", [False, True])
def test_a_result_waits_at_the_hosts_next_table(loopback, watch):
    ann, _ = win_while_away(loopback)
    ann.close()
    ann = loopback.host("bob9")
    eve = loopback.watch("Eve")
    bo = loopback.visit("Bo", watch=watch)
    assert bo.expect(Info) == Info(WON)
    until_nothing_is_owed(ann)
    assert (bo.store.history.record(1), bo.store.saves.listed()) == (
        ann.store.history.record(1),
        [],
    )
    assert (bo.store.history.tally("rainet"), eve.store.history.count()) == (Tally(wins=1), 0)


def test_a_loss_is_not_dodged_by_a_link_that_only_looks_alive_and_a_deleted_ticket(loopback):
    ann, proxy = loopback.host(), Proxy()
    bo = loopback.visit("Bo", loopback.proxy(proxy).addresses)
    loopback.begin(ann, bo)
    loopback.make_first_moves(ann, bo)
    proxy.muted.add((0, "down"))
    bo.send(m.Resign(1, 1))
    ann.expect(Result)
    ann.close(), bo.close()
    bo.store.saves.forget(bo.store.saves.listed()[0].table, "ticket")
    loopback.host()
    assert loopback.visit("Bo").expect(Info).text.endswith("you lost (-47).")
    assert bo.store.history.tally("rainet") == Tally(losses=1)


def test_a_result_that_the_guest_cannot_read_does_not_keep_it_out(loopback):
    ann, _ = win_while_away(loopback)
    ann.close()
    (guest,) = owed_by(ann)
    (missed,) = owed_results(ann.store, *guest)
    strange = replace(missed.over, record=missed.over.record.replace("rainet", "chess"))
    owe_result(ann.store, *guest, replace(missed, over=strange))
    _, bo = loopback.duel()
    assert (bo.all(Info), bo.store.history.count()) == ([], 0)
    assert owed_by(ann) == [guest]


def test_a_ticket_goes_when_its_seat_has_gone_to_someone_else(loopback):
    ann, bo = loopback.host("callbreak", ["easy"], seed="2"), loopback.visit("Bo")
    bo.expect(TableSnapshot)
    loopback.begin(ann, bo, loopback.visit("Di"))
    leave(ann, bo)
    ann.send(m.OpenSeat(1))
    ann.expect(TableSnapshot, lambda snapshot: snapshot.seats[1].is_open)
    loopback.visit("Cy").expect(GameUpdate)
    assert list(loopback.resume(bo).expect(GameUpdate).seat_updates) == [None]
    assert bo.store.saves.listed() == []


def test_a_second_window_that_watches_leaves_the_first_ones_ticket_alone(loopback):
    ann, bo = loopback.duel()
    window = loopback.watch("Bo")
    ann.send(m.Remove(2))
    window.expect(Ended)
    assert [save.kind for save in bo.store.saves.listed()] == ["ticket"]


def test_a_spectator_is_not_promised_a_saved_game(loopback):
    ann, _ = loopback.duel()
    eve = loopback.watch("Eve")
    ann.close()
    assert eve.expect(Ended).reason == "Ann closed the table."


def test_a_record_too_long_to_send_still_gives_the_guest_its_result(loopback, monkeypatch):
    monkeypatch.setattr(m, "RECORD_LIMIT", 100)
    ann, bo = loopback.duel()
    loopback.make_first_moves(ann, bo)
    at_the_host, at_the_guest = resign(ann), bo.expect(Result)
    assert (len(at_the_host.record) > 100, at_the_guest.record) == (True, "")
    # The profile's figures are counted from the record.
    uncounted = tuple(replace(each, figures=()) for each in at_the_host.standings)
    assert at_the_guest.standings == uncounted
    until_nothing_is_owed(ann)
    assert (bo.store.saves.listed(), bo.store.history.tally("rainet")) == ([], Tally(wins=1))


def test_a_kept_result_goes_only_to_the_computer_that_played(loopback):
    ann, bo = win_while_away(loopback)
    ann.close()
    ann = loopback.host("bob9")
    eve = loopback.visit("Eve", player="bo")
    eve.expect(TableSnapshot)
    eve.send(m.Stored(bo.all(TableSnapshot)[-1].game_id))
    eve.send(m.Stand(1))
    eve.expect(TableSnapshot)
    assert (eve.all(Info), eve.store.history.count()) == ([], 0)
    assert loopback.visit("Bo").expect(Info) == Info(WON)


@pytest.mark.parametrize("how", ["at the table", "from the list"])
def test_a_duel_whose_guest_is_gone_can_be_dropped_unrated(loopback, how):
    ann, bo = loopback.duel()
    loopback.make_first_moves(ann, bo)
    ann.send(m.Drop())
    assert "only while it waits" in ann.expect(m.Refused).reason
    leave(ann, bo)
    if how == "at the table":
        ann.send(m.Drop())
        ann.expect(TableSnapshot, lambda snapshot: snapshot.phase == "lobby")
    ann.close()
    if how == "from the list":
        (save,) = ann.store.saves.listed()
        assert cost_of_deleting(ann.store, save) == "the guests' game"
        delete_save(ann.store, save)
    assert (ann.store.saves.listed(), ann.store.history.count()) == ([], 0)
    ann = loopback.host()
    assert loopback.visit("Bo").expect(Info) == Info(DROPPED)
    until_nothing_is_owed(ann)
    assert (bo.store.saves.listed(), bo.store.history.count()) == ([], 0)
