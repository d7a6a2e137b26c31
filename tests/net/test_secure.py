"""A channel over TCP against bad links and bad peers."""

import asyncio
import time

import pytest

from net.errors import BadPeer, LinkLost
from net.secure.channel import (
    BLOCKS_A_SECOND,
    BURST_BLOCKS,
    HEARTBEAT,
    MESSAGE,
    UNANSWERED_LIMIT,
    FloodGuard,
)
from net.secure.frames import BLOCK, TO_HOST_CAP, read_body
from net.timing import Timing
from tests.net.tables import admitted, hosting, in_loop, until


def altered(guest):
    data = guest.sealed(MESSAGE + b"move")
    return data[:9] + bytes([data[9] ^ 1]) + data[10:]


def out_of_order(guest):
    first, second = guest.sealed(MESSAGE + b"1"), guest.sealed(MESSAGE + b"2")
    return second + first


@pytest.mark.parametrize(
    ("misdeed", "cause"),
    [
        (lambda guest: b"GET / HTTP/1.1\r\n\r\n", "can't read"),
        (lambda guest: bytes(4), "can't read"),
        (lambda guest: guest.sealed(b"?"), "can't read"),
        (lambda guest: (TO_HOST_CAP + BLOCK).to_bytes(4), "more at once"),
        (altered, "altered"),
        (out_of_order, "altered"),
    ],
    ids=["garbage", "empty", "unknown kind", "oversized", "altered", "out of order"],
)
@in_loop
async def test_a_bad_frame_drops_its_sender_and_nobody_else(misdeed, cause):
    async with hosting() as host:
        ours, bystander = await host.join()
        guest = await admitted(host)
        guest.link.write(misdeed(guest))
        with pytest.raises(BadPeer, match=cause):
            await host.channels[1].receive()
        await guest.wait_for_hang_up()
        bystander.send(b"still here")
        assert await ours.receive() == b"still here"


@in_loop
async def test_a_replayed_frame_counts_once():
    async with hosting() as host:
        guest = await admitted(host)
        guest.link.write(guest.sealed(MESSAGE + b"move") * 2)
        assert await host.channels[0].receive() == b"move"
        with pytest.raises(BadPeer):
            await host.channels[0].receive()


@in_loop
async def test_the_hosts_own_frame_is_refused_when_sent_back():
    async with hosting() as host:
        guest = await admitted(host)
        host.channels[0].send(b"secret card")
        data = await guest.link.read(4 + BLOCK)
        assert b"secret card" not in data
        guest.link.write(data)
        with pytest.raises(BadPeer):
            await host.channels[0].receive()


@in_loop
async def test_a_cut_frame_is_a_lost_link():
    async with hosting() as host:
        guest = await admitted(host)
        guest.link.write(guest.sealed(MESSAGE + b"move")[:100])
        guest.link.close()
        with pytest.raises(LinkLost):
            await host.channels[0].receive()


@in_loop
async def test_a_frame_may_come_a_byte_at_a_time():
    async with hosting() as host:
        guest = await admitted(host)
        for byte in guest.sealed(MESSAGE + b"move"):
            guest.link.write(bytes([byte]))
            await asyncio.sleep(0)
        assert await host.channels[0].receive() == b"move"


@in_loop
async def test_a_message_over_the_cap_ends_the_channel_without_raising():
    async with hosting() as host:
        _, guest = await host.join()
        guest.send(bytes(TO_HOST_CAP))
        with pytest.raises(LinkLost, match="too large"):
            await guest.receive()


def test_a_dead_link_is_noticed_within_ten_seconds():
    assert Timing().silence + Timing().heartbeat < 10


@in_loop
async def test_a_silent_peer_is_dropped_though_nobody_is_receiving(timing):
    timing(heartbeat=0.01, silence=0.05)
    async with hosting() as host:
        guest = await admitted(host)
        await guest.wait_for_hang_up()
        with pytest.raises(LinkLost, match="stopped answering"):
            await host.channels[0].receive()


@in_loop
async def test_silence_grows_until_the_peer_is_heard(timing):
    timing(heartbeat=0.01, silence=1000)
    async with hosting() as host:
        guest = await admitted(host)
        channel = host.channels[0]
        await until(lambda: channel.silence > 0.05)
        guest.link.write(guest.sealed(MESSAGE))
        await channel.receive()
        assert channel.silence <= 0.02


@in_loop
async def test_heartbeats_keep_an_idle_channel_open_unseen_even_through_a_stall(timing):
    timing(heartbeat=0.01, silence=0.1)
    async with hosting() as host:
        ours, theirs = await host.join()
        await asyncio.sleep(0.3)
        time.sleep(0.2)
        await asyncio.sleep(0.05)
        ours.send(b"first")
        assert await theirs.receive() == b"first"


@in_loop
async def test_heartbeats_dripping_into_an_altered_length_keep_nothing_alive(timing):
    timing(heartbeat=0.01, silence=0.08)
    async with hosting() as host:
        guest = await admitted(host)
        guest.link.write(TO_HOST_CAP.to_bytes(4))
        receiving = asyncio.create_task(host.channels[0].receive())
        while not receiving.done():
            guest.link.write(guest.sealed(HEARTBEAT))
            await asyncio.sleep(0.01)
        with pytest.raises(LinkLost, match="stopped answering"):
            await receiving


@in_loop
async def test_closing_does_not_wait_long_for_a_peer_that_stays(timing):
    timing(linger=0.01, silence=1000)
    async with hosting() as host:
        guest = await admitted(host)
        host.channels[0].close()
        await host.channels[0].wait_closed()
        assert len(await read_body(guest.link, BLOCK)) == BLOCK
        await guest.wait_for_hang_up()


@pytest.mark.parametrize("content", [HEARTBEAT, MESSAGE + b"move"])
@in_loop
async def test_a_flood_is_dropped_with_all_that_it_sent(content, timing):
    timing(heartbeat=1000, silence=10_000)
    async with hosting() as host:
        guest = await admitted(host)
        guest.link.write(b"".join(guest.sealed(content) for _ in range(UNANSWERED_LIMIT + 1)))
        await host.channels[0].wait_closed()
        with pytest.raises(BadPeer, match="flood"):
            await host.channels[0].receive()
        await host.assert_lets_a_guest_in()


@in_loop
async def test_a_flood_does_not_hold_up_another_guest():
    async with hosting() as host:
        ours, theirs = await host.join()
        flooder = await admitted(host)
        flooder.link.write(b"".join(flooder.sealed(MESSAGE) for _ in range(UNANSWERED_LIMIT)))
        await host.channels[1].receive()
        theirs.send(b"move")
        assert await ours.receive() == b"move"
        assert len(host.channels[1]._inbox) < UNANSWERED_LIMIT / 2


@in_loop
async def test_what_the_table_has_not_taken_stays_on_the_wire():
    messages = [bytes([number]) * 16_000 for number in range(40)]
    async with hosting() as host:
        ours, theirs = await host.join()
        for message in messages:
            theirs.send(message)
        await asyncio.sleep(0.1)
        assert ours._inbox.size <= 5 * TO_HOST_CAP
        assert [await ours.receive() for _ in messages] == messages


@in_loop
async def test_a_bot_that_answers_at_once_is_no_flood():
    async with hosting() as host:
        ours, theirs = await host.join()
        for turn in range(3 * UNANSWERED_LIMIT):
            ours.send(b"%d" % turn)
            theirs.send(await theirs.receive())
            assert await ours.receive() == b"%d" % turn


def test_past_its_burst_a_guest_is_slowed_and_then_recovers():
    guard = FloodGuard(now=0)
    assert guard.pause_after(BURST_BLOCKS * BLOCK, now=0) == 0
    assert guard.pause_after(BLOCK, now=0) == 1 / BLOCKS_A_SECOND
    assert guard.pause_after(BLOCK, now=1) == 0
