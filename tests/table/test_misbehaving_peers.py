"""Peers that misbehave over real sockets, while a real game goes on."""

import asyncio
import socket
import zlib
from contextlib import ExitStack, suppress

import pytest
from msgspec.structs import replace

from game.table.client import client
from game.table.client_notices import Ended, JoinInfo, Result
from game.table.errors import PROTOCOL_ERROR
from game.table.protocol import messages as m
from game.table.protocol.signed_hello import signed
from game.table.protocol.snapshot import TableSnapshot
from game.table.server import server
from net.addresses import split_address
from net.channel import HUNG_UP, NOT_READING, memory_channels
from net.client import connect
from net.errors import NetError
from net.secure import channel as secure
from tests.net.tables import Host, admitted, until
from tests.table.in_memory import duel, hello
from tests.table.loopback import CODE, on_loop

WATCHING = m.write_to_table(hello("Eve", people=()))
"""Unsigned. `answers_to` signs it."""
SETUP = "setup LLLLVVVV"


def watching(binding):
    return m.write_to_table(signed(hello("Eve", people=()), "e" * 64, binding))


def assert_the_game_goes_on(loopback, ann, bo):
    late = loopback.watch("Cy")
    bo.play(SETUP)
    assert {screen.reach(1).epoch for screen in (ann, bo, late)} == {1}


async def answers_to(places, payloads):
    """All that the table says until it hangs up."""
    channel, answers = (await connect(places, CODE)).channel, []
    for payload in payloads:
        channel.send(watching(channel.binding) if payload is WATCHING else payload)
    with suppress(NetError):
        while True:
            answers.append(m.read_at_guest(await channel.receive()))
    return answers


@pytest.mark.parametrize(
    "payloads",
    [
        [],
        [b"\xff garbage"],
        [m.write_to_table(m.Start())],
        [WATCHING.replace(b"457665__________", b"")],
        [watching(b"another channel")],
    ],
    ids=["silence", "garbage", "no hello", "empty secret", "a signature made elsewhere"],
)
def test_a_guest_that_does_not_say_hello_is_told_nothing(loopback, payloads, monkeypatch):
    ann, bo = loopback.duel()
    with monkeypatch.context() as patch:
        patch.setattr(server, "HELLO_SECONDS", 0.2)
        assert on_loop(answers_to(loopback.addresses, payloads)) == []
    assert_the_game_goes_on(loopback, ann, bo)


@pytest.mark.parametrize(
    "payloads",
    [[b"{"], [m.write_to_table(m.Remove(1))] * 5000, [m.write_to_table(m.Resign(1, 0))] * 5000],
    ids=["garbage", "flood of orders", "flood for another seat"],
)
def test_a_guest_that_talks_rubbish_is_dropped(loopback, payloads):
    ann, bo = loopback.duel()
    assert len(on_loop(answers_to(loopback.addresses, [WATCHING, *payloads]))) < 100
    ann.expect(TableSnapshot, lambda snapshot: snapshot.watchers)
    ann.expect(TableSnapshot, lambda snapshot: not snapshot.watchers)
    assert_the_game_goes_on(loopback, ann, bo)


def test_a_guest_that_never_reads_is_dropped_when_its_backlog_is_full(loopback, monkeypatch):
    monkeypatch.setattr(secure, "TO_GUEST_CAP", 4096)
    ann, bo = loopback.duel()

    async def stop_reading():
        eve = await admitted(loopback)
        eve.link.write(eve.sealed(secure.MESSAGE + watching(eve.keys.binding)))
        eve.link._writer.transport.pause_reading()
        channels = ann.client._server._channels
        await until(lambda: len(channels) == 3)
        channel = channels[2]
        outgoing = channel._link._writer.get_extra_info("socket")
        outgoing.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
        while len(channels) == 3:
            eve.link.write(eve.sealed(secure.MESSAGE + m.write_to_table(m.Start())))
            channel.send(bytes(2048))  # Refusals alone are slow to fill the system's own buffers.
            await asyncio.sleep(0)
        eve.link.close()
        return channel._inbox.ending

    monkeypatch.setattr(
        "game.table.server.table.MESSAGE_BURST", 10**9
    )  # Each order gets a refusal.
    assert str(on_loop(stop_reading())) == NOT_READING
    assert_the_game_goes_on(loopback, ann, bo)


def test_two_hundred_silent_connections_keep_nobody_out(loopback):
    ann, bo = loopback.duel()
    with ExitStack() as crowd:
        for _ in range(200):
            crowd.enter_context(
                socket.create_connection(split_address(loopback.addresses[0].address))
            )
        assert_the_game_goes_on(loopback, ann, bo)


def test_a_removed_guest_is_told_and_the_old_code_is_no_use(loopback):
    ann, bo = loopback.duel()
    ann.send(m.Remove(1))
    assert bo.expect(Ended).reason == "The host has removed you from the table."
    assert bo.store.saves.listed() == []
    assert ann.expect(JoinInfo).code != CODE.digits
    assert loopback.visit("Bo").expect(Ended).wrong_code


@pytest.fixture
def impostor(loopback):
    """Lets a guest in, and gives its screen and the means to send it anything."""

    async def start_listening():
        table = Host()
        await table.acceptor.open_lan(0)
        return table

    async def say(payloads):
        await until(lambda: table.channels)
        for payload in payloads:
            table.channels[0].send(payload)

    table = on_loop(start_listening())
    yield loopback.visit("Bo", table.addresses), lambda payloads: on_loop(say(payloads))
    on_loop(table.acceptor.close())


def test_a_host_that_sends_garbage_ends_the_game_with_one_line(impostor):
    screen, say = impostor
    say([*duel()[2].received, zlib.compress(b'{"type":"Update"}')])
    assert screen.expect(Ended).reason == PROTOCOL_ERROR


def test_a_host_that_sends_a_false_result_ends_the_game_with_one_line(impostor):
    screen, say = impostor
    memory, _, bo = duel()
    over = m.GameOver(bo.snapshot.game_id, memory.match.record(), bo.snapshot.seats, "")
    say([*bo.received, m.write_to_guest(over)])
    assert screen.expect(Ended).reason == PROTOCOL_ERROR
    assert (screen.all(Result), screen.store.history.count()) == ([], 0)


def test_another_games_record_is_not_stored_as_the_result(impostor):
    screen, say = impostor
    (ours, _, bo), (other, ann, _) = duel(), duel()
    ours.make_first_moves()
    other.rng.seed(1)
    other.make_first_moves()
    ann.resign(0)
    false = replace(ann.last(m.GameOver), game_id=bo.snapshot.game_id)
    say([*bo.received, m.write_to_guest(false)])
    assert "does not match what you were shown" in screen.expect(Ended).reason
    assert (screen.store.history.count(), screen.store.saves.listed()) == (0, [])


def test_a_hosts_flood_does_not_pile_up_in_front_of_the_window(impostor, monkeypatch):
    monkeypatch.setattr(client, "UNREAD_LIMIT", 20)
    screen, say = impostor
    flood = [m.write_to_guest(m.Emote(0, "wow"))] * 300
    say([*duel()[2].received, *flood])
    on_loop(until(lambda: screen.client._channel and len(screen.client._channel._inbox) > 280))
    assert screen.client._notices.qsize() == 20


def test_a_guest_let_in_just_as_the_table_closes_is_hung_up_on(loopback):
    table = loopback.host().client._server

    async def arrive_and_close():
        ours, theirs = memory_channels()
        table._acceptor._on_guest(ours, None)
        table.stop()
        await table.wait_closed()
        await asyncio.wait_for(theirs.wait_closed(), 5)
        await theirs.receive()

    with pytest.raises(NetError, match=HUNG_UP):
        on_loop(arrive_and_close())


def test_what_the_host_says_while_its_door_is_opening_is_not_lost(loopback, monkeypatch):
    start_listening, said = server.TableServer.start_listening, []

    async def open_slowly(table, insist):
        await start_listening(table, insist)
        await until(lambda: said)

    monkeypatch.setattr(server.TableServer, "start_listening", open_slowly)
    ann = loopback.host()
    ann.send(m.SetBot(1, "easy"))
    on_loop(asyncio.sleep(0))
    said.append(True)
    assert ann.expect(TableSnapshot, lambda snapshot: snapshot.can_start).seats[1].bot == "easy"


def test_a_window_that_sends_what_the_table_cannot_read_is_not_left_hanging(loopback):
    ann = loopback.host()
    ann.send(m.Stand(99))
    assert ann.expect(Ended).reason
