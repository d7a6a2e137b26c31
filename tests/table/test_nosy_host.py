"""A host who copies its data folder, runs every command, cuts its link and restores the copy."""

import os
import shutil
import subprocess
import sys

import msgspec
import pytest

from game.games import GAMES
from game.record import read_record
from game.table.client.guest import stored_ticket
from game.table.client.remote import RemoteClient
from game.table.client_notices import Connected, Ended, GameUpdate, Info, JoinInfo, Result
from game.table.protocol import messages as m
from game.table.protocol.snapshot import TableSnapshot
from game.table.server.admission import OTHER_COMPUTER
from game.table.server.game_runner import STANDS_STILL, WRONG_KEY
from game.table.server.saved_state import UNWATCHED, WENT_BACK
from tests.net.tables import until
from tests.table.in_memory import MemoryTable, duel
from tests.table.loopback import CODE, PATIENCE, on_loop
from tests.table.proxy import Proxy

SEED = "918273645546372819"
TABLES = {
    "rainet": {"quiet_limit": 100},
    "bob9": {},
    "wizard": {},
    "callbreak": {"bots": ["random"] * 2},
    "presidents": {"bots": ["random"], "players": 3},
}
EVERY_ORDER = [
    *(m.OpenSeat(1), m.SetBot(1, "normal"), m.Remove(1), m.Resign(1, 0), m.TakeHint()),
    *(m.Undo(1, 0), m.Configure("bob9", {}), m.Start(), m.Stand(0), m.Resign(1, 1)),
]


def test_every_game_has_a_nosy_host():
    assert TABLES.keys() == GAMES.keys()


def copy_of(folder, name):
    """With the log beside the database, as a copy of a running app's folder has it."""

    async def between_two_writes():
        return shutil.copytree(folder, folder.with_name(name))

    return on_loop(between_two_writes())


def secrets_in(folder, host):
    """The seed, any record, the guest's moves and the key, wherever they lie in the clear."""
    runner = host.client._server.table._runner
    record = read_record(runner.live_match.match.record())
    moves = [f'"{step.move}"' for step in record.steps if step.seat == 1]
    assert moves
    key = runner.save.key
    texts = [text.encode() for text in (record.seed, '"steps"', '"chance"', key, *moves)]
    stored = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
    return [text for text in (*texts, bytes.fromhex(key)) if text in stored]


def give_every_order(host):
    """Each is refused, and nothing of the game is shown."""
    shown = len(host.all(GameUpdate))
    for order in EVERY_ORDER:
        host.send(order)
        if not isinstance(order, m.Undo):  # A locked table has no game to undo.
            host.expect(m.Refused)
    host.send(m.Emote(0, "wow"))
    host.expect(m.Emote)
    assert (host.all(GameUpdate)[shown:], host.all(Result)) == ([], [])


def game_through_a_proxy(loopback, game, seed=None):
    ann, proxy = loopback.host(game, seed=seed, **TABLES[game]), Proxy()
    bo = loopback.visit("Bo", loopback.proxy(proxy).addresses)
    loopback.begin(ann, bo)
    loopback.make_first_moves(ann, bo)
    return ann, bo, proxy


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_of_the_folder_holds_no_secret_and_shows_none(loopback, tmp_path, game):
    ann, _, _ = game_through_a_proxy(loopback, game, SEED)
    copy = copy_of(tmp_path / "Ann", "Copy")
    assert secrets_in(copy, ann) == []

    typed = "open\nbot\nremove bo\nresign\nquit\n"
    command = [sys.executable, "-m", "game", "continue", "--text", "--record", str(tmp_path / "f")]
    environment = {**os.environ, "FACEDOWN_HOME": str(copy)}
    run = subprocess.run(
        command, input=typed, env=environment, capture_output=True, text=True, timeout=PATIENCE
    )
    assert (run.returncode, (tmp_path / "f").exists()) == (0, False)
    assert STANDS_STILL in " ".join(run.stdout.split())

    second = loopback.show(*loopback.resumed("Copy"))
    places = second.expect(JoinInfo).addresses
    spectator = loopback.visit("Eve", places, watch=True)
    spectator.expect(TableSnapshot)
    give_every_order(second)
    assert "full" in loopback.visit("Fay", places).expect(Ended).reason
    spectator.expect(m.Emote)
    assert (spectator.all(GameUpdate), secrets_in(copy, ann)) == ([], [])


@pytest.mark.parametrize("game", GAMES)
def test_resigning_behind_a_cut_link_shows_nothing_and_the_copy_plays_on(loopback, tmp_path, game):
    ann, bo, proxy = game_through_a_proxy(loopback, game)
    eve = loopback.watch("Eve")
    eve.expect(GameUpdate)
    copy_of(tmp_path / "Ann", "Copy")
    proxy.muted |= {(0, "up"), (0, "down")}
    ann.send(m.Resign(1, 0))
    ann.send(m.Remove(1))
    ann.send(m.Emote(0, "wow"))
    for screen in (ann, eve):
        screen.expect(m.Emote)
        seat_updates = [
            seat_update
            for each in screen.all(GameUpdate)
            for seat_update in each.seat_updates.values()
        ]
        assert ([s for s in seat_updates if s.view.over], screen.all(Result)) == ([], [])
    assert secrets_in(tmp_path / "Ann", ann) == []
    ann.close(), eve.close(), bo.close()
    assert (ann.store.history.record(1), secrets_in(tmp_path / "Ann", ann)) == ("", [])

    restored = loopback.show(*loopback.resumed("Copy"))
    restored.expect(JoinInfo)
    for screen in (loopback.resume(bo), restored):
        assert not next(iter(screen.expect(GameUpdate).seat_updates.values())).view.over


@pytest.mark.parametrize("game", GAMES)
def test_a_host_whose_guest_has_gone_can_do_nothing(loopback, tmp_path, game):
    ann, bo, _ = game_through_a_proxy(loopback, game)
    eve = loopback.watch("Eve")
    bo.close()
    ann.expect(TableSnapshot, lambda snapshot: snapshot.stands_still)
    moves = ann.client._state.moves
    give_every_order(ann)
    eve.expect(m.Emote)
    assert (ann.client._state.moves, secrets_in(tmp_path / "Ann", ann)) == (moves, [])


def test_the_token_in_the_hosts_save_does_not_take_the_guests_seat(loopback):
    ann, bo = loopback.duel()
    ticket, store = stored_ticket(bo.store, ann.all(JoinInfo)[0].table), loopback.store("Eve")
    store.settings.change(player_id="bo")
    visit = RemoteClient(store, loopback.addresses, ticket.token, "Bo", table=ticket.table)
    thief = loopback.show(store, visit)
    assert (thief.expect(Ended).reason, thief.all(GameUpdate)) == (OTHER_COMPUTER, [])


def test_no_key_opens_a_save_whose_seats_were_tampered_with():
    memory, _, bo = duel("callbreak", bots=["easy"] * 2)
    state, parts = memory.saved
    edited = msgspec.json.decode(state)
    edited["seating"]["seats"][2]["member"] = 0
    memory.crash((msgspec.json.encode(edited), parts))
    bo.connect()
    assert (bo.last(m.Refused).reason, memory.host.seat_updates) == (WRONG_KEY, {})


def test_the_length_of_a_saved_move_does_not_give_it_away():
    lengths = set()
    for move in (
        "deck wildfire",
        f"deck {', '.join(duel('wizard')[2].owed[0].view.cards.starters[0].cards)}",
    ):
        memory, _, bo = duel("wizard")
        bo.play(move)
        lengths.add(len(memory.saved[1][1]))
    assert len(lengths) == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_table_that_goes_back_makes_the_game_unrated_and_says_why(loopback, tmp_path, game):
    ann = loopback.host(game, **TABLES[game])
    bo = loopback.visit("Bo")
    loopback.begin(ann, bo)
    copy_of(tmp_path / "Ann", "Copy")
    on_loop(until(lambda: bo.store.saves.listed()))
    loopback.make_first_moves(ann, bo)
    loopback.make_one_more_move(ann, bo)
    ann.close(), bo.close()
    ann = loopback.show(*loopback.resumed("Copy"))
    ann.expect(JoinInfo)
    bo = loopback.resume(bo)
    for screen in (ann, bo):
        screen.expect(TableSnapshot, lambda snapshot: snapshot.unrated == WENT_BACK)
    assert "gone back to an earlier move" in (bo.all(Info) or [bo.expect(Info)])[0].text
    bo.send(m.Resign(1, 1))
    ann.send(m.Resign(1, 0))
    assert [screen.expect(Result).unrated for screen in (ann, bo)] == [WENT_BACK] * 2


def test_another_move_at_the_same_step_counts_as_going_back():
    memory, ann, bo = duel(quiet_limit=100)
    memory.make_first_moves()
    mover, copy = ann if ann.owed else bo, memory.saved
    first, second = mover.owed[0].legal[:2]
    bo.is_cut_off = True
    memory.table.receive(mover.member, m.Play(mover.owed[0].turn, second))
    memory.settle()
    other_line = memory.saved
    memory.crash(copy)
    bo.connect()
    assert bo.snapshot.unrated == ""
    mover.play(first)
    memory.crash(other_line)
    bo.connect()
    assert (ann.snapshot.unrated, bo.snapshot.unrated) == (WENT_BACK, WENT_BACK)


def test_a_table_that_forgets_that_a_bot_was_to_finish_has_gone_back():
    memory, ann, bo = duel()
    copy = memory.saved
    bo.send(m.LetBotFinish(1, 1))
    memory.crash(copy)
    bo.connect()
    assert ann.snapshot.unrated == WENT_BACK


def test_a_bot_that_finishes_with_no_guest_to_see_it_plays_unrated_and_outlives_a_crash():
    memory, ann, bo = duel()
    memory.make_first_moves()
    bo.send(m.LetBotFinish(1, 1))
    bo.drop()
    memory.crash()
    memory.play_out()
    assert ann.last(m.GameOver).unrated == UNWATCHED
    assert [owed.player for owed in memory.owed] == ["bo"]


def test_a_bot_that_finishes_before_another_guest_keeps_the_game_rated():
    memory = MemoryTable("callbreak", ["easy"])
    bo, cy = memory.join("Bo"), memory.join("Cy")
    memory.start()
    bo.send(m.LetBotFinish(1, 1))
    bo.drop()
    assert msgspec.json.decode(memory.saved[0])["key"] == ""
    memory.play_out()
    assert cy.last(m.GameOver).unrated == ""


def test_the_next_game_is_not_blamed_for_one_that_went_back():
    memory, ann, bo = duel()
    copy = memory.saved
    memory.make_first_moves()
    memory.crash(copy)
    bo.connect().resign(1)
    ann.send(m.Configure("bob9", {}))
    assert (bo.last(m.GameOver).unrated, bo.snapshot.unrated) == (WENT_BACK, "")


def test_a_move_waits_for_the_guest_and_is_then_played():
    memory, ann, bo = duel()
    bo.drop()
    ann.play()
    assert (memory.table.state.moves, ann.snapshot.stands_still) == (0, True)
    bo.connect()
    assert (ann.last(GameUpdate).step, bo.last(GameUpdate).step) == (1, 1)


def test_the_hosts_own_second_window_is_no_witness():
    memory = MemoryTable("callbreak", ["easy"])
    window, bo = memory.join("Eve", player="ann"), memory.join("Bo")
    memory.start()
    bo.drop()
    assert (window.guest.progress.key, memory.host.snapshot.stands_still) == ("", True)
    assert "another guest" in memory.host.refusal_of(m.SetBot(2, "easy"))


def test_one_guests_key_is_enough(loopback):
    ann, bo = loopback.host("callbreak", ["easy"]), loopback.visit("Bo")
    bo.expect(Connected)
    cy = loopback.visit("Cy", loopback.addresses)
    loopback.begin(ann, bo, cy)
    for screen in (ann, bo, cy):
        screen.close()
    ann = loopback.resume(ann)
    assert (ann.expect(TableSnapshot).locked, ann.expect(JoinInfo).code) == (True, CODE.digits)
    loopback.resume(cy)
    assert list(ann.expect(GameUpdate).seat_updates) == [0]
