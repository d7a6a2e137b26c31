"""A host who copies its data folder, runs every command, cuts its link and restores the copy."""

import os
import shutil
import subprocess
import sys

import msgspec
import pytest

from game.games import GAMES
from game.record import read_record
from game.table.client.remote import Visiting, stored_ticket
from game.table.notices import Doorway, Ended, Happening, Result, Seated
from game.table.protocol import messages as m
from game.table.protocol.snapshot import Room
from game.table.server.game_runner import STANDS_STILL, WRONG_KEY
from game.table.server.saved_state import WENT_BACK
from game.table.server.table import OTHER_COMPUTER
from tests.net.tables import until
from tests.table.in_memory import Parlour, duel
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
    dealer = host.sitting._host.table._dealer
    record = read_record(dealer.bout.match.record())
    moves = [f'"{step.move}"' for step in record.steps if step.seat == 1]
    assert moves
    key = dealer.save.key
    texts = [text.encode() for text in (record.seed, '"steps"', '"chance"', key, *moves)]
    stored = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
    return [text for text in (*texts, bytes.fromhex(key)) if text in stored]


def give_every_order(host):
    """Each is refused, and nothing of the game is shown."""
    shown = len(host.all(Happening))
    for order in EVERY_ORDER:
        host.send(order)
        if not isinstance(order, m.Undo):  # A locked table has no game to undo.
            host.expect(m.Refused)
    host.send(m.Emote(0, "wow"))
    host.expect(m.Emote)
    assert (host.all(Happening)[shown:], host.all(Result)) == ([], [])


def game_through_a_proxy(venue, game, seed=None):
    ann, proxy = venue.host(game, seed=seed, **TABLES[game]), Proxy()
    bo = venue.visit("Bo", venue.proxy(proxy).places)
    venue.begin(ann, bo)
    venue.make_first_moves(ann, bo)
    return ann, bo, proxy


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_of_the_folder_holds_no_secret_and_shows_none(venue, tmp_path, game):
    ann, _, _ = game_through_a_proxy(venue, game, SEED)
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

    second = venue.show(*venue.resumed("Copy"))
    places = second.expect(Doorway).places
    spectator = venue.visit("Eve", places, watch=True)
    spectator.expect(Room)
    give_every_order(second)
    assert "full" in venue.visit("Fay", places).expect(Ended).reason
    spectator.expect(m.Emote)
    assert (spectator.all(Happening), secrets_in(copy, ann)) == ([], [])


@pytest.mark.parametrize("game", GAMES)
def test_resigning_behind_a_cut_link_shows_nothing_and_the_copy_plays_on(venue, tmp_path, game):
    ann, bo, proxy = game_through_a_proxy(venue, game)
    eve = venue.watch("Eve")
    eve.expect(Happening)
    copy_of(tmp_path / "Ann", "Copy")
    proxy.muted |= {(0, "up"), (0, "down")}
    ann.send(m.Resign(1, 0))
    ann.send(m.Remove(1))
    ann.send(m.Emote(0, "wow"))
    for screen in (ann, eve):
        screen.expect(m.Emote)
        sights = [sight for each in screen.all(Happening) for sight in each.sights.values()]
        assert ([s for s in sights if s.view.over], screen.all(Result)) == ([], [])
    assert secrets_in(tmp_path / "Ann", ann) == []
    ann.close(), eve.close(), bo.close()
    assert (ann.store.history.count(), secrets_in(tmp_path / "Ann", ann)) == (0, [])

    restored = venue.show(*venue.resumed("Copy"))
    restored.expect(Doorway)
    for screen in (venue.resume(bo), restored):
        assert not next(iter(screen.expect(Happening).sights.values())).view.over


@pytest.mark.parametrize("game", GAMES)
def test_a_host_whose_guest_has_gone_can_do_nothing(venue, tmp_path, game):
    ann, bo, _ = game_through_a_proxy(venue, game)
    eve = venue.watch("Eve")
    bo.close()
    ann.expect(Room, lambda room: room.stands_still)
    moves = ann.sitting._state.moves
    give_every_order(ann)
    eve.expect(m.Emote)
    assert (ann.sitting._state.moves, secrets_in(tmp_path / "Ann", ann)) == (moves, [])


def test_the_token_in_the_hosts_save_does_not_take_the_guests_seat(venue):
    ann, bo = venue.duel()
    ticket, store = stored_ticket(bo.store, ann.all(Doorway)[0].table), venue.store("Eve")
    store.settings.change(player_id="bo")
    visit = Visiting(store, venue.places, ticket.token, "Bo", table=ticket.table)
    thief = venue.show(store, visit)
    assert (thief.expect(Ended).reason, thief.all(Happening)) == (OTHER_COMPUTER, [])


def test_no_key_opens_a_save_whose_seats_were_tampered_with():
    parlour, _, bo = duel("callbreak", bots=["easy"] * 2)
    state, parts = parlour.saved
    edited = msgspec.json.decode(state)
    edited["seating"]["seats"][2]["member"] = 0
    parlour.crash((msgspec.json.encode(edited), parts))
    bo.connect()
    assert (bo.last(m.Refused).reason, parlour.host.sights) == (WRONG_KEY, {})


def test_the_length_of_a_saved_move_does_not_give_it_away():
    lengths = set()
    for move in (
        "deck wildfire",
        f"deck {', '.join(duel('wizard')[2].owed[0].view.cards.starters[0].cards)}",
    ):
        parlour, _, bo = duel("wizard")
        bo.play(move)
        lengths.add(len(parlour.saved[1][1]))
    assert len(lengths) == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_table_that_goes_back_makes_the_game_unrated_and_says_why(venue, tmp_path, game):
    ann = venue.host(game, **TABLES[game])
    bo = venue.visit("Bo")
    venue.begin(ann, bo)
    copy_of(tmp_path / "Ann", "Copy")
    on_loop(until(lambda: bo.store.saves.listed()))
    venue.make_first_moves(ann, bo)
    venue.make_one_more_move(ann, bo)
    ann.close(), bo.close()
    ann = venue.show(*venue.resumed("Copy"))
    ann.expect(Doorway)
    bo = venue.resume(bo)
    for screen in (ann, bo):
        screen.expect(Room, lambda room: room.unrated == WENT_BACK)
    bo.send(m.Resign(1, 1))
    ann.send(m.Resign(1, 0))
    assert [screen.expect(Result).unrated for screen in (ann, bo)] == [WENT_BACK] * 2


def test_another_move_at_the_same_step_counts_as_going_back():
    parlour, ann, bo = duel(quiet_limit=100)
    parlour.make_first_moves()
    mover, copy = ann if ann.owed else bo, parlour.saved
    first, second = mover.owed[0].legal[:2]
    bo.is_cut_off = True
    parlour.table.receive(mover.member, m.Play(mover.owed[0].turn, second))
    parlour.settle()
    other_line = parlour.saved
    parlour.crash(copy)
    bo.connect()
    assert bo.room.unrated == ""
    mover.play(first)
    parlour.crash(other_line)
    bo.connect()
    assert (ann.room.unrated, bo.room.unrated) == (WENT_BACK, WENT_BACK)


def test_a_table_that_forgets_that_a_bot_was_to_finish_has_gone_back():
    parlour, ann, bo = duel()
    copy = parlour.saved
    bo.send(m.LetBotFinish(1, 1))
    parlour.crash(copy)
    bo.connect()
    assert ann.room.unrated == WENT_BACK


def test_a_bot_finishes_only_because_its_owner_chose_so_and_outlives_a_crash():
    parlour, ann, bo = duel()
    parlour.make_first_moves()
    bo.send(m.LetBotFinish(1, 1))
    bo.drop()
    parlour.crash()
    parlour.play_out()
    assert (ann.last(m.GameOver).unrated, [owed.player for owed in parlour.owed]) == ("", ["bo"])


def test_a_move_waits_for_the_guest_and_is_then_played():
    parlour, ann, bo = duel()
    bo.drop()
    ann.play()
    assert (parlour.table.state.moves, ann.room.stands_still) == (0, True)
    bo.connect()
    assert (ann.last(Happening).step, bo.last(Happening).step) == (1, 1)


def test_the_hosts_own_second_window_is_no_witness():
    parlour = Parlour("callbreak", ["easy"])
    window, bo = parlour.join("Eve", player="ann"), parlour.join("Bo")
    parlour.start()
    bo.drop()
    assert (window.guest.progress.key, parlour.host.room.stands_still) == ("", True)
    assert "another guest" in parlour.host.refusal_of(m.SetBot(2, "easy"))


def test_one_guests_key_is_enough(venue):
    ann, bo = venue.host("callbreak", ["easy"]), venue.visit("Bo")
    bo.expect(Seated)
    cy = venue.visit("Cy", venue.places)
    venue.begin(ann, bo, cy)
    for screen in (ann, bo, cy):
        screen.close()
    ann = venue.resume(ann)
    assert (ann.expect(Room).locked, ann.expect(Doorway).code) == (True, CODE.digits)
    venue.resume(cy)
    assert list(ann.expect(Happening).sights) == [0]
