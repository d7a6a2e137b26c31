"""Who gets in from a phone, and as whom."""

import multiprocessing
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from random import Random

import pytest

from game.store import Store
from game.store.phone_players import PhonePlayers
from game.table.client_notices import GameUpdate, JoinInfo, Result
from game.table.phones import host, session
from game.table.phones.invitation import OLD_LINK, WRONG_CODE
from game.table.protocol import messages as m
from game.table.server.admission import REMOVED
from net.addresses import split_address
from net.phone.listener import USUAL_PORTS
from net.server import rate_limits


@pytest.fixture
def processes(monkeypatch):
    """Stands in for the phones' processes, where only the host's decisions matter."""
    started = []

    class Process:
        def __init__(self, setup, on_message, on_exit):
            self.setup, self.kill = setup, on_exit_once(on_exit)
            started.append(self)

        def send(self, message):
            pass

    def on_exit_once(on_exit):
        calls = [on_exit]
        return lambda: calls and calls.pop()()

    monkeypatch.setattr(session, "PhoneProcess", Process)
    monkeypatch.setattr(host, "CLOSING_SECONDS", 0)
    return started


def other_code(code):
    return f"{(int(code) + 1) % 10_000:04}"


def test_nothing_listens_or_is_loaded_until_phones_is_pressed(loopback, monkeypatch):
    listening, create_server = [], socket.create_server

    def note(address, **options):
        listening.append(address[1])
        return create_server(address, **options)

    monkeypatch.setattr(socket, "create_server", note)
    ann = loopback.host()
    assert (listening, ann.all(JoinInfo)[-1].phones) == ([0], None)
    ann.client.open_phones()
    ann.expect(JoinInfo, lambda info: info.phones)
    assert listening[1] == USUAL_PORTS[0]

    imports = "import sys, game.cli.play, game.app.table_scene, net.server.acceptor"
    program = f"{imports}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout
    assert "game.app.lobby.lobby" in loaded
    assert [name for name in ("websockets", "segno", "net.phone") if name in loaded] == []


def test_a_stranger_is_asked_for_a_name_and_without_the_link_for_the_code(open_table, processes):
    table = open_table()
    form = {"type": "Ask", "text": "", "name": "", "needs_code": False, "may_claim": False}
    assert table.answer_to(link=table.info.secret) == form
    assert table.answer_to() == form | {"needs_code": True}
    assert table.answer_to(link="é" * 22) == form | {"needs_code": True, "text": OLD_LINK}
    assert len(table.info.secret) == 22
    assert processes == []


def test_a_wrong_secret_or_code_gets_nothing(open_table, processes):
    table = open_table()
    tries = [
        ({"link": table.info.secret[:-1]}, OLD_LINK),
        ({"code": other_code(table.info.code)}, WRONG_CODE),
        ({"code": "12"}, "A table code has 4 digits, not 2."),
        ({}, "A table code has 4 digits, not 0."),
    ]
    for hello, words in tries:
        phone = table.phone()
        assert table.answer_to(phone, name="Eve", **hello)["text"].startswith(words)
        assert (phone.answer(), phone.pictures) == (None, [])
    assert table.answer_to(browser="no secret", name="Eve", link=table.info.secret) is None
    assert processes == []
    assert PhonePlayers(table.ann.store).called("Eve") is None


def test_the_typed_code_works_and_changes_after_too_many_guesses(
    open_table, processes, monkeypatch
):
    monkeypatch.setattr(rate_limits, "GUESSES_PER_CODE", 3)
    table = open_table()
    code, table_code = table.info.code, table.ann.all(JoinInfo)[-1].code
    assert table.answer_to(name="Bo", code=f" {code[:2]} {code[2:]}")["type"] == "Wait"
    for _ in range(3):
        table.answer_to(name="Eve", code=other_code(code))
    table.until(lambda: table.info.code != code)
    assert table.answer_to(name="Eve", code=code)["text"] == WRONG_CODE
    assert table.ann.all(JoinInfo)[-1].code == table_code


@pytest.mark.parametrize(
    ("typed", "name"),
    [(" <b>Bo</b>\x1b[2J\n", "<b>Bo</b>[2J"), ("../..", "../.."), ("you", "Player you")],
)
def test_a_name_stays_text(open_table, processes, typed, name):
    table = open_table()
    assert (
        table.answer_to(name="\u200b ", link=table.info.secret)["text"] == "Type your name first."
    )
    table.answer_to(name=typed, link=table.info.secret)
    (setup,) = (process.setup for process in processes)
    assert setup.name == name
    assert setup.folder == table.ann.store.database.path.parent / "phones" / setup.player


def test_phones_and_new_players_are_bounded(open_table, processes, monkeypatch):
    monkeypatch.setattr(host, "MOST_PHONES", 2)
    monkeypatch.setattr(host, "MOST_NEW_PLAYERS", 3)
    table = open_table(bots=["easy"])
    phones = [table.phone() for _ in range(4)]

    def ask(number):
        return table.answer_to(phones[number], name=f"Guest {number}", link=table.info.secret)

    assert [ask(number)["type"] for number in (0, 1)] == ["Wait", "Wait"]
    assert ask(2)["text"] == host.CROWDED
    table.ann.send(m.SetBot(1, None))
    table.until(lambda: not table.snapshot.can_start)
    assert ask(2)["type"] == "Wait"
    assert phones[1].answer()["text"].endswith("A player needed your place.")
    assert "too many newcomers" in ask(3)["text"]


def test_a_known_name_goes_to_another_browser_only_if_the_host_agrees(open_table, processes):
    table = open_table()
    bo = PhonePlayers(table.ann.store).keep(None, "Bo", "an old browser")
    phone, hello = table.phone(), {"name": "BO", "link": table.info.secret}
    assert table.answer_to(phone, **hello)["may_claim"]

    for agrees, words in ((False, "did not confirm that you are Bo"), (True, "Opening")):
        assert processes == []
        assert table.answer_to(phone, **hello, claims_name=True)["may_cancel"]
        table.until(lambda: table.info.claims == ("Bo",))
        table.ann.client.answer_claim("Bo", agrees)
        assert words in phone.answer()["text"]
        table.until(lambda: not table.info.claims)
    assert processes[0].setup.player == bo.id
    assert table.answer_to(phone, link=table.info.secret)["name"] == "BO"


def test_a_claim_goes_with_its_phone(open_table, processes):
    table = open_table()
    phone = table.phone()
    PhonePlayers(table.ann.store).keep(None, "Bo", "an old browser")
    table.answer_to(phone, name="Bo", link=table.info.secret, claims_name=True)
    table.until(lambda: table.info.claims)
    phone.close()
    table.until(lambda: not table.info.claims)


def test_removing_a_phone_renews_the_link_and_the_code_and_ends_its_process(open_table):
    table, others = open_table(), set(multiprocessing.active_children())
    old, bo = table.info, table.sit("Bo")
    (process,) = set(multiprocessing.active_children()) - others
    assert table.names == ["Ann", "Bo"]
    assert "at this table already" in table.answer_to(name="bo", link=old.secret)["text"]

    table.ann.send(m.Remove(table.snapshot.seats[1].member))
    assert bo.answer() == {"type": "Goodbye", "text": REMOVED, "retry": False}
    table.until(lambda: table.info.secret != old.secret and not process.is_alive())
    assert table.info.code != old.code
    assert table.answer_to(bo)["needs_code"]
    assert table.answer_to(bo, name="Bo", link=old.secret)["text"] == OLD_LINK


def test_the_laptop_keeps_a_phones_record_which_a_new_browser_gets_with_the_name(open_table):
    table = open_table()
    old = table.sit("Bo")
    player = table.snapshot.seats[1].person.id
    table.start()
    table.ann.send(m.Resign(1, 0))
    record = table.ann.expect(Result).record
    kept = Store(table.ann.store.database.path.parent / "phones" / player)
    table.until(lambda: kept.history.record(1) == record)
    kept.close()

    old.close()
    table.ann.send(m.Configure("presidents", {}))
    table.until(lambda: table.snapshot.seats[1].away and table.snapshot.phase == "lobby")
    new = table.phone()
    table.answer_to(new, name="Bo", link=table.info.secret, claims_name=True)
    table.until(lambda: table.info.claims)
    table.ann.client.answer_claim("Bo", True)
    table.until(lambda: new.pictures and not any(seat.away for seat in table.snapshot.seats))
    table.until(lambda: table.names == ["Ann", "Bo"])
    assert table.snapshot.seats[1].person.id == player


def test_garbage_a_flood_and_silent_connections_get_nothing_and_the_game_goes_on(open_table):
    table = open_table("rainet")
    bo, address = table.sit("Bo"), split_address(table.info.places[0])
    table.start()
    with ExitStack() as stack:
        callers = [stack.enter_context(socket.create_connection(address)) for _ in range(220)]
        for number, caller in enumerate(callers[200:]):
            with suppress(ConnectionError):
                caller.sendall(b"GET " * (number % 2) + Random(number).randbytes(9000))
        for kind, fields, times in [("Touch", {"x": 2}, 1), ("Key", {}, 1), ("Drawn", {}, 5000)]:
            for _ in range(times):
                bo.send(kind, **fields)
            assert bo.answer() is None
            table.enter(bo)
        table.ann.play("setup LLLLVVVV")
        table.until(lambda: table.ann.all(GameUpdate)[-1].step == 1)
    assert (table.names, table.snapshot.watchers) == (["Ann", "Bo"], ())
