import asyncio
from contextlib import asynccontextmanager

import pytest

from net.bluetooth.errors import SwitchedOff
from net.bluetooth.shared_resource import SharedResource
from tests.net.tables import in_loop, until


class Lamp:
    def __init__(self):
        self.story = []
        self.is_broken = False
        self.may_close = asyncio.Event()
        self.shared = SharedResource(self.lit)

    @asynccontextmanager
    async def lit(self):
        if self.is_broken:
            raise SwitchedOff
        self.story.append("on")
        try:
            yield "light"
        finally:
            self.story.append("fading")
            await self.may_close.wait()
            self.story.append("off")

    async def glance(self):
        async with self.shared.use() as light:
            self.story.append(light)


@in_loop
async def test_it_opens_for_the_first_user_and_closes_after_the_last():
    lamp = Lamp()
    lamp.may_close.set()
    async with lamp.shared.use():
        await lamp.glance()
        assert lamp.story == ["on", "light"]
    assert lamp.story == ["on", "light", "fading", "off"]


@in_loop
async def test_a_new_user_waits_until_the_last_opening_has_closed():
    lamp = Lamp()
    first = asyncio.create_task(lamp.glance())
    await until(lambda: "fading" in lamp.story)
    second = asyncio.create_task(lamp.glance())
    await asyncio.sleep(0.01)
    lamp.may_close.set()
    await asyncio.gather(first, second)
    assert lamp.story == ["on", "light", "fading", "off"] * 2


@in_loop
async def test_a_failure_to_open_is_not_remembered():
    lamp = Lamp()
    lamp.may_close.set()
    lamp.is_broken = True
    with pytest.raises(SwitchedOff):
        await lamp.glance()
    lamp.is_broken = False
    await lamp.glance()
    assert "light" in lamp.story
