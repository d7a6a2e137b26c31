"""What the default backend makes of the daemon's answers, on a stand-in for the system's bus."""

import asyncio
import errno
import socket
import sys

import pytest

if sys.platform != "linux":
    pytest.skip("BlueZ is Linux's", allow_module_level=True)

from dbus_fast import Message, MessageType, Variant

from net.bluetooth import errors
from net.bluetooth.backend import SERVICE
from net.bluetooth.linux.backend import BluezBackend
from net.bluetooth.linux.bluez_dbus import ADAPTER, DEVICE
from net.bluetooth.linux.inquiry import likely_hosts
from net.bluetooth.linux.refusals import OLD_PAIRING, WANTS_PAIRING
from net.bluetooth.service_record import Record
from tests.net.tables import INFO, in_loop, until

ERRORS = "org.freedesktop.DBus.Error"
GUEST = "AA:BB:CC:99:99:99"
HEADPHONES, PHONE, LAPTOP = 0x240404, 0x5A020C, 0x10010C


class Bus:
    connected = True

    def __init__(self):
        self.settings = {"Powered": True, "Pairable": True, "Discoverable": False}
        self.adapters = ["/org/bluez/hci0"]
        self.errors = {}
        self.agents = 0
        self.is_discovering = False
        self.devices = {}
        self.handlers = []
        self.replies = asyncio.Queue()
        self.send = self.replies.put
        self.add_message_handler = self.handlers.append

    async def connect(self):
        return self

    def disconnect(self):
        pass

    async def call(self, message):
        if error := self.errors.get(message.member):
            return Message(message_type=MessageType.ERROR, error_name=error, reply_serial=1)
        body = self.answer(message.member, message.path, message.body)
        return Message(message_type=MessageType.METHOD_RETURN, reply_serial=1, body=body)

    def add_device(self, address, **properties):
        device = {"Address": address, "Adapter": self.adapters[0], "Paired": False} | properties
        self.devices[self.path_of(address)] = {DEVICE: device}

    def path_of(self, address):
        return f"{self.adapters[0]}/dev_{address.replace(':', '_')}"

    async def agent_agrees_to(self, question):
        device = self.path_of(GUEST)
        (handle,) = self.handlers
        handle(Message(path="/facedown/agent", member=question, body=[device], serial=1))
        return (await self.replies.get()).message_type is MessageType.METHOD_RETURN

    def answer(self, member, path, arguments):
        properties = {name: Variant("b", on) for name, on in self.settings.items()}
        properties["Address"] = Variant("s", "AA:BB:CC:00:11:22")
        match member:
            case "GetManagedObjects":
                return [{path: {ADAPTER: properties} for path in self.adapters} | self.devices]
            case "StartDiscovery" | "StopDiscovery":
                self.is_discovering = member == "StartDiscovery"
            case "GetAll":
                return [self.devices[path][DEVICE] if path in self.devices else properties]
            case "Set":
                self.settings[arguments[1]] = arguments[2].value
            case "RegisterAgent" | "UnregisterAgent":
                self.agents += 1 if member == "RegisterAgent" else -1
                self.settings["Pairable"] = True  # as the daemon does, with a desktop's agent
        return []


@pytest.fixture
def bus(monkeypatch, tmp_path):
    bus = Bus()
    listening, other_end = socket.socketpair()
    monkeypatch.setattr("net.bluetooth.linux.bluez_dbus.MessageBus", lambda **_: bus)
    monkeypatch.setattr("net.bluetooth.linux.bluez_dbus.KERNEL_ADAPTERS", tmp_path)
    monkeypatch.setattr("net.bluetooth.linux.sockets.listen", lambda: (listening, 1))
    watched, bus.kernel = socket.socketpair(type=socket.SOCK_SEQPACKET)
    watched.setblocking(False)
    monkeypatch.setattr("net.bluetooth.linux.sockets.watch_adapter", lambda *_: watched)
    with listening, other_end, watched, bus.kernel:
        yield bus


async def error_of_check():
    with pytest.raises(errors.BluetoothError) as raised:
        await BluezBackend().check()
    return type(raised.value)


@in_loop
async def test_a_daemon_with_no_adapter(bus):
    bus.adapters = []
    assert await error_of_check() is errors.NoAdapter


@in_loop
async def test_an_absent_daemon_is_blamed_only_if_there_is_an_adapter(bus, tmp_path):
    bus.errors["GetManagedObjects"] = f"{ERRORS}.NameHasNoOwner"
    assert await error_of_check() is errors.NoAdapter
    (tmp_path / "hci0").mkdir()
    assert await error_of_check() is errors.NoService


@in_loop
async def test_a_bus_that_denies_access(bus):
    bus.errors["GetManagedObjects"] = f"{ERRORS}.AccessDenied"
    assert await error_of_check() is errors.NoPermission


@pytest.mark.parametrize(
    ("state", "kind"),
    [("1", errors.SwitchedOff), ("0", errors.Blocked), ("2", errors.Blocked)],
)
@in_loop
async def test_an_adapter_that_is_off_may_be_blocked(state, kind, bus, tmp_path):
    bus.settings["Powered"] = False
    (tmp_path / "hci0/rfkill3").mkdir(parents=True)
    (tmp_path / "hci0/rfkill3/state").write_text(f"{state}\n")
    assert await error_of_check() is kind


@pytest.mark.parametrize("pairable", [True, False])
@pytest.mark.parametrize("discoverable", [True, False])
@in_loop
async def test_a_table_leaves_the_adapter_as_it_found_it(pairable, discoverable, bus):
    bus.settings |= {"Pairable": pairable, "Discoverable": discoverable}
    before = dict(bus.settings)
    async with BluezBackend().serve(print) as service:
        await service.refresh(INFO)
        assert bus.settings == {"Powered": True, "Pairable": False, "Discoverable": True}
        assert bus.agents == 1
    assert (bus.settings, bus.agents) == (before, 0)


@in_loop
async def test_a_second_table_is_refused_and_changes_nothing(bus):
    bus.errors["RegisterProfile"] = "org.bluez.Error.NotPermitted"
    before = dict(bus.settings)
    with pytest.raises(errors.AlreadyHosting):
        async with BluezBackend().serve(print) as service:
            await service.refresh(INFO)
    assert (bus.settings, bus.agents) == (before, 0)


@pytest.mark.parametrize(
    ("question", "device", "agrees", "reason"),
    [
        ("RequestConfirmation", {}, True, ""),
        ("RequestAuthorization", {"Paired": True, "Bonded": False}, True, ""),
        ("RequestPinCode", {}, False, WANTS_PAIRING),
        ("RequestConfirmation", {"Paired": True, "Bonded": True}, False, OLD_PAIRING),
        ("AuthorizeService", {"Paired": True, "Bonded": True}, True, ""),
        ("AuthorizeService", {"Paired": True, "Bonded": False}, False, ""),
        ("AuthorizeService", {"Paired": True}, False, ""),
    ],
)
@in_loop
async def test_our_agent_allows_only_throwaway_pairings_and_bonded_devices_services(
    question, device, agrees, reason, bus
):
    bus.add_device(GUEST, **device)
    async with BluezBackend().serve(print) as service:
        assert await bus.agent_agrees_to(question) is agrees
        assert service.warning.partition(f"{GUEST}. ")[2] == reason


@in_loop
async def test_our_agent_agrees_to_no_pairing_that_could_last(bus):
    bus.add_device(GUEST)
    async with BluezBackend().serve(print):
        bus.settings["Pairable"] = True
        assert not await bus.agent_agrees_to("RequestConfirmation")


@in_loop
async def test_the_host_is_told_for_a_while_whom_the_kernel_refused(bus, timing):
    async with BluezBackend().serve(print) as service:
        bus.kernel.send(bytes.fromhex("04 0e 0a 01 3404 00 999999ccbbaa"))
        bus.kernel.send(bytes.fromhex("04 0e 0a 01 2b04 00 111111ccbbaa"))  # one that it agreed to
        await until(lambda: service.warning)
        await asyncio.sleep(0.01)
        assert service.warning == f"A caller was refused. Its address is {GUEST}. {WANTS_PAIRING}"
        timing(refusal_shown=0)
        assert service.warning == ""


@in_loop
async def test_pairing_a_computer_gives_the_desktop_its_agent_back_for_a_while(bus, timing):
    async with BluezBackend().serve(print) as service:
        service.allow_pairing()
        await service.refresh(INFO)
        assert (service.is_pairing, bus.agents, bus.settings["Pairable"]) == (True, 0, True)
        timing(pairing=0)
        service.allow_pairing()
        await service.refresh(INFO)
        assert (service.is_pairing, bus.agents, bus.settings["Pairable"]) == (False, 1, False)


@in_loop
async def test_a_dead_record_is_passed_over(bus, monkeypatch):
    called, (ours, theirs) = [], socket.socketpair()

    class Guest(BluezBackend):
        async def _look_up(self, adapter, address):
            return [Record(channel, None) for channel in (28, 29, 30)]

        async def _open_connection(self, adapter, address, channel):
            called.append(channel)
            if channel != 29:
                raise OSError(errno.ECONNREFUSED, "")
            return ours

    with theirs:
        (await Guest().connect(GUEST)).close()
    assert called == [28, 29]


@in_loop
async def test_paired_computers_are_contacted_first_and_nobody_during_an_inquiry(
    bus, timing, monkeypatch
):
    monkeypatch.setattr("net.bluetooth.linux.inquiry.LOOK_SECONDS", 0.01)
    timing(inquiry=0.05, radio_idle=0)
    bus.add_device("gone")
    bus.add_device("paired", Paired=True)
    bus.add_device("friend", Paired=True, Class=LAPTOP)
    bus.add_device("headphones", Paired=True, RSSI=-60, Class=HEADPHONES)
    bus.add_device("stranger", RSSI=-60)
    bus.add_device("table", RSSI=-60, UUIDs=[str(SERVICE)])
    called = [(address, bus.is_discovering) async for address in BluezBackend().nearby()]
    assert list(dict.fromkeys(called)) == [
        (name, False) for name in ("friend", "table", "stranger", "paired")
    ]


@pytest.mark.parametrize("call", [BluezBackend.info_at, BluezBackend.connect])
@in_loop
async def test_our_agent_is_in_place_before_any_radio_link_is_made(call, bus, monkeypatch):
    agents_at_connecting = []

    async def connect_socket(*_):
        agents_at_connecting.append(bus.agents)
        raise TimeoutError

    monkeypatch.setattr("net.bluetooth.linux.sockets.connect_socket", connect_socket)
    with pytest.raises(errors.NoAnswer):
        await call(BluezBackend(), "AA:BB:CC:99:99:99")
    assert (agents_at_connecting, bus.agents, bus.settings["Pairable"]) == ([1], 0, True)


def test_computers_are_contacted_first_and_gadgets_never():
    headphones, phone, laptop = {"Class": HEADPHONES}, {"Class": PHONE}, {"Class": LAPTOP}
    beacon, table = {"AddressType": "random"}, {"Class": 0x0404, "UUIDs": [str(SERVICE)]}
    assert likely_hosts([headphones, phone, beacon, laptop, table]) == [table, laptop]
