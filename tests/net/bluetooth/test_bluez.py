"""What the default backend makes of the daemon's answers, on a stand-in for the system's bus."""

import socket
import sys

import pytest

if sys.platform != "linux":
    pytest.skip("BlueZ is Linux's", allow_module_level=True)

from dbus_fast import Message, MessageType, Variant

from net.bluetooth import errors
from net.bluetooth.backend import SERVICE
from net.bluetooth.linux.bluez import BluezBackend
from net.bluetooth.linux.dbus import ADAPTER, DEVICE
from net.bluetooth.linux.inquiry import likely_hosts
from tests.net.tables import INFO, in_loop

ERRORS = "org.freedesktop.DBus.Error"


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
        self.add_message_handler = self.handlers.append

    async def connect(self):
        return self

    def disconnect(self):
        pass

    async def call(self, message):
        if error := self.errors.get(message.member):
            return Message(message_type=MessageType.ERROR, error_name=error, reply_serial=1)
        body = self.answer(message.member, message.body)
        return Message(message_type=MessageType.METHOD_RETURN, reply_serial=1, body=body)

    def add_device(self, address, **properties):
        device = {"Address": address, "Adapter": self.adapters[0], "Paired": False} | properties
        self.devices[f"{self.adapters[0]}/{address}"] = {DEVICE: device}

    def answer(self, member, arguments):
        properties = {name: Variant("b", on) for name, on in self.settings.items()}
        properties["Address"] = Variant("s", "AA:BB:CC:00:11:22")
        match member:
            case "GetManagedObjects":
                return [{path: {ADAPTER: properties} for path in self.adapters} | self.devices]
            case "StartDiscovery" | "StopDiscovery":
                self.is_discovering = member == "StartDiscovery"
            case "GetAll":
                return [properties]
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
    monkeypatch.setattr("net.bluetooth.linux.dbus.MessageBus", lambda **_: bus)
    monkeypatch.setattr("net.bluetooth.linux.dbus.KERNEL_ADAPTERS", tmp_path)
    monkeypatch.setattr("net.bluetooth.linux.sockets.listen", lambda: (listening, 1))
    with listening, other_end:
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


@in_loop
async def test_our_agent_refuses_every_request(bus):
    async with BluezBackend().serve(print):
        (handle,) = bus.handlers
        request = Message(path="/facedown/agent", member="RequestAuthorization", serial=1)
        assert handle(request).error_name == "org.bluez.Error.Rejected"


@in_loop
async def test_no_device_is_contacted_during_an_inquiry(bus, timing, monkeypatch):
    monkeypatch.setattr("net.bluetooth.linux.inquiry.LOOK_SECONDS", 0.01)
    timing(inquiry=0.05, radio_idle=0)
    bus.add_device("gone")
    bus.add_device("paired", Paired=True)
    bus.add_device("stranger", RSSI=-60)
    bus.add_device("table", RSSI=-60, UUIDs=[str(SERVICE)])
    called = [(address, bus.is_discovering) async for address in BluezBackend().nearby()]
    assert list(dict.fromkeys(called)) == [("table", False), ("stranger", False), ("paired", False)]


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
    headphones, phone, laptop = {"Class": 0x240404}, {"Class": 0x5A020C}, {"Class": 0x10010C}
    beacon, table = {"AddressType": "random"}, {"Class": 0x0404, "UUIDs": [str(SERVICE)]}
    assert likely_hosts([headphones, phone, beacon, laptop, table]) == [table, laptop, phone]
