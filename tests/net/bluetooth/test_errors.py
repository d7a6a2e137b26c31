"""The choice of a backend, and what a player is told when Bluetooth fails."""

import errno
import subprocess
import sys

import pytest

from net.addresses import Address
from net.bluetooth import errors
from net.bluetooth.backend_choice import backend_name, chosen_backend
from net.bluetooth.linux.sockets import L2CAP, RFCOMM, explained, pack_address
from net.bluetooth.pairing_help import STEPS, pairing_advice
from net.client import look_up
from net.discovery import Finder
from net.errors import BluetoothError
from tests.net.tables import Host, in_loop

KINDS = [
    kind
    for kind in vars(errors).values()
    if isinstance(kind, type) and issubclass(kind, BluetoothError)
]

BACKEND_MODULES = {
    "bluez": "net.bluetooth.linux.backend",
    "pybluez": "net.bluetooth.linux.pybluez",
    "paired": "net.bluetooth.paired.backend",
}


def assert_has_status_and_remedy(error):
    status, _, remedy = str(error).partition(". ")
    assert len(f"{status}.") <= 30
    assert remedy


@pytest.mark.parametrize("kind", KINDS)
def test_an_error_has_a_short_status_and_then_a_remedy(kind):
    assert_has_status_and_remedy(kind())


def test_no_two_errors_read_alike():
    assert len({str(kind()) for kind in KINDS}) == len(KINDS)


@pytest.mark.parametrize(
    ("system", "value", "name", "pairs"),
    [
        ("linux", "", "bluez", False),
        ("linux", " PyBluez ", "pybluez", False),
        ("linux", "paired", "paired", True),
        ("win32", "", "winsock", False),
        ("darwin", "", "paired", True),
    ],
)
def test_the_backend_and_its_pairing_steps(system, value, name, pairs, monkeypatch):
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setenv("FACEDOWN_BLUETOOTH", value)
    assert backend_name() == name
    assert (pairing_advice()[-len(STEPS) :] == STEPS) is pairs
    assert pairs or "if the other is a Mac" in pairing_advice()[0]


@pytest.mark.parametrize(
    ("system", "value", "valid"),
    [
        ("linux", "blues", "bluez, pybluez, paired or off"),
        ("win32", "bluez", "be winsock, paired or off"),
    ],
)
def test_an_unknown_backend_is_named_beside_the_valid_ones(system, value, valid, monkeypatch):
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setenv("FACEDOWN_BLUETOOTH", value)
    with pytest.raises(BluetoothError, match=f"{valid}, not '{value}'") as raised:
        backend_name()
    assert_has_status_and_remedy(raised.value)
    assert not set(STEPS) & set(pairing_advice())


@pytest.mark.parametrize(
    ("backend", "library", "remedy"),
    [("pybluez", "bluetooth", "python3-bluez"), ("paired", "aio_rfcomm", "pip install aio-rfcomm")],
)
def test_a_missing_library_is_named(backend, library, remedy, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setenv("FACEDOWN_BLUETOOTH", backend)
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, BACKEND_MODULES[backend], raising=False)
    with pytest.raises(errors.MissingLibrary, match=remedy) as raised:
        chosen_backend()
    assert_has_status_and_remedy(raised.value)


@in_loop
async def test_with_bluetooth_disabled_the_lan_goes_on():
    host, finder = Host(), Finder(lambda: None)
    await host.acceptor.open_lan(0)
    address = Address("bluetooth", "AA:BB:CC:00:11:22")
    for attempt in (host.acceptor.open_bluetooth(), finder.start_bluetooth(), look_up([address])):
        with pytest.raises(errors.Disabled):
            await attempt
    assert not finder.scanning
    await host.assert_lets_a_guest_in()
    await host.acceptor.close()


@pytest.mark.parametrize(
    ("error", "connecting", "kind"),
    [
        (OSError(errno.EAFNOSUPPORT, ""), False, errors.NoAdapter),
        (OSError(errno.EHOSTUNREACH, ""), True, errors.SwitchedOff),
        (OSError(errno.EHOSTDOWN, ""), True, errors.NoAnswer),
        (TimeoutError(), True, errors.NoAnswer),
        (OSError(errno.ECONNREFUSED, ""), True, errors.NoTable),
        (OSError(errno.EACCES, ""), True, errors.Refused),
        (OSError(errno.EACCES, ""), False, errors.NoPermission),
        (OSError(errno.EBUSY, ""), True, errors.AlreadyLinked),
        (OSError(errno.ECONNRESET, ""), True, errors.ConnectionFailed),
        (OSError(errno.EMFILE, "Too many open files"), False, BluetoothError),
    ],
)
def test_the_kernels_errors_become_errors(error, connecting, kind):
    with pytest.raises(BluetoothError) as raised, explained(connecting=connecting):
        raise error
    assert type(raised.value) is kind


def test_socket_addresses_are_laid_out_as_the_kernel_reads_them():
    assert pack_address(RFCOMM, "01:02:03:04:05:06", 9).hex() == "1f00060504030201" + "0900"
    assert pack_address(L2CAP, "01:02:03:04:05:06", 1).hex() == "1f000100060504030201" + "00" * 4


def test_the_pairing_steps_load_no_library():
    libraries = "{'aio_rfcomm', 'cryptography', 'dbus_fast', 'zeroconf'}"
    script = f"import sys, net.bluetooth.pairing_help; print({libraries} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
