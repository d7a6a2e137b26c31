"""Calls Windows' own Bluetooth functions: those that scan, read records and make a radio findable.

Names in capitals and camel case are those of `winsock2.h` and `ws2bth.h`. Every call blocks, and
raises OSError. The types have fixed widths, so the layouts are the same on any 64-bit system.
"""

import ctypes
import socket  # noqa: F401  (importing it starts Winsock)
import sys
from collections.abc import Iterator
from ctypes import POINTER, Structure, c_int32, c_uint8, c_uint16, c_uint32, c_uint64, c_void_p
from functools import cache
from typing import Any, NamedTuple
from uuid import UUID

from net.bluetooth.service_record import Record, info_in, newest_first

NS_BTH = 16
LUP_CONTAINERS = 0x0002
LUP_RETURN_NAME = 0x0010
LUP_RETURN_TYPE = 0x0020
LUP_RETURN_ADDR = 0x0100
LUP_FLUSHCACHE = 0x1000
BTHNS_RESULT_DEVICE_AUTHENTICATED = 0x40000
WSAEFAULT = 10014
WSAENOMORE = 10102
WSASERVICE_NOT_FOUND = 10108
WSA_E_NO_MORE = 10110

USUAL_RESULT_SIZE = 2048


class GUID(Structure):
    _fields_ = (
        ("Data1", c_uint32),
        ("Data2", c_uint16),
        ("Data3", c_uint16),
        ("Data4", c_uint8 * 8),
    )


class SOCKADDR_BTH(Structure):  # noqa: N801
    _layout_ = "ms"
    _pack_ = 1
    _fields_ = (
        ("addressFamily", c_uint16),
        ("btAddr", c_uint64),
        ("serviceClassId", GUID),
        ("port", c_uint32),
    )


class SOCKET_ADDRESS(Structure):  # noqa: N801
    _fields_ = (("lpSockaddr", POINTER(SOCKADDR_BTH)), ("iSockaddrLength", c_int32))


class CSADDR_INFO(Structure):  # noqa: N801
    _fields_ = (
        ("LocalAddr", SOCKET_ADDRESS),
        ("RemoteAddr", SOCKET_ADDRESS),
        ("iSocketType", c_int32),
        ("iProtocol", c_int32),
    )


class WSAQUERYSETW(Structure):
    _fields_ = (
        ("dwSize", c_uint32),
        ("lpszServiceInstanceName", ctypes.c_wchar_p),
        ("lpServiceClassId", POINTER(GUID)),
        ("lpVersion", c_void_p),
        ("lpszComment", ctypes.c_wchar_p),
        ("dwNameSpace", c_uint32),
        ("lpNSProviderId", POINTER(GUID)),
        ("lpszContext", ctypes.c_wchar_p),
        ("dwNumberOfProtocols", c_uint32),
        ("lpafpProtocols", c_void_p),
        ("lpszQueryString", ctypes.c_wchar_p),
        ("dwNumberOfCsAddrs", c_uint32),
        ("lpcsaBuffer", POINTER(CSADDR_INFO)),
        ("dwOutputFlags", c_uint32),
        ("lpBlob", c_void_p),
    )


class Device(NamedTuple):
    """Holds what Windows knows of another device."""

    address: str
    device_class: int
    is_paired: bool


def devices(*, inquire: bool) -> list[Device]:
    """List the devices that Windows remembers. An inquiry adds those in range, in some 10 s."""
    flags = LUP_CONTAINERS | LUP_RETURN_TYPE | LUP_RETURN_ADDR | LUP_FLUSHCACHE * inquire
    return [
        Device(
            remote.btAddr.to_bytes(8)[2:].hex(":").upper(),
            result.lpServiceClassId[0].Data1 if result.lpServiceClassId else 0,
            bool(result.dwOutputFlags & BTHNS_RESULT_DEVICE_AUTHENTICATED),
        )
        for result, remote in _look_up(WSAQUERYSETW(), flags)
    ]


def records(address: str, service: UUID) -> list[Record]:
    """Ask a computer for its records of a service. There are none if it is out of range."""
    query = WSAQUERYSETW(
        lpServiceClassId=ctypes.pointer(GUID.from_buffer_copy(service.bytes_le)),
        lpszContext=f"({address})",
    )
    found = _look_up(query, LUP_RETURN_NAME | LUP_RETURN_ADDR | LUP_FLUSHCACHE)
    return newest_first(
        Record(
            remote.port, info_in((result.lpszServiceInstanceName or "").encode(errors="replace"))
        )
        for result, remote in found
    )


def is_discoverable() -> bool:
    return bool(_library("bthprops.cpl").BluetoothIsDiscoverable(None))


def set_discoverable(on: bool) -> None:
    """Ask Windows to switch that. It switches it back by itself when the process ends."""
    radios = _library("bthprops.cpl")
    if on:  # a radio that takes no connections can't be discoverable
        radios.BluetoothEnableIncomingConnections(None, True)
    radios.BluetoothEnableDiscovery(None, on)


def _look_up(query: WSAQUERYSETW, flags: int) -> Iterator[tuple[WSAQUERYSETW, SOCKADDR_BTH]]:
    """Yield each result that has an address, with that address. It is valid until the next."""
    winsock, handle = _library("ws2_32"), c_void_p()
    query.dwSize, query.dwNameSpace = ctypes.sizeof(query), NS_BTH
    if winsock.WSALookupServiceBeginW(ctypes.pointer(query), flags, ctypes.pointer(handle)):
        _raise_unless_empty(_last_error())
        return
    try:
        size = c_uint32(USUAL_RESULT_SIZE)
        while True:
            buffer = ctypes.create_string_buffer(max(size.value, USUAL_RESULT_SIZE))
            size.value = len(buffer)
            if not winsock.WSALookupServiceNextW(handle, flags, ctypes.pointer(size), buffer):
                result = WSAQUERYSETW.from_buffer(buffer)
                if remote := _remote_address(result):
                    yield result, remote
            elif (code := _last_error()) != WSAEFAULT or size.value <= len(buffer):
                _raise_unless_empty(code)
                return
    finally:
        winsock.WSALookupServiceEnd(handle)


def _remote_address(result: WSAQUERYSETW) -> SOCKADDR_BTH | None:
    """Return a result's address. Microsoft's samples read RemoteAddr, and its pages LocalAddr."""
    if not (result.dwNumberOfCsAddrs and result.lpcsaBuffer):
        return None
    ends = result.lpcsaBuffer[0]
    address = ends.RemoteAddr.lpSockaddr or ends.LocalAddr.lpSockaddr
    return address[0] if address else None


def _raise_unless_empty(code: int) -> None:
    if code in (WSA_E_NO_MORE, WSAENOMORE, WSASERVICE_NOT_FOUND):
        return
    if sys.platform == "win32":
        raise ctypes.WinError(code)
    raise OSError(code, "Winsock failed")


def _last_error() -> int:
    if sys.platform == "win32":
        return ctypes.get_last_error()
    return ctypes.get_errno()


@cache
def _library(name: str) -> Any:
    if sys.platform == "win32":
        return ctypes.WinDLL(name, use_last_error=True)
    raise OSError(f"Only Windows has {name}.")
