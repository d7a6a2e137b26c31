"""Tells players when two computers must be paired, and how."""

from net.bluetooth.backend_choice import backend_name
from net.errors import BluetoothError

STEPS = (
    "1. Open the Bluetooth settings on both computers.",
    "2. On one, add the other as a new device.",
    "3. Confirm on both that the numbers match.",
    "4. Join the table again.",
)
# A table on Linux turns pairing off for as long as it is open.
LINUX_HOST = "If the host runs Linux and has a table open, they first choose Pair a computer."
SELDOM_NEEDED = "Pair the two computers only if the other is a Mac, or if a call fails."


def needs_pairing() -> bool:
    """Tell whether this computer reaches only those that it is paired with."""
    try:
        return backend_name() == "paired"
    except BluetoothError:
        return False


def pairing_advice() -> tuple[str, ...]:
    """Return the lines that tell this computer's owner what to do about pairing."""
    if needs_pairing():
        return ("Pair the two computers once.", LINUX_HOST, *STEPS)
    return (SELDOM_NEEDED,)
