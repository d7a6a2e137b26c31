"""Defines each way that Bluetooth can fail. The first sentence is short enough to be a status."""

import sys

from net.errors import BluetoothError, Unreachable

PERMISSION_REMEDIES = {
    "darwin": "Allow Facedown in System Settings > Privacy & Security > Bluetooth.",
    "win32": "Allow apps to use it in Settings > Privacy & security > Radios and Other devices.",
    "linux": "Join the group with `sudo usermod -aG bluetooth $USER`, then log in again.",
}


class Disabled(BluetoothError):
    """FACEDOWN_BLUETOOTH turns Bluetooth off."""

    advice = "Bluetooth is disabled. Unset FACEDOWN_BLUETOOTH to use it."


class NoAdapter(BluetoothError):
    """This computer has no Bluetooth adapter."""

    advice = "No Bluetooth adapter found. Plug one in, or play over a LAN."


class NoService(BluetoothError):
    """The system's Bluetooth service is not running."""

    advice = "Bluetooth is not running. " + (
        "Install BlueZ, and start it with `sudo systemctl start bluetooth`."
        if sys.platform == "linux"
        else "Switch it off and on in the system's settings."
    )


class SwitchedOff(BluetoothError):
    """The adapter is switched off."""

    advice = "Bluetooth is switched off. Switch it on in the system's settings, then try again."


class Blocked(BluetoothError):
    """Airplane mode, rfkill or a switch blocks the adapter."""

    advice = (
        "Bluetooth is blocked. Switch it on in the system's settings, leave airplane mode, "
        "or run `rfkill unblock bluetooth`. Some laptops have a key or a switch for it."
    )


class NoPermission(BluetoothError):
    """The system does not let this user or app use Bluetooth."""

    advice = "Bluetooth is not allowed. " + PERMISSION_REMEDIES.get(
        sys.platform, "Allow it in the system's settings."
    )


class MissingLibrary(BluetoothError):
    """A library that the backend needs is not installed."""

    advice = "Bluetooth lacks a library. Install Facedown again."


class AlreadyHosting(BluetoothError):
    """Another table on this computer already uses Bluetooth."""

    advice = "Bluetooth has another table. Close this computer's other table, then try again."


class NothingNearby(BluetoothError):
    """A scan ended without finding a table."""

    advice = (
        "No Bluetooth table nearby. Ask the host to open one, move within a few metres, and scan "
        "again. If either computer is a Mac, pair the two first."
    )


class ConnectionFailed(BluetoothError, Unreachable):
    """A link to another computer could not be made."""

    advice = "Bluetooth could not connect. Move closer to the host, then try again."


class NoAnswer(ConnectionFailed):
    """The other computer did not answer."""

    advice = (
        "No answer over Bluetooth. Check the address, that the host's table is open with "
        "Bluetooth on, and that you are within a few metres."
    )


class NotPaired(ConnectionFailed):
    """A call failed, perhaps because the two computers are not paired."""

    advice = (
        "The Bluetooth call failed. Move within a few metres of the host. If it fails again, pair "
        "the two computers: open the Bluetooth settings on both, add one from the other, and "
        "confirm that the numbers match. A host on Linux first chooses Pair a computer."
    )


class NoTable(ConnectionFailed):
    """The other computer answered, but has no table."""

    advice = "That computer has no table. Ask the host to open one with Bluetooth on."


class Refused(ConnectionFailed):
    """The other computer refused the link, as it does when an old pairing no longer matches."""

    advice = (
        "Bluetooth link was refused. If the two computers were ever paired, remove the pairing "
        "on both. If it fails again, or either is a Mac, pair them."
    )


class AlreadyLinked(ConnectionFailed):
    """This computer already has a link to that table."""

    advice = (
        "Already linked to that table. Bluetooth allows one link for each computer: "
        "close your other Facedown window, or wait half a minute."
    )


def unforeseen(error: Exception | str) -> BluetoothError:
    """Make the error for a failure with no remedy of its own. It passes on what the system said."""
    return BluetoothError(f"{BluetoothError.advice} ({' '.join(str(error).split())[:200]})")
