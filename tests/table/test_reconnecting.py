"""Games over real sockets that drop, stall and come back."""

import asyncio
from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from game import Match
from game.record import read_record
from game.store.history import Tally
from game.table.client import remote
from game.table.client.client import OpenElsewhere
from game.table.client.resume_or_delete_save import delete_save, resume_save
from game.table.client_notices import Connected, Ended, GameUpdate, JoinInfo, Reconnecting, Result
from game.table.protocol import messages as m
from game.table.protocol.snapshot import TableSnapshot
from game.table.server.seating import proof_of
from tests.net.tables import until
from tests.table.loopback import PATIENCE, on_loop
from tests.table.proxy import Proxy, Saboteur

SETUP = "setup LLLLVVVV"
HANDSHAKE_BYTES = 2 * 260


def duel_through(loopback, proxy):
    ann = loopback.host()
    bo = loopback.visit("Bo", loopback.proxy(proxy).addresses)
    loopback.begin(ann, bo)
    return ann, bo


def moves_of(record, seat):
    return [step.move for step in read_record(record).steps if step.seat == seat]


class RandomPlayer:
    """Answers each turn once, as a person would, and notes what it played and saw."""

    def __init__(self, screen, seed):
        self.screen = screen
        self.rng = Random(seed)
        self.sent = {}
        self.views = {}
        self.records = []

    def hear(self, notice):
        assert not isinstance(notice, Ended | m.Refused), notice
        if isinstance(notice, Result) and notice.record not in self.records:
            self.records.append(notice.record)
        if isinstance(notice, GameUpdate):
            (seat_update,) = notice.seat_updates.values()
            assert (notice.epoch, notice.step) >= max(self.views, default=(0, 0))
            self.views[notice.epoch, notice.step] = seat_update.view
            if seat_update.turn and seat_update.turn not in self.sent:
                self.sent[seat_update.turn] = self.rng.choice(seat_update.legal)
                self.screen.send(m.Play(seat_update.turn, self.sent[seat_update.turn]))


def play_until(players, done):
    idle = 0
    while not done():
        heard = [(player, player.screen.poll(0.001)) for player in players]
        idle = 0 if any(notice for _, notice in heard) else idle + 0.002
        assert idle < PATIENCE, [player.screen.heard[-2:] for player in players]
        for player, notice in heard:
            player.hear(notice)


def test_a_hundred_games_through_a_saboteur_lose_and_double_no_move(loopback, monkeypatch):
    monkeypatch.setattr(remote, "FIRST_TRIES", 100)
    proxy = Saboteur(seed=1, mean_life=12_000)
    ann = loopback.host()
    bo = loopback.visit("Bo", loopback.proxy(proxy).addresses)
    host, guest = players = [RandomPlayer(ann, 0), RandomPlayer(bo, 1)]
    ann.expect(TableSnapshot, lambda snapshot: snapshot.can_start)
    for epoch in range(1, 101):
        start_when_the_guest_is_there(ann, bo)
        play_game(players, epoch)
    assert host.records == guest.records
    for epoch, record in enumerate(host.records, 1):
        for seat, player in enumerate(players):
            sent = [move for turn, move in player.sent.items() if turn.epoch == epoch]
            assert moves_of(record, seat) == sent
            last = max(key for key in player.views if key[0] == epoch)
            assert Match.from_record(record).view(seat) == player.views[last]
    assert (ann.store.history.count(), bo.store.history.count()) == (100, 100)
    assert sum(bo.store.history.tally("rainet")[:3]) == 100
    assert ann.store.saves.listed() == bo.store.saves.listed() == []
    assert len(proxy.harm) == 4
    assert min(proxy.harm.values()) >= 10, proxy.harm
    assert len(bo.all(Reconnecting)) >= 50


def start_when_the_guest_is_there(host, guest):
    def answers(notice):
        return isinstance(notice, m.Refused) or notice.phase == "playing"

    guest.send(m.WantRematch())
    host.send(m.Start())
    while isinstance(host.expect(TableSnapshot | m.Refused, answers), m.Refused):
        host.expect(TableSnapshot, lambda snapshot: snapshot.can_start)
        host.send(m.Start())


def play_game(players, epoch):
    play_until(players, lambda: all(len(player.records) == epoch for player in players))


def test_a_dead_link_is_noticed_on_both_screens_and_mended(loopback, timing):
    timing(heartbeat=0.05, silence=1)
    proxy = Proxy()
    ann, bo = duel_through(loopback, proxy)
    proxy.lingering.add(0)
    proxy.muted |= {(number, way) for number in (0, 1) for way in ("up", "down")}
    bo.play(SETUP)
    assert "stopped answering" in bo.expect(Reconnecting).reason
    ann.expect(TableSnapshot, lambda snapshot: snapshot.awaited == (1,))
    on_loop(until(lambda: (1, "down") in proxy.held))
    proxy.muted.discard((1, "up"))
    on_loop(proxy.release(1, "down"))
    assert ann.reach(1).seat_updates[0].view.to_act == (0,)


@pytest.mark.parametrize("lost", ["up", "down"], ids=["the move", "its answer"])
def test_a_drop_in_mid_move_that_the_host_does_not_see_plays_it_once(loopback, lost):
    proxy = Proxy()
    ann, bo = duel_through(loopback, proxy)
    proxy.muted.add((0, lost))
    bo.play(SETUP)
    on_loop(until(lambda: (0, lost) in proxy.held))
    on_loop(proxy.cut_off_guest(0))
    bo.expect(Connected)
    bo.reach(1)
    bo.send(m.Resign(1, 1))
    assert moves_of(ann.expect(Result).record, 1) == [SETUP]


class SlowHello(Proxy):
    """Holds what the guest says after the handshake of its second connection."""

    passed = 0

    async def carry(self, stream, data):
        if stream == (1, "up"):
            if self.passed >= HANDSHAKE_BYTES:
                self.muted.add(stream)
            self.passed += len(data)
        await super().carry(stream, data)


def test_a_hello_that_was_held_up_on_an_old_link_does_not_oust_the_new_one(loopback):
    proxy = SlowHello()
    ann, bo = duel_through(loopback, proxy)
    on_loop(proxy.cut_off_guest(0))
    on_loop(until(lambda: (1, "up") in proxy.held))
    on_loop(proxy.cut_off_guest(1))
    bo.expect(Connected)
    proxy.muted.add((1, "down"))
    on_loop(proxy.release(1, "up"))
    on_loop(until(lambda: (1, "down") in proxy.held))
    on_loop(asyncio.sleep(0.1))
    bo.play(SETUP)
    bo.reach(1)
    assert ann.reach(1).seat_updates[0].view.to_act == (0,)


def test_both_sides_close_and_continue_at_the_same_address(loopback, monkeypatch):
    monkeypatch.setattr(remote, "SLOW_RETURN_SECONDS", 0.01)
    ann, bo = loopback.duel()
    bo.play(SETUP)
    bo.reach(1)
    ann.close()
    assert "The game is saved" in bo.expect(Ended).reason
    assert [save[1:5] for save in ann.store.saves.listed()] == [("table", "rainet", "Bo", 1)]
    assert [save[1:5] for save in bo.store.saves.listed()] == [("ticket", "rainet", "Ann", 1)]
    bo = loopback.resume(bo)
    assert bo.expect(Reconnecting).reason == remote.NOT_OPEN
    ann = loopback.resume(ann)
    assert ann.expect(JoinInfo).addresses == loopback.addresses
    assert bo.reach(1).seat_updates[1].view.sides[1].setup == "LLLLVVVV"


def test_a_guest_who_joins_again_with_the_code_gets_its_own_seat(loopback):
    ann, bo = loopback.duel()
    bo.close()
    ann.expect(TableSnapshot, lambda snapshot: snapshot.awaited)
    assert list(loopback.visit("Bo").reach(0).seat_updates) == [1]
    assert ann.expect(TableSnapshot).unrated == ""


def test_joining_with_a_code_never_tells_a_stored_secret(loopback, monkeypatch):
    ann, bo = loopback.duel()
    hellos, write = [bo.client._hello], m.write_to_table

    def overhear(message):
        hellos.extend([message] * isinstance(message, m.Hello))
        return write(message)

    monkeypatch.setattr(m, "write_to_table", overhear)
    bo.close()
    ann.expect(TableSnapshot, lambda snapshot: snapshot.awaited)
    loopback.visit("Bo").reach(0)
    first, second = hellos
    assert first.secret.encode() not in write(second)
    assert second.former_proof not in ("", proof_of(first.secret, b""))


@pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
def test_a_game_is_open_in_one_copy_at_a_time(loopback, who):
    screens = loopback.duel()
    (save,) = screens[who].store.saves.listed()
    second_copy = loopback.store(("Ann", "Bo")[who])
    for attempt in (partial(resume_save, paced=False), delete_save):
        with pytest.raises(OpenElsewhere, match="open in another window"):
            attempt(second_copy, save)
    screens[1].play(SETUP)
    assert [screen.reach(1).epoch for screen in screens] == [1, 1]
    screens[who].close()
    loopback.show(second_copy, resume_save(second_copy, save, paced=False)).expect(Connected)


def test_a_forged_refusal_does_not_cost_a_guest_its_ticket(loopback, monkeypatch):
    ann, bo = loopback.duel()
    bo.close()
    with monkeypatch.context() as patch:
        patch.setattr(ann.client._server._acceptor, "_secret_of", lambda member: None)
        assert "no longer keeps your seat" in loopback.resume(bo).expect(Ended).reason
    assert list(loopback.resume(bo).reach(0).seat_updates) == [1]


@pytest.mark.parametrize(("game", "bots"), [("rainet", []), ("callbreak", ["easy"] * 2)])
def test_resigning_and_leaving_at_once_is_a_loss(loopback, game, bots):
    ann, bo = loopback.duel(game, bots=bots)
    loopback.make_first_moves(ann, bo)
    bo.send(m.Resign(1, 1))
    bo.close()
    assert (bo.store.history.tally(game), bo.store.saves.listed()) == (Tally(losses=1), [])


def test_a_game_whose_result_could_not_be_stored_stays_saved(loopback):
    ann, bo = loopback.duel()
    loopback.make_first_moves(ann, bo)
    refuse = "CREATE TRIGGER full BEFORE INSERT ON games BEGIN SELECT RAISE(FAIL, 'full'); END"
    ann.store.database.write("A trigger", refuse)
    ann.send(m.Resign(1, 0))
    ann.expect(Result)
    ann.close()
    assert ann.store.problems() == ["This game's result could not be saved: full."]
    ann.store.database.write("A trigger", "DROP TRIGGER full")
    loopback.resume(ann).expect(Result)
    assert (ann.store.history.tally("rainet"), ann.store.saves.listed()) == (Tally(losses=1), [])


@pytest.mark.parametrize("data", [b"", b"{}", b"\xff", b'{"x":' + b"[" * 100_000, "text"], ids=len)
@pytest.mark.parametrize("kind", ["table", "ticket"])
def test_a_damaged_save_is_named_as_such(loopback, kind, data):
    store = loopback.store("Ann")
    store.saves.keep("table1", kind, "rainet", "Bo", 1, data)
    with pytest.raises(ValueError, match="is damaged"):
        resume_save(store, store.saves.listed()[0], paced=False)


def test_a_save_with_a_damaged_record_ends_with_the_cause(loopback):
    ann = loopback.host(bots=["easy"])
    loopback.begin(ann)
    ann.close()
    ann.store.database.write("", "UPDATE save_parts SET data = replace(data, '-record', '')")
    assert loopback.resume(ann).expect(Ended).reason == "This is not a Facedown record."


def test_a_guest_whose_lobby_was_replaced_by_another_table_is_told(loopback, monkeypatch):
    monkeypatch.setattr(remote, "SLOW_RETURN_SECONDS", 0.05)
    ann, proxy = loopback.host(), Proxy()
    bo = loopback.visit("Bo", loopback.proxy(proxy).addresses)
    bo.expect(TableSnapshot)
    acceptor = ann.client._server._acceptor
    monkeypatch.setattr(acceptor, "update_info", lambda info: None)
    acceptor._info = replace(acceptor._info, table="another")  # As after a kill, and Host again.
    on_loop(proxy.cut_off_guest(0))
    assert bo.expect(Ended).is_gone


def test_the_host_can_replace_a_bot_that_hangs(loopback, tmp_path, monkeypatch):
    (tmp_path / "hanging.py").write_text(
        "import time\nclass Bot:\n    def choose(self, view, legal):\n        time.sleep(600)\n"
    )
    monkeypatch.chdir(tmp_path)
    ann = loopback.host(bots=["hanging:Bot"])
    loopback.begin(ann)
    ann.send(m.SetBot(1, "easy"))
    assert ann.reach(1).seat_updates[0].view.to_act == (0,)
    assert ann.all(TableSnapshot)[-1].unrated == "An unrated bot is playing"
