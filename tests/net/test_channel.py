"""What every channel promises, in memory and over TCP alike."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from net.channel import memory_channels
from net.errors import LinkLost
from tests.net.tables import hosting, in_loop


@pytest.fixture(params=["memory", "lan"])
def medium(request):
    return request.param


@asynccontextmanager
async def channels(medium):
    async with hosting() as host:
        yield memory_channels() if medium == "memory" else await host.join()


@in_loop
async def test_messages_arrive_whole_and_in_order(medium):
    messages = [b"", b"H", b"G", bytes(235), bytes(236), b"x" * 16_000]
    async with channels(medium) as (host, guest):
        assert host.medium == guest.medium == medium
        for sender, receiver in [(host, guest), (guest, host)]:
            for message in messages:
                sender.send(message)
            assert [await receiver.receive() for _ in messages] == messages
            assert receiver.silence <= 1


@in_loop
async def test_last_words_arrive_before_the_hang_up(medium, timing):
    timing(linger=30)
    record = b"r" * 1_000_000
    async with channels(medium) as (host, guest):
        guest.send(b"never read")
        host.send(record)
        host.close()
        host.send(b"too late")
        await host.wait_closed()
        await guest.wait_closed()
        assert await guest.receive() == record
        for _ in range(2):
            with pytest.raises(LinkLost, match="other computer closed"):
                await guest.receive()


@in_loop
async def test_closing_wakes_ones_own_receiver(medium):
    async with channels(medium) as (host, _):
        receiving = asyncio.create_task(host.receive())
        await asyncio.sleep(0)
        host.close()
        host.close()
        with pytest.raises(LinkLost):
            await receiving


@in_loop
async def test_a_cancelled_receive_loses_nothing(medium):
    async with channels(medium) as (host, guest):
        receiving = asyncio.create_task(host.receive())
        await asyncio.sleep(0)
        guest.send(b"move")
        receiving.cancel()
        assert await host.receive() == b"move"


@in_loop
async def test_a_peer_that_never_reads_is_dropped(medium):
    megabyte = bytes(1_000_000)
    async with channels(medium) as (host, _):
        for _ in range(50):
            host.send(megabyte)
        with pytest.raises(LinkLost, match="stopped taking"):
            await host.receive()
