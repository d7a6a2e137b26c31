"""A duel that 0.1.0 saved on both computers, after each player's setup."""

import asyncio
import shutil
from pathlib import Path

from game.table.client.guest import stored_ticket
from game.table.client.remote import RemoteClient
from game.table.client_notices import JoinInfo, Result
from game.table.protocol import messages as m
from game.table.server.game_runner import STANDS_STILL
from tests.table.loopback import on_loop

SAVED = Path(__file__).parent.parent / "released" / "0.1.0-duel"
GUESTS_SETUP = "LVVLLVLV"


def bytes_in(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def test_it_goes_on_once_both_have_updated_and_is_then_encrypted(loopback, tmp_path):
    for name, file in (("Ann", "host.db"), ("Bo", "guest.db")):
        (tmp_path / name).mkdir()
        shutil.copy(SAVED / file, tmp_path / name / "facedown.db")
    assert GUESTS_SETUP.encode() in bytes_in(tmp_path / "Ann")
    ann = loopback.show(*loopback.resumed("Ann"))
    door = ann.expect(JoinInfo)
    ann.send(m.Resign(1, 0))
    assert ann.expect(m.Refused).reason == STANDS_STILL

    store = loopback.store("Bo")
    token = stored_ticket(store, door.table).token
    bo = loopback.show(store, RemoteClient(store, door.addresses, token, "Bo", table=door.table))
    assert bo.reach(2).seat_updates[1].view.sides[1].setup == GUESTS_SETUP
    ann.reach(2)
    on_loop(asyncio.sleep(0))
    key = stored_ticket(store, door.table).progress.key
    assert [
        text for text in (GUESTS_SETUP, key) if text.encode() in bytes_in(tmp_path / "Ann")
    ] == []

    loopback.make_one_more_move(ann, bo)
    ann.send(m.Resign(1, 0))
    assert [screen.expect(Result).unrated for screen in (ann, bo)] == ["", ""]
