"""A phone gets back to its seat, with a ticket that the laptop never stores."""

import json
import multiprocessing

import pygame

from game.store.phone_store import MOST_TICKETS, PhoneStore
from game.table.client_notices import GameUpdate
from game.table.phones import session
from game.table.phones.session import ELSEWHERE
from game.table.protocol import messages as m
from tests.phone.loopback import PhoneTable


def ticket_of(phone):
    (ticket,) = json.loads(phone.stored)["tickets"].values()
    return json.loads(ticket["data"])


def children():
    return set(multiprocessing.active_children())


def test_a_phone_returns_to_its_process_or_else_to_a_new_one(open_table, monkeypatch):
    table, others = open_table("rainet"), children()
    bo = table.sit("Bo")
    (process,) = children() - others
    bo.close()
    table.until(lambda: table.snapshot.seats[1].away)
    table.enter(bo)
    table.until(lambda: not table.snapshot.seats[1].away)
    assert children() - others == {process}

    second_tab = table.phone()
    second_tab.browser = bo.browser
    table.enter(second_tab)
    assert bo.answer()["text"] == ELSEWHERE.text

    monkeypatch.setattr(session, "AWAY_SECONDS", 0)
    second_tab.close()
    table.until(lambda: not process.is_alive() and table.snapshot.seats[1].away)
    table.enter(bo)
    table.until(lambda: not table.snapshot.seats[1].away)
    assert table.names == ["Ann", "Bo"]
    assert pygame.transform.average_color(bo.canvas())[:3] != (0, 0, 0)


def test_the_key_is_on_the_phone_alone_and_opens_the_continued_game(open_table, loopback, tmp_path):
    table, others = open_table("rainet"), children()
    bo = table.sit("Bo")
    bo.draws = False  # A phone that is slow to draw holds nobody up.
    table.start()
    table.ann.play("setup LLLLVVVV")
    table.ann.reach(1)
    ticket = ticket_of(bo)
    assert ticket["progress"]["step"] == 1

    table.ann.close()
    goodbye = bo.answer()
    assert (goodbye["retry"], "The game is saved" in goodbye["text"]) == (True, True)
    assert children() - others == set()
    on_disk = b"".join(path.read_bytes() for path in tmp_path.rglob("facedown.db*"))
    assert ticket["token"]["secret"].encode() in on_disk
    for secret in (ticket["progress"]["key"], ticket["signing_key"], bo.browser):
        assert len(secret) == 64
        assert secret.encode() not in on_disk

    table = PhoneTable(loopback, loopback.resume(table.ann))
    assert (table.snapshot.locked, table.info.places) == (True, (bo.place,))
    stored, bo.stored = bo.stored, "{not what was stored"
    table.answer_to(bo)
    assert bo.answer()["text"] == "That seat belongs to another computer."
    bo.stored = stored
    table.enter(bo)
    table.until(lambda: table.ann.all(GameUpdate))
    assert table.ann.all(GameUpdate)[-1].step == 1


def test_the_host_sees_no_step_until_the_phone_has_stored_it(open_table):
    table = open_table("rainet")
    bo = table.sit("Bo")
    table.start()
    bo.stores = False
    table.ann.play("setup LLLLVVVV")
    table.until(lambda: any(b'\\"step\\":1' in arrival.content for arrival in bo.arrivals.copy()))
    table.ann.send(m.Emote(0, "hello"))
    table.ann.expect(m.Emote)
    bo.close()
    table.until(lambda: table.snapshot.stands_still)
    assert table.ann.all(GameUpdate)[-1].step == 0
    bo.stores = True
    table.enter(bo)
    table.until(lambda: table.ann.all(GameUpdate)[-1].step == 1)


def test_notes_and_setups_go_to_the_browser_and_not_to_the_disk(store, tmp_path):
    for number in range(MOST_TICKETS + 1):
        store.saves.keep(f"table{number}", "ticket", "rainet", "Ann", 0, b"{}")
    store.saves.keep_notes("table1", "ticket", "a virus on a1")
    store.saves.keep("table1", "ticket", "rainet", "Ann", 1, b"[]")
    store.documents.keep("rainet", "last setup", "bo", "LVLVLVLV")
    on_disk = b"".join(path.read_bytes() for path in tmp_path.rglob("facedown.db*"))
    assert [word for word in (b"table1", b"virus", b"LVLV") if word in on_disk] == []

    later = PhoneStore(tmp_path / "bo", store.browser.encoded()[1].decode())
    assert later.saves.notes("table1", "ticket") == "a virus on a1"
    assert later.documents.of("rainet", "last setup") == {"bo": "LVLVLVLV"}
    assert [later.saves.load(f"table{number}", "ticket") for number in (0, 1)] == [None, b"[]"]
    later.close()
