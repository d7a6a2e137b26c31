"""An acceptor that is open on Bluetooth, and the guests who come by it."""

import asyncio

import pytest
from msgspec.structs import replace

from net.bluetooth.errors import NoAnswer, NoTable, SwitchedOff
from net.client import connect, look_up, reconnect
from net.errors import LinkLost
from net.table_info import FoundTable
from tests.net.bluetooth.fake_backend import RADIO
from tests.net.tables import CODE, INFO, TOKEN, Host, hosting, in_loop, until


@in_loop
async def test_one_table_takes_guests_from_both_media(bluetooth):
    async with hosting() as host:
        await host.acceptor.open_bluetooth()
        lan, radio = host.addresses
        assert await look_up([radio]) == FoundTable(INFO, (RADIO,))
        for address in (lan, radio):
            (await connect([address], CODE)).channel.send(address.medium.encode())
        heard = [(channel.medium, await channel.receive()) for channel in host.channels]
        assert heard == [("lan", b"lan"), ("bluetooth", b"bluetooth")]
    assert (bluetooth.on_link, host.addresses) == (None, ())


@in_loop
async def test_the_published_info_follows_the_table(bluetooth, timing):
    timing(adapter_check=1000)
    async with hosting() as host:
        host.acceptor.update_info(replace(INFO, name="Bea"))
        await host.acceptor.open_bluetooth()
        assert bluetooth.info.name == "Bea"
        host.acceptor.update_info(replace(INFO, seated=2))
        await until(lambda: bluetooth.info.seated == 2)


@in_loop
async def test_opening_again_tries_again(bluetooth):
    async with hosting() as host:
        bluetooth.error = SwitchedOff()
        with pytest.raises(SwitchedOff):
            await host.acceptor.open_bluetooth()
        assert RADIO not in host.addresses
        bluetooth.error = None
        for _ in range(2):
            await host.acceptor.open_bluetooth()
        assert host.addresses.count(RADIO) == 1


@in_loop
async def test_a_table_says_when_its_adapter_goes_and_comes_back_with_it(bluetooth):
    async with hosting() as host:
        await host.acceptor.open_bluetooth()
        bluetooth.error, changes = SwitchedOff(), host.changes
        await until(lambda: host.changes > changes)
        assert (host.acceptor.bluetooth_warning, host.acceptor.warning) == (SwitchedOff.advice, "")
        assert RADIO not in host.addresses
        with pytest.raises(SwitchedOff):
            await host.acceptor.open_bluetooth()
        bluetooth.error = None
        await until(lambda: RADIO in host.addresses)
        assert (host.acceptor.bluetooth_warning, bluetooth.info) == ("", INFO)


@in_loop
async def test_an_acceptor_that_closes_as_it_opens_leaves_nothing_published(bluetooth):
    host = Host()
    opening = asyncio.create_task(host.acceptor.open_bluetooth())
    await asyncio.sleep(0)
    await host.acceptor.close()
    await opening
    await host.acceptor.open_bluetooth()
    assert (bluetooth.on_link, host.addresses) == (None, ())


@in_loop
async def test_a_guest_returns_once_the_table_is_back_in_reach(bluetooth):
    async with hosting() as host:
        await host.acceptor.open_bluetooth()
        connection = await connect([RADIO], CODE)
        bluetooth.error = SwitchedOff()
        bluetooth.links[0].close()
        with pytest.raises(LinkLost):
            await connection.channel.receive()
        await until(lambda: bluetooth.on_link is None)
        with pytest.raises(NoAnswer):
            await look_up([RADIO])
        returning = asyncio.create_task(reconnect(INFO.table, [RADIO], TOKEN))
        await asyncio.sleep(0.05)
        bluetooth.error = None
        assert (await returning).address == RADIO
        assert host.members == [None, TOKEN.member]


@in_loop
async def test_a_computer_that_hangs_up_on_callers_has_no_table(bluetooth):
    bluetooth.on_link = lambda link: link.close()
    with pytest.raises(NoTable):
        await look_up([RADIO])
