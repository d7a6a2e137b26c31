"""A door that is open on Bluetooth, and the guests who come by it."""

import asyncio

import pytest
from msgspec.structs import replace

from net.bluetooth.errors import NoAnswer, SwitchedOff
from net.client import enter, peek, return_to
from net.errors import LinkLost
from net.table_info import FoundTable
from tests.net.bluetooth.fake_backend import RADIO
from tests.net.tables import CODE, LABEL, TOKEN, Host, hosting, in_loop, until


@in_loop
async def test_one_table_takes_guests_from_both_media(air):
    async with hosting() as host:
        await host.door.open_bluetooth()
        lan, radio = host.places
        assert await peek([radio]) == FoundTable(LABEL, (RADIO,))
        for place in (lan, radio):
            (await enter([place], CODE)).channel.send(place.medium.encode())
        heard = [(channel.medium, await channel.receive()) for channel in host.channels]
        assert heard == [("lan", b"lan"), ("bluetooth", b"bluetooth")]
    assert (air.on_link, host.places) == (None, ())


@in_loop
async def test_the_published_label_follows_the_table(air, timing):
    timing(adapter_check=1000)
    async with hosting() as host:
        host.door.relabel(replace(LABEL, name="Bea"))
        await host.door.open_bluetooth()
        assert air.label.name == "Bea"
        host.door.relabel(replace(LABEL, seated=2))
        await until(lambda: air.label.seated == 2)


@in_loop
async def test_opening_again_tries_again(air):
    async with hosting() as host:
        air.trouble = SwitchedOff()
        with pytest.raises(SwitchedOff):
            await host.door.open_bluetooth()
        assert RADIO not in host.places
        air.trouble = None
        for _ in range(2):
            await host.door.open_bluetooth()
        assert host.places.count(RADIO) == 1


@in_loop
async def test_a_table_says_when_its_adapter_goes_and_comes_back_with_it(air):
    async with hosting() as host:
        await host.door.open_bluetooth()
        air.trouble, changes = SwitchedOff(), host.changes
        await until(lambda: host.changes > changes)
        assert (host.door.bluetooth_warning, host.door.warning) == (SwitchedOff.advice, "")
        assert RADIO not in host.places
        with pytest.raises(SwitchedOff):
            await host.door.open_bluetooth()
        air.trouble = None
        await until(lambda: RADIO in host.places)
        assert (host.door.bluetooth_warning, air.label) == ("", LABEL)


@in_loop
async def test_a_door_that_closes_as_it_opens_leaves_nothing_published(air):
    host = Host()
    opening = asyncio.create_task(host.door.open_bluetooth())
    await asyncio.sleep(0)
    await host.door.close()
    await opening
    await host.door.open_bluetooth()
    assert (air.on_link, host.places) == (None, ())


@in_loop
async def test_a_guest_returns_once_the_table_is_back_in_reach(air):
    async with hosting() as host:
        await host.door.open_bluetooth()
        entry = await enter([RADIO], CODE)
        air.trouble = SwitchedOff()
        air.links[0].close()
        with pytest.raises(LinkLost):
            await entry.channel.receive()
        await until(lambda: air.on_link is None)
        with pytest.raises(NoAnswer):
            await peek([RADIO])
        returning = asyncio.create_task(return_to(LABEL.table, [RADIO], TOKEN))
        await asyncio.sleep(0.05)
        air.trouble = None
        assert (await returning).place == RADIO
        assert host.members == [None, TOKEN.member]
