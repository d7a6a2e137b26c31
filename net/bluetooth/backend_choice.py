"""Chooses and loads a backend: the one that FACEDOWN_BLUETOOTH names, or this system's own."""

import os
import sys

from net.bluetooth.backend import Backend
from net.bluetooth.errors import Disabled, MissingLibrary
from net.errors import BluetoothError

VARIABLE = "FACEDOWN_BLUETOOTH"

BACKENDS = {"linux": ("bluez", "pybluez", "paired"), "win32": ("winsock", "paired")}
"""What each system can use, with its default first. Any other system has `paired` alone."""

REMEDIES = {
    "aio_rfcomm": "Install it with `pip install aio-rfcomm==1.1.0`.",
    "bluetooth": f"Install PyBluez (Debian's python3-bluez), or unset {VARIABLE}.",
    "dbus_fast": "Install it with `pip install dbus-fast`.",
}


def backend_name() -> str:
    """Return the name of the backend to use.

    Raises BluetoothError if the variable turns Bluetooth off, or names no backend here.
    """
    usable = BACKENDS.get(sys.platform, ("paired",))
    name = os.environ.get(VARIABLE, "").strip().lower() or usable[0]
    if name == "off":
        raise Disabled
    if name not in usable:
        raise BluetoothError(
            f"No such Bluetooth backend. On this system {VARIABLE} can be "
            f"{', '.join(usable)} or off, not {name[:40]!r}."
        )
    return name


def chosen_backend() -> Backend:
    name = backend_name()
    try:
        return _load(name)
    except ImportError as error:
        library = (error.name or "").partition(".")[0]
        if library not in REMEDIES:
            raise MissingLibrary(f"{MissingLibrary.advice} ({error})") from error
        raise MissingLibrary(f"Bluetooth lacks a library. {REMEDIES[library]}") from error


def _load(name: str) -> Backend:
    # Each needs libraries that the others' systems lack.
    if name == "paired":
        from net.bluetooth.paired.backend import PairedBackend

        return PairedBackend()
    if name == "winsock":
        from net.bluetooth.windows.backend import WinsockBackend

        return WinsockBackend()
    if name == "pybluez":
        from net.bluetooth.linux.pybluez import PyBluezBackend

        return PyBluezBackend()
    from net.bluetooth.linux.backend import BluezBackend

    return BluezBackend()
