"""Joins the rig's radio with bumble, a Bluetooth stack that shares no code with Linux's.

It carries RFCOMM links to and from a TCP port on loopback, where a real `facedown` plays.
"""

import argparse
import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any

from bumble import hci, rfcomm, sdp
from bumble.core import UUID, BaseBumbleError, PhysicalTransport
from bumble.device import Connection, Device, DeviceConfiguration
from bumble.pairing import PairingConfig, PairingDelegate
from bumble.transport import open_transport

from net.bluetooth.backend import SERVICE
from tools.bluetooth_rig.machine import PATIENCE, RADIO_SOCKET

LOOPBACK = "127.0.0.1"
LAPTOP_CLASS = 0x00010C
DEAD_CHANNEL, LIVE_CHANNEL = 30, 29
FIRST_HANDLE = 0x10000
OUR_SERVICE = UUID(str(SERVICE))


async def guest(device: Device, address: str, is_second: bool) -> None:
    """Call a table, and relay to it whoever connects to the port that is printed."""
    connection = await _link(device, hci.Address(address, hci.Address.PUBLIC_DEVICE_ADDRESS))
    channel = await rfcomm.find_rfcomm_channel_with_uuid(connection, OUR_SERVICE)
    assert channel, "That computer has no table."
    if is_second:
        # btvirt asks an adapter for its capability only in its first pairing. Without that step
        # Linux counts one user of the link too few, and would drop it, so keep a spare one open.
        connection.pairing_peer_io_capability = hci.IoCapability.NO_INPUT_NO_OUTPUT
        await sdp.Client(connection).connect()
    try:
        await connection.authenticate()
        await connection.encrypt()
    except BaseBumbleError as error:
        print(f"Refused: {error}")
        with suppress(BaseBumbleError):
            await connection.disconnect()
        return
    multiplexer, one_at_a_time = await rfcomm.Client(connection).start(), asyncio.Lock()

    async def call(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        async with one_at_a_time:
            await _relay(await multiplexer.open_dlc(channel), reader, writer)

    server = await asyncio.start_server(call, LOOPBACK)
    print(f"Admitted. Port: {server.sockets[0].getsockname()[1]}")
    await server.serve_forever()


async def host(device: Device, port: int) -> None:
    """Publish as a Mac does for its second table: a dead record first, and then a live one."""
    links: asyncio.Queue[rfcomm.DLC] = asyncio.Queue()
    rfcomm.Server(device).listen(links.put_nowait, LIVE_CHANNEL)
    device.sdp_service_records = {
        handle: rfcomm.make_service_sdp_records(handle, channel, OUR_SERVICE)
        for handle, channel in enumerate((DEAD_CHANNEL, LIVE_CHANNEL), FIRST_HANDLE)
    }
    print(f"Hosting at {device.public_address.to_string(False)}")
    async with asyncio.TaskGroup() as relays:
        while True:
            link = await links.get()
            relays.create_task(_relay(link, *await asyncio.open_connection(LOOPBACK, port)))


async def _link(device: Device, peer: hci.Address) -> Connection:
    return await device.connect(peer, transport=PhysicalTransport.BR_EDR, timeout=PATIENCE)


async def _relay(
    link: rfcomm.DLC, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> None:
    link.sink = writer.write
    link.on(link.EVENT_CLOSE, writer.close)
    with suppress(ConnectionError):
        while data := await reader.read(4096):
            link.write(data)
    if link.state is rfcomm.DLC.State.CONNECTED:
        await link.drain()
        await link.disconnect()
    writer.close()


def _skip_low_energy_mask(device: Device) -> None:
    """Keep bumble from sending the one command that btvirt's classic controller rejects."""
    send = device.host.send_sync_command

    async def send_others(command: Any, *arguments: Any, **options: Any) -> Any:
        if not isinstance(command, hci.HCI_LE_Set_Event_Mask_Command):
            return await send(command, *arguments, **options)
        return None

    setattr(device.host, "send_sync_command", send_others)  # noqa: B010


@asynccontextmanager
async def _new_device(*, is_host: bool) -> AsyncIterator[Device]:
    settings = DeviceConfiguration(
        class_of_device=LAPTOP_CLASS,
        classic_enabled=True,
        classic_sc_enabled=False,
        classic_smp_enabled=False,
        le_enabled=False,
        connectable=is_host,  # or BlueZ calls a guest back, which btvirt takes for a second link
        discoverable=is_host,
    )
    async with await open_transport(f"unix:{RADIO_SOCKET}") as (source, sink):
        device = Device.from_config_with_hci(settings, source, sink)
        _skip_low_energy_mask(device)
        await device.power_on()
        yield device


async def main(options: argparse.Namespace) -> None:
    is_host = options.role == "host"
    display = PairingDelegate(PairingDelegate.DISPLAY_OUTPUT_AND_YES_NO_INPUT)
    pairing = PairingConfig(bonding=options.bonding, mitm=options.mitm, delegate=display)
    async with AsyncExitStack() as devices:
        device = await devices.enter_async_context(_new_device(is_host=is_host))
        device.pairing_config_factory = lambda _: pairing
        if options.second:
            # btvirt numbers each adapter's links in turn, and mixes up their data unless a link
            # has one number at both ends. So a table's second link must be the guest's second too.
            spare = await devices.enter_async_context(_new_device(is_host=True))
            await _link(device, spare.public_address)
        if is_host:
            await host(device, int(options.to))
        else:
            await guest(device, options.to, options.second)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("role", choices=("guest", "host"))
    parser.add_argument("to", help="a guest's table's address, or a host's table's port")
    parser.add_argument("--bonding", action="store_true", help="ask for a lasting pairing")
    parser.add_argument("--mitm", action="store_true", help="ask for a confirmed one")
    parser.add_argument("--second", action="store_true", help="the table has a guest already")
    asyncio.run(main(parser.parse_args()))
