"""Windows' backend on the real libraries of a Windows that has no Bluetooth, which Wine is."""

import ctypes
import sys

import pytest

if sys.platform != "win32" or not hasattr(ctypes.WinDLL("ntdll"), "wine_get_version"):
    pytest.skip("a real Windows may have a radio, which no test may use", allow_module_level=True)

from net.addresses import Address
from net.bluetooth.errors import NoAdapter, NoAnswer
from net.bluetooth.windows.backend import WinsockBackend
from net.client import look_up
from net.discovery import Finder
from net.errors import BluetoothError
from tests.net.bluetooth.fake_backend import ADDRESS
from tests.net.bluetooth.test_errors import assert_has_status_and_remedy
from tests.net.tables import hosting, in_loop


@in_loop
async def test_hosting_scanning_and_calling_fail_clearly_and_the_lan_goes_on(monkeypatch):
    monkeypatch.delenv("FACEDOWN_BLUETOOTH")
    async with hosting() as host:
        for attempt in (
            host.acceptor.open_bluetooth,
            Finder(lambda: None).start_bluetooth,
            lambda: look_up([Address("bluetooth", ADDRESS)]),
        ):
            with pytest.raises(NoAdapter):
                await attempt()
        await host.assert_lets_a_guest_in()


@pytest.mark.usefixtures("system")
@in_loop
async def test_winsocks_own_failures_are_passed_on():
    with pytest.raises(BluetoothError, match="WinError") as raised:
        await anext(WinsockBackend().nearby())
    assert_has_status_and_remedy(raised.value)
    with pytest.raises(NoAnswer):
        await WinsockBackend().info_at(ADDRESS)
