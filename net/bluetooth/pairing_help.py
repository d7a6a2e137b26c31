"""Lists what players must do once, where Facedown can reach only the computers that are paired."""

from net.bluetooth.backend_choice import backend_name
from net.errors import BluetoothError

# A table on Linux turns pairing off for as long as it is open, hence the order.
STEPS = (
    "1. Before anyone hosts, open the Bluetooth settings on both computers.",
    "2. On one, add the other as a new device.",
    "3. Confirm on both that the numbers match.",
    "4. Host on one, and join from the other.",
)


def pairing_steps() -> tuple[str, ...]:
    """Return the steps of pairing, or none where no pairing is needed."""
    try:
        return STEPS if backend_name() == "paired" else ()
    except BluetoothError:
        return ()
