import asyncio
import socket

import pytest

from net.addresses import split_address
from net.client import connect, look_up
from net.errors import NetError, UnknownToken, Unreachable, WrongCode
from net.passwords import Token
from net.secure.frames import clear_body, frame, read_clear, write_clear
from net.secure.handshake import KeyShare, Proof, encode_step
from net.server.pending import PENDING_LIMIT
from net.table_info import TableInfo
from tests.net.tables import (
    CODE,
    INFO,
    TOKEN,
    WRONG_CODE,
    Host,
    RawGuest,
    after_key_exchange,
    hosting,
    in_loop,
    link_from,
    until,
)


@pytest.mark.parametrize(("password", "member"), [(CODE, None), (TOKEN, TOKEN.member)])
@in_loop
async def test_the_code_or_a_token_lets_a_guest_in(password, member):
    async with hosting() as host:
        connection = await connect(host.addresses, password)
        assert (connection.info, connection.address) == (INFO, host.addresses[0])
        assert host.members == [member]


@pytest.mark.parametrize(
    ("password", "error"),
    [
        (WRONG_CODE, WrongCode),
        (Token(TOKEN.member, "another secret"), UnknownToken),
        (Token(TOKEN.member, CODE.digits), UnknownToken),
        (Token(99, TOKEN.secret), UnknownToken),
    ],
)
@in_loop
async def test_any_other_password_is_refused(password, error):
    async with hosting() as host:
        with pytest.raises(error):
            await connect(host.addresses, password)
        assert host.members == []


@in_loop
async def test_a_guest_who_is_removed_in_mid_handshake_stays_out():
    async with hosting() as host:
        by_code, by_token = (
            await after_key_exchange(host, CODE),
            await after_key_exchange(host, TOKEN),
        )
        host.secrets.clear()
        host.acceptor.new_code()
        with pytest.raises(WrongCode):
            await by_code.prove()
        with pytest.raises(UnknownToken):
            await by_token.prove()
        await host.assert_lets_a_guest_in()


@in_loop
async def test_a_recorded_proof_is_no_use_again():
    async with hosting() as host:
        first, second = await after_key_exchange(host), await after_key_exchange(host)
        await first.prove()
        second.keys = first.keys
        with pytest.raises(WrongCode):
            await second.prove()


@in_loop
async def test_the_host_proves_nothing_before_the_guest_does():
    async with hosting() as host:
        guest = await after_key_exchange(host, WRONG_CODE)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(guest.link.read(1), 0.05)
        write_clear(guest.link, encode_step(Proof(guest.keys.guest_proof)))
        assert await read_clear(guest.link) == b'{"type":"Refusal","reason":"code"}'


@pytest.mark.parametrize(
    "data",
    [
        b"GET / HTTP/1.1\r\n\r\n",
        (2**31).to_bytes(4),
        frame(bytes(256)),
        frame(clear_body(b"[" * 400)),
        frame(clear_body(encode_step(Proof(b"too early")))),
        frame(clear_body(encode_step(KeyShare(None, b"A" + b"\2" * 32)))),
        frame(clear_body(encode_step(KeyShare(2**63, bytes(33))))),
    ],
    ids=["garbage", "oversized", "damaged", "nested", "out of turn", "off the curve", "member"],
)
@in_loop
async def test_a_bad_key_share_is_dropped(data, timing):
    timing(handshake=1000)
    async with hosting() as host:
        guest = await RawGuest.call(host)
        guest.link.write(data)
        await guest.wait_for_hang_up()
        assert host.members == []
        await host.assert_lets_a_guest_in()


@in_loop
async def test_a_silent_connection_is_dropped_in_time(timing):
    timing(handshake=0.02)
    async with hosting() as host:
        await (await RawGuest.call(host)).wait_for_hang_up()


@in_loop
async def test_200_silent_connections_keep_nobody_out(timing):
    timing(handshake=1000)
    async with hosting() as host:
        half_way = await after_key_exchange(host)
        crowd = [await RawGuest.call(host) for _ in range(200)]
        await host.assert_lets_a_guest_in()
        await half_way.prove()
        for caller in crowd[:-PENDING_LIMIT]:
            await caller.wait_for_hang_up()


@in_loop
async def test_a_guest_gets_in_while_a_crowd_arrives(timing):
    timing(connect=1000, handshake=1000)  # The crowd stays, however slowly this computer takes it.
    async with hosting() as host:
        crowd = [RawGuest.call(host) for _ in range(200)]
        await asyncio.gather(*crowd[:100], host.assert_lets_a_guest_in(), *crowd[100:])


@in_loop
async def test_one_computers_crowd_never_pushes_out_another_computer():
    host = Host()
    guest = RawGuest(await link_from("guest", host))
    crowd = [await link_from("crowd", host) for _ in range(2 * PENDING_LIMIT)]
    await (await guest.exchange_keys()).prove()
    await RawGuest(crowd[0]).wait_for_hang_up()
    assert host.members == [None]


@in_loop
async def test_key_exchanges_wait_their_turn(timing):
    timing(handshake_gap=1000)
    async with hosting() as host:
        await after_key_exchange(host)
        second = await RawGuest.call(host)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(second.exchange_keys(), 0.2)


@in_loop
async def test_the_greeting_tells_the_current_info():
    playing = TableInfo(INFO.table, "Ann", "bob9", 2, 2, playing=True)
    async with hosting() as host:
        host.acceptor.update_info(playing)
        assert (await look_up(host.addresses)).info == playing


@in_loop
async def test_closing_turns_pending_connections_away_and_leaves_guests_connected():
    async with hosting() as host:
        addresses = host.addresses
        ours, theirs = await host.join()
        caller = await after_key_exchange(host)
    await caller.wait_for_hang_up()
    with pytest.raises(Unreachable):
        await look_up(addresses)
    ours.send(b"goodbye")
    assert await theirs.receive() == b"goodbye"


@pytest.mark.parametrize("head_start", range(4))
@in_loop
async def test_a_connection_that_comes_just_as_the_acceptor_closes_does_no_harm(head_start):
    async with hosting() as host:
        address = split_address(host.addresses[0].address)
        await asyncio.sleep(0.01)
        closing = asyncio.create_task(host.acceptor.close())
        for _ in range(head_start):
            await asyncio.sleep(0)
        with socket.create_connection(address):
            await closing
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(address)


@in_loop
async def test_a_failed_accept_does_not_stop_the_listener(monkeypatch):
    loop = asyncio.get_running_loop()
    accept = loop.sock_accept
    failures = [ConnectionAbortedError()]

    async def accept_after_failing(sock):
        if failures:
            raise failures.pop()
        return await accept(sock)

    monkeypatch.setattr(loop, "sock_accept", accept_after_failing)
    async with hosting() as host:
        await host.assert_lets_a_guest_in()
    assert failures == []


def port_of(host):
    return split_address(host.addresses[0].address)[1]


@in_loop
async def test_a_chosen_port_that_is_busy_is_named():
    async with hosting() as first:
        with pytest.raises(NetError, match=f"Port {port_of(first)} is busy"):
            await Host().acceptor.open_lan(port_of(first))


@in_loop
async def test_the_usual_port_gives_way_when_it_is_busy(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        usual = other_program.getsockname()[1]
        monkeypatch.setattr("net.lan.ports.DEFAULT_PORT", usual)
        async with hosting(port=None) as host:
            assert port_of(host) != usual
    async with hosting(port=None) as host:
        assert port_of(host) == usual


@pytest.mark.parametrize("port", [-1, 65536])
@in_loop
async def test_a_port_out_of_range_is_refused(port):
    with pytest.raises(NetError, match=f"no port {port}"):
        await Host().acceptor.open_lan(port)


@in_loop
async def test_a_table_that_cannot_advertise_opens_with_a_warning(monkeypatch, timing):
    attempts = []

    def blocked(**options):
        attempts.append(options)
        raise PermissionError

    timing(interface_check=0.01)
    monkeypatch.setattr("net.lan.multicast.AsyncZeroconf", blocked)
    monkeypatch.setenv("FACEDOWN_DISCOVERY", "on")
    async with hosting() as host:
        assert "won't show in Join lists" in host.acceptor.warning
        await host.assert_lets_a_guest_in()
        await until(lambda: len(attempts) > 2)
        assert attempts[-1] == {"interfaces": ["127.0.0.1"], "unicast": False}
