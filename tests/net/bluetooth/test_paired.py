"""The paired backend, on aio-rfcomm's real front and a stand-in for the system beneath it."""

import asyncio

import pytest
from aio_rfcomm import Availability
from aio_rfcomm import errors as rfcomm_errors

from net.bluetooth import errors
from net.bluetooth.paired.backend import PairedBackend
from net.errors import LinkLost
from tests.net.bluetooth.fake_backend import ADDRESS
from tests.net.bluetooth.fake_system import HEADPHONES
from tests.net.tables import in_loop, until

UNPAIRED = "AA:BB:CC:77:77:77"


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


@in_loop
async def test_the_users_permission_is_waited_for(system):
    system.availability = Availability.AWAITING_PERMISSION
    checking = asyncio.create_task(PairedBackend().check())
    await until(lambda: system.openings)
    await asyncio.sleep(0.01)
    assert not checking.done()
    system.state.set(Availability.USABLE)
    await checking


@in_loop
async def test_a_scan_calls_the_last_host_and_known_hosts_and_leaves_the_rest_to_pick(system):
    (await PairedBackend().connect(UNPAIRED)).close()
    assert [address async for address in PairedBackend().nearby()] == [UNPAIRED, ADDRESS]
    assert await PairedBackend().paired_devices() == [(HEADPHONES, HEADPHONES), (ADDRESS, "Ann")]
    assert system.openings == 1
    system.writer.close()


@in_loop
async def test_a_table_behind_a_dead_first_record_is_reached(system):
    system.failures, system.live_channel = [rfcomm_errors.ServiceNotFoundError()], 28
    (await PairedBackend().connect(ADDRESS)).close()
    assert system.called_channels == [29, 28]
    system.writer.close()


@in_loop
async def test_all_tables_share_one_record_and_callers_between_them_are_hung_up_on(system):
    first, second = [], []
    async with PairedBackend().serve(first.append):
        pass
    system.ring()
    await until(lambda: hasattr(system, "reader"))
    assert await system.reader.read() == b""
    system.writer.close()
    async with PairedBackend().serve(second.append):
        system.ring()
        await until(lambda: second)
    assert (first, [link.peer for link in second], system.publications) == ([], [ADDRESS], 1)
    system.writer.close()


@in_loop
async def test_only_a_computer_that_is_not_paired_is_told_to_pair(system):
    for address, kind in ((ADDRESS, errors.NoAnswer), (UNPAIRED, errors.NotPaired)):
        system.failures = [TimeoutError()]
        with pytest.raises(kind):
            await PairedBackend().connect(address)


@pytest.mark.parametrize(
    ("error", "kind"),
    [
        (rfcomm_errors.DeviceNotFoundError(ADDRESS), errors.NoAnswer),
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
    await until(lambda: not system.open_channels)


@in_loop
async def test_a_link_closes_even_if_its_peer_never_reads(system, timing):
    timing(linger=0.01)
    link = await PairedBackend().connect(ADDRESS)
    link.write(bytes(3_000_000))
    await asyncio.sleep(0.05)
    assert link.unsent > 0
    link.close()
    await until(lambda: not system.open_channels)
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
    await until(lambda: not system.open_channels)
    system.writer.close()
