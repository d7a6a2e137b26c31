"""The paired backend, on aio-rfcomm's real front and a stand-in for the system beneath it."""

import asyncio
import socket
from contextlib import asynccontextmanager

import pytest
from aio_rfcomm import Availability, RfcommDeviceInfo
from aio_rfcomm import errors as rfcomm_errors
from aio_rfcomm.backend.stream import StreamChannel, open_stream

from net.bluetooth import errors
from net.bluetooth.paired.backend import PairedBackend
from net.errors import LinkLost
from tests.net.bluetooth.fake_backend import ADDRESS
from tests.net.tables import in_loop, until

HEADPHONES = "AA:BB:CC:99:99:99"


class System:
    def __init__(self):
        self.availability = Availability.USABLE
        self.failures = []
        self.is_open = False

    @asynccontextmanager
    async def open(self, state):
        self.state, self.is_open = state, True
        state.set(self.availability)
        try:
            yield self
        finally:
            self.is_open = False

    async def list_known_devices(self, *, service=None):
        return list(map(RfcommDeviceInfo, [ADDRESS] if service else [HEADPHONES, ADDRESS]))

    @asynccontextmanager
    async def open_service(self, device, service):
        if self.failures:
            raise self.failures.pop(0)
        ours, theirs = socket.socketpair()
        self.reader, self.writer = await asyncio.open_connection(sock=theirs)
        channel = StreamChannel(*await open_stream(ours))
        try:
            yield channel
        finally:
            await channel.close()


@pytest.fixture
def system(monkeypatch):
    system = System()
    monkeypatch.setattr("aio_rfcomm.bluetooth.get_backend", lambda: system)
    return system


@pytest.mark.parametrize(
    ("availability", "kind"),
    [
        (Availability.SWITCHED_OFF, errors.SwitchedOff),
        (Availability.NO_ADAPTER, errors.NoAdapter),
        (Availability.UNSUPPORTED, errors.NoAdapter),
        (Availability.NOT_ALLOWED, errors.NoPermission),
        (Availability.AWAITING_PERMISSION, errors.NoPermission),
        (Availability.SERVICE_UNAVAILABLE, errors.NoService),
    ],
)
@in_loop
async def test_each_reason_to_be_unavailable_has_its_error(availability, kind, system, timing):
    timing(permission=0.01)
    system.availability = availability
    with pytest.raises(kind):
        await PairedBackend().check()
    assert not system.is_open


@in_loop
async def test_the_users_permission_is_waited_for(system):
    system.availability = Availability.AWAITING_PERMISSION
    checking = asyncio.create_task(PairedBackend().check())
    await until(lambda: system.is_open)
    await asyncio.sleep(0.01)
    assert not checking.done()
    system.state.set(Availability.USABLE)
    await checking


@in_loop
async def test_devices_known_to_host_are_asked_first(system):
    assert [address async for address in PairedBackend().nearby()] == [ADDRESS, HEADPHONES]


@pytest.mark.parametrize(
    ("error", "kind"),
    [
        (rfcomm_errors.DeviceNotFoundError(ADDRESS), errors.NotPaired),
        (rfcomm_errors.ServiceNotFoundError(), errors.NoTable),
        (rfcomm_errors.UnsupportedOperationError(), errors.AlreadyLinked),
        (rfcomm_errors.ConnectionFailedError(), errors.ConnectionFailed),
    ],
)
@in_loop
async def test_each_failure_to_connect_has_its_error(error, kind, system):
    system.failures = [error] * 10
    with pytest.raises(errors.ConnectionFailed) as raised:
        await PairedBackend().connect(ADDRESS)
    assert type(raised.value) is kind


@in_loop
async def test_a_link_carries_bytes_and_its_peers_last_words(system):
    system.failures = [
        rfcomm_errors.UnsupportedOperationError()
    ]  # the link before it is still closing
    link = await PairedBackend().connect(ADDRESS)
    for _ in range(2):
        link.write(bytes(range(250)) * 40)
    assert await system.reader.readexactly(20_000) == bytes(range(250)) * 80
    system.writer.write(b"bye")
    system.writer.close()
    assert await link.read(3) == b"bye"
    with pytest.raises(LinkLost):
        await link.read(1)
    link.close()
    await until(lambda: not system.is_open)


@in_loop
async def test_a_link_closes_even_if_its_peer_never_reads(system, timing):
    timing(linger=0.01)
    link = await PairedBackend().connect(ADDRESS)
    link.write(bytes(3_000_000))
    await asyncio.sleep(0.05)
    assert link.unsent > 0
    link.close()
    await until(lambda: not system.is_open)
    with pytest.raises(LinkLost):
        await link.read(1)
    system.writer.close()


@in_loop
async def test_switching_bluetooth_off_ends_a_link(system):
    link = await PairedBackend().connect(ADDRESS)
    system.state.set(Availability.SWITCHED_OFF)
    with pytest.raises(LinkLost):
        await link.read(1)
    link.close()
    await until(lambda: not system.is_open)
    system.writer.close()
