"""Which backend to use: the one that FACEDOWN_BLUETOOTH names, or this system's own."""

import os
import sys

from net.bluetooth.errors import Disabled
from net.errors import BluetoothError

VARIABLE = "FACEDOWN_BLUETOOTH"


def backend_name() -> str:
    """Raises BluetoothTrouble if the variable turns Bluetooth off, or names no backend here."""
    usable = ("bluez", "pybluez", "paired") if sys.platform == "linux" else ("paired",)
    name = os.environ.get(VARIABLE, "").strip().lower() or usable[0]
    if name == "off":
        raise Disabled
    if name not in usable:
        raise BluetoothError(
            f"No such Bluetooth backend. On this system {VARIABLE} can be "
            f"{', '.join(usable)} or off, not {name[:40]!r}."
        )
    return name
