import asyncio
import errno
import socket

import pytest

from net.addresses import lan_address, parse_address, split_address
from net.client import connect, look_up, reconnect
from net.errors import BadPeer, OtherVersion, UnknownToken, Unreachable, WrongCode
from net.lan.connect import connect_lan, explain
from net.passwords import Token
from net.secure.frames import BLOCK, clear_body, frame, read_clear, write_clear
from net.secure.handshake import (
    GREETING_HEAD,
    MAGIC,
    VERSION,
    Challenge,
    KeyExchange,
    Welcome,
    encode_greeting,
    encode_step,
)
from net.table_info import FoundTable, TableInfo, encode_info
from tests.net.tables import (
    CODE,
    INFO,
    TOKEN,
    WRONG_CODE,
    closed_port,
    hosting,
    in_loop,
    outcome,
    serving,
    until,
)

OTHER_INFO = TableInfo("table2", "Ann", "rainet", 1, 2)
FRAME = 4 + BLOCK


def saying(data):
    async def behave(link):
        link.write(data)

    return behave


def newer_greeting(rest):
    return saying(frame(clear_body(GREETING_HEAD.pack(MAGIC, VERSION + 1) + rest)))


@in_loop
async def test_every_address_is_tried_until_the_right_table_greets():
    async with hosting() as host, hosting(OTHER_INFO) as other, serving(saying(b"")) as mute:
        with closed_port() as closed:
            addresses = [mute, closed, *other.addresses, *host.addresses]
            connection = await connect(addresses, CODE, table=INFO.table)
        assert (connection.address, host.members, other.members) == (host.addresses[0], [None], [])


@in_loop
async def test_many_addresses_of_one_table_spend_one_guess(timing):
    timing(stagger=0, guess_delay=1000, guess_wait=0.05)
    async with hosting() as host:
        for _ in range(4):
            assert await outcome(connect(host.addresses * 3, WRONG_CODE)) is WrongCode
        await connect(host.addresses * 3, CODE)
        assert host.members == [None]


@in_loop
async def test_a_look_up_joins_nothing_and_puts_the_answering_address_first():
    async with hosting() as host:
        with closed_port() as closed:
            assert await look_up([closed, *host.addresses]) == FoundTable(
                INFO, (*host.addresses, closed)
            )
        assert host.members == []


@in_loop
async def test_a_host_name_is_looked_up():
    async with hosting() as host:
        _, port = split_address(host.addresses[0].address)
        assert (await look_up([parse_address(f"localhost:{port}")])).info == INFO


@in_loop
async def test_an_unknown_name_is_named(monkeypatch):
    def unknown(*args, **kwargs):
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    with pytest.raises(Unreachable, match="no computer called laptop"):
        await look_up([parse_address("laptop")])


@in_loop
async def test_a_refused_connection_says_that_no_table_is_open():
    with closed_port() as closed, pytest.raises(Unreachable, match=f"No table is open at {closed}"):
        await connect([closed], CODE)


@in_loop
async def test_no_addresses_are_unreachable():
    with pytest.raises(Unreachable):
        await connect([], CODE)


@in_loop
async def test_a_different_table_is_not_given_a_guess():
    async with hosting(OTHER_INFO) as other:
        with pytest.raises(Unreachable, match="different table"):
            await connect(other.addresses, CODE, table=INFO.table)


@pytest.mark.parametrize(
    ("error", "system", "advice"),
    [
        (TimeoutError(), "linux", "host's firewall; pause any VPN"),
        (PermissionError(), "win32", "This computer's firewall"),
        (OSError(errno.ENETUNREACH, ""), "linux", "Join the host's network"),
        (OSError(errno.EHOSTUNREACH, ""), "darwin", "Local Network"),
    ],
)
def test_a_failed_connection_names_its_likely_cause(error, system, advice, monkeypatch):
    monkeypatch.setattr("sys.platform", system)
    assert advice in explain(error, parse_address("10.0.0.5"))


@pytest.mark.parametrize(
    ("behave", "error", "cause"),
    [
        (saying(b"SSH-2.0-OpenSSH\r\n"), BadPeer, "not a Facedown table"),
        (saying((2**30).to_bytes(4)), BadPeer, "not a Facedown table"),
        (saying(frame(clear_body(b"hello"))), BadPeer, "not a Facedown table"),
        (saying(frame(clear_body(encode_greeting(INFO))) * 2), BadPeer, "can't read"),
        (newer_greeting(encode_info(INFO)), OtherVersion, "newer Facedown"),
        (newer_greeting(b"a new kind of info"), OtherVersion, "newer Facedown"),
    ],
)
@in_loop
async def test_a_host_that_talks_nonsense_is_left_with_a_message(behave, error, cause):
    async with serving(behave) as address:
        with closed_port() as closed, pytest.raises(error, match=cause):
            await connect([closed, address], CODE)


@in_loop
async def test_a_host_that_says_nothing_is_given_up_on(timing):
    timing(handshake=0.02)
    async with serving(saying(b"")) as address:
        with pytest.raises(Unreachable, match="said nothing"):
            await connect([address], CODE)


@in_loop
async def test_a_host_that_does_not_know_the_code_is_found_out():
    async def pose_as_table(link):
        write_clear(link, encode_greeting(INFO))
        await read_clear(link)
        write_clear(link, encode_step(Challenge(KeyExchange(WRONG_CODE, b"", as_host=True).share)))
        await read_clear(link)
        write_clear(link, encode_step(Welcome(bytes(32))))

    async with serving(pose_as_table) as address:
        with pytest.raises(BadPeer, match="could not prove"):
            await connect([address], CODE)


def relay(host, mishaps):
    """Pass handshakes on. Each suffers the next mishap: what befalls which of its five frames."""

    async def behave(guest):
        step, mishap = mishaps.pop() if mishaps else (None, None)
        table = await connect_lan(host.addresses[0])
        try:
            for number in range(5):
                sender, receiver = (guest, table) if number % 2 else (table, guest)
                data = await sender.read(FRAME)
                receiver.write(mishap(data) if number == step else data)
                if number == step and mishap is cut:
                    return
        finally:
            table.close()
            guest.close()

    return behave


def cut(data):
    return data[:30]


def garble(data):
    return data[:17] + bytes([data[17] ^ 1]) + data[18:]


def garble_secret_part(data):
    return data[:45] + bytes([data[45] ^ 1]) + data[46:]


@in_loop
async def test_table_info_altered_on_the_way_fails_the_handshake():
    def update_info(_):
        return frame(clear_body(encode_greeting(OTHER_INFO)))

    async with hosting() as host, serving(relay(host, [(0, update_info)])) as address:
        assert await outcome(connect([address], CODE)) is WrongCode


@in_loop
async def test_a_guest_who_is_hung_up_on_before_the_proof_tries_again():
    async with hosting() as host, serving(relay(host, [(0, cut), (2, cut)])) as address:
        await connect([address], CODE)
        assert host.members == [None]


@in_loop
async def test_a_return_outlasts_handshakes_cut_or_garbled_at_every_step():
    mishaps = [(step, mishap) for step in range(5) for mishap in (cut, garble, garble_secret_part)]
    async with hosting() as host, serving(relay(host, mishaps)) as address:
        connection = await reconnect(INFO.table, [address], TOKEN)
        assert (connection.info, mishaps) == (INFO, [])


@in_loop
async def test_a_return_waits_for_its_own_table_to_reopen(timing):
    timing(search_after=0.01)
    async with hosting(OTHER_INFO) as other:
        _, port = split_address(other.addresses[0].address)
        returning = asyncio.create_task(reconnect(INFO.table, other.addresses, TOKEN))
        await asyncio.sleep(0.05)
    await asyncio.sleep(0.05)
    async with hosting(port=port) as host:
        await returning
        assert host.members == [TOKEN.member]


@in_loop
async def test_a_return_ends_when_the_seat_is_gone():
    async with hosting() as host:
        with pytest.raises(UnknownToken):
            await reconnect(INFO.table, host.addresses, Token(9, "forgotten"))


@in_loop
async def test_a_return_ends_at_another_version_of_its_own_table_only():
    async with serving(newer_greeting(encode_info(INFO))) as address:
        with pytest.raises(OtherVersion):
            await reconnect(INFO.table, [address], TOKEN)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(reconnect(OTHER_INFO.table, [address], TOKEN), 0.1)


@in_loop
async def test_a_prompt_return_starts_no_discovery(monkeypatch, timing):
    timing(search_after=1000)
    searches = []
    monkeypatch.setattr("net.discovery.Browser", searches.append)
    async with hosting() as host:
        await reconnect(INFO.table, host.addresses, TOKEN)
    assert searches == []


@in_loop
async def test_a_cancelled_return_leaves_nothing_running():
    with socket.create_server(("127.0.0.1", 0)) as never_accepting:
        mute, before = lan_address(*never_accepting.getsockname()), asyncio.all_tasks()
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(reconnect(INFO.table, [mute, mute], TOKEN), 0.05)
        await until(lambda: asyncio.all_tasks() == before)
