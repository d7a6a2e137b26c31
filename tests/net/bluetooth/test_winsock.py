"""Windows' backend: its structures, and what it makes of a stand-in for Winsock's answers."""

import ctypes
import subprocess
import sys

import pytest
from aio_rfcomm import errors as rfcomm_errors

from net.bluetooth import errors
from net.bluetooth.backend import SERVICE
from net.bluetooth.windows import winsock
from net.bluetooth.windows.backend import UNFINDABLE, WinsockBackend
from net.table_info import encode_info
from tests.net.bluetooth.fake_backend import ADDRESS
from tests.net.tables import INFO, in_loop
from tests.system import require

COMPILER = "x86_64-w64-mingw32-gcc"
HEADPHONES, PHONE, LAPTOP = 0x240404, 0x5A020C, 0x10010C
UNPAIRED = "00:1A:7D:DA:71:0C"
WSAENETDOWN = 10050


@pytest.mark.skipif(sys.platform != "linux", reason="the headers come with Debian's compiler")
def test_each_structure_and_constant_is_as_in_the_windows_headers():
    require(COMPILER, "gcc-mingw-w64-x86-64-win32")
    claims = []
    for name, value in vars(winsock).items():
        if isinstance(value, type) and ctypes.Structure in value.__bases__:
            claims.append(f"sizeof({name}) == {ctypes.sizeof(value)}")
            for field, kind in value._fields_:
                claims.append(f"offsetof({name}, {field}) == {getattr(value, field).offset}")
                claims.append(f"sizeof((({name} *) 0)->{field}) == {ctypes.sizeof(kind)}")
        elif name.startswith(("NS_", "LUP_", "BTHNS_", "WSA")):
            claims.append(f"{name} == {value}")
    assert "sizeof(SOCKADDR_BTH) == 30" in claims
    lines = [f"#include <{header}.h>" for header in ("stddef", "winsock2", "ws2bth")]
    lines += [f'_Static_assert({claim}, "{claim}");' for claim in claims]
    command = [COMPILER, "-fsyntax-only", "-x", "c", "-"]
    done = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


class Windows:
    """Answers as `ws2_32.dll` and `bthprops.cpl` are documented to."""

    def __init__(self):
        self.remembered, self.in_range, self.records = [], [], {}
        self.error = self.failure = self.look_ups = self.result_size = 0
        self.is_discoverable, self.may_be_discoverable = False, True

    def WSALookupServiceBeginW(self, query, flags, handle):  # noqa: N802
        query = query[0]
        assert (query.dwSize, query.dwNameSpace) == (ctypes.sizeof(query), winsock.NS_BTH)
        if flags & winsock.LUP_CONTAINERS:
            self.results = self.remembered + self.in_range * bool(flags & winsock.LUP_FLUSHCACHE)
        else:
            assert bytes(query.lpServiceClassId[0]) == SERVICE.bytes_le
            self.results = list(self.records.get(query.lpszContext, []))
        if self.failure or not self.results:
            return self._fail(self.failure or winsock.WSASERVICE_NOT_FOUND)
        self.look_ups += 1
        return 0

    def WSALookupServiceNextW(self, handle, flags, size, buffer):  # noqa: N802
        if not self.results:
            return self._fail(winsock.WSA_E_NO_MORE)
        if size[0] < self.result_size:
            size[0] = self.result_size
            return self._fail(winsock.WSAEFAULT)
        found = self.results.pop(0)
        ctypes.memmove(buffer, bytes(found), ctypes.sizeof(found))
        return 0

    def WSALookupServiceEnd(self, handle):  # noqa: N802
        self.look_ups -= 1

    def BluetoothIsDiscoverable(self, radio):  # noqa: N802
        return self.is_discoverable

    def BluetoothEnableIncomingConnections(self, radio, on):  # noqa: N802
        pass

    def BluetoothEnableDiscovery(self, radio, on):  # noqa: N802
        self.is_discoverable = on and self.may_be_discoverable

    def _fail(self, code):
        self.error = code
        return -1


def result(address, device_class=0, is_paired=False, channel=0, name=None):
    remote = winsock.SOCKADDR_BTH(btAddr=int(address.replace(":", ""), 16), port=channel)
    ends = winsock.CSADDR_INFO(RemoteAddr=winsock.SOCKET_ADDRESS(ctypes.pointer(remote)))
    return winsock.WSAQUERYSETW(
        lpszServiceInstanceName=name,
        lpServiceClassId=ctypes.pointer(winsock.GUID(device_class)),
        dwNumberOfCsAddrs=1,
        lpcsaBuffer=ctypes.pointer(ends),
        dwOutputFlags=winsock.BTHNS_RESULT_DEVICE_AUTHENTICATED * is_paired,
    )


@pytest.fixture
def windows(monkeypatch, system):
    windows = Windows()
    monkeypatch.setattr(winsock, "_library", lambda name: windows)
    monkeypatch.setattr(winsock, "_last_error", lambda: windows.error)
    yield windows
    assert windows.look_ups == 0


async def scan():
    return [address async for address in WinsockBackend().nearby()]


@pytest.mark.parametrize("result_size", [0, 3 * winsock.USUAL_RESULT_SIZE])
@in_loop
async def test_a_scan_asks_paired_computers_first_and_gadgets_never(result_size, windows):
    windows.result_size = result_size
    windows.remembered = [
        result("00:00:00:00:00:01", HEADPHONES, True),
        result(ADDRESS, LAPTOP, True),
    ]
    windows.in_range = [
        result("00:00:00:00:00:02", PHONE),
        result("00:00:00:00:00:03"),
        result(UNPAIRED, LAPTOP),
    ]
    assert await scan() == [ADDRESS, UNPAIRED, "00:00:00:00:00:03"]


@in_loop
async def test_a_scan_that_fails_passes_on_what_windows_said(windows):
    assert await scan() == []
    windows.failure = WSAENETDOWN
    with pytest.raises(errors.BluetoothError, match=str(WSAENETDOWN)):
        await scan()


@in_loop
async def test_the_newest_record_is_read_and_called_with_no_pairing(windows, system):
    windows.records[f"({UNPAIRED})"] = [
        result(UNPAIRED, channel=30, name="Facedown"),
        result(UNPAIRED, channel=29, name=encode_info(INFO).decode()),
    ]
    assert await WinsockBackend().info_at(UNPAIRED) == INFO
    with pytest.raises(errors.NoTable):
        await WinsockBackend().info_at(ADDRESS)
    system.live_channel = 29
    (await WinsockBackend().connect(UNPAIRED)).close()
    assert system.called_channels == [29]
    system.writer.close()


@pytest.mark.parametrize(
    ("address", "kind"), [(UNPAIRED, errors.NotPaired), (ADDRESS, errors.NoTable)]
)
@in_loop
async def test_a_refused_call_offers_pairing_unless_that_is_done(address, kind, windows):
    windows.records[f"({address})"] = [result(address, channel=5)]
    with pytest.raises(kind):
        await WinsockBackend().connect(address)


@in_loop
async def test_no_channel_is_guessed_since_windows_stalls_after_a_refusal(windows, system):
    system.failures = [rfcomm_errors.ServiceNotFoundError()]
    with pytest.raises(errors.NoTable):
        await WinsockBackend().connect(UNPAIRED)
    assert system.called_channels == []


@pytest.mark.parametrize("was_discoverable", [True, False])
@in_loop
async def test_a_table_is_discoverable_and_leaves_the_radio_as_it_was(was_discoverable, windows):
    windows.is_discoverable = was_discoverable
    async with WinsockBackend().serve(print) as service:
        await service.refresh(INFO)
        assert (windows.is_discoverable, service.warning) == (True, "")
    assert windows.is_discoverable is was_discoverable


@in_loop
async def test_a_table_that_cannot_be_found_stays_open_and_says_so(windows):
    windows.may_be_discoverable = False
    async with WinsockBackend().serve(print) as service:
        await service.refresh(INFO)
        assert service.warning == UNFINDABLE
