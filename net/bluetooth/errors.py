"""Each way that Bluetooth can fail. The first sentence is short enough to be a status."""

import sys

from net.errors import BluetoothError, Unreachable

PERMISSION_REMEDIES = {
    "darwin": "Allow Facedown in System Settings > Privacy & Security > Bluetooth.",
    "win32": "Allow apps to use it in Settings > Privacy & security > Radios and Other devices.",
    "linux": "Join the group with `sudo usermod -aG bluetooth $USER`, then log in again.",
}


class Disabled(BluetoothError):
    advice = "Bluetooth is disabled. Unset FACEDOWN_BLUETOOTH to use it."


class NoAdapter(BluetoothError):
    advice = "No Bluetooth adapter found. Plug one in, or play over a LAN."


class NoService(BluetoothError):
    advice = "Bluetooth is not running. " + (
        "Install BlueZ, and start it with `sudo systemctl start bluetooth`."
        if sys.platform == "linux"
        else "Switch it off and on in the system's settings."
    )


class SwitchedOff(BluetoothError):
    advice = "Bluetooth is switched off. Switch it on in the system's settings, then try again."


class Blocked(BluetoothError):
    advice = (
        "Bluetooth is blocked. Switch it on in the system's settings, leave airplane mode, "
        "or run `rfkill unblock bluetooth`. Some laptops have a key or a switch for it."
    )


class NoPermission(BluetoothError):
    advice = "Bluetooth is not allowed. " + PERMISSION_REMEDIES.get(
        sys.platform, "Allow it in the system's settings."
    )


class MissingLibrary(BluetoothError):
    advice = "Bluetooth lacks a library. Install Facedown again."


class AlreadyHosting(BluetoothError):
    advice = "Bluetooth has another table. Close this computer's other table, then try again."


class NothingNearby(BluetoothError):
    advice = (
        "No Bluetooth table nearby. Ask the host to open one, move within a few metres, and scan "
        "again. If either computer runs Windows or macOS, pair the two first."
    )


class ConnectionFailed(BluetoothError, Unreachable):
    advice = "Bluetooth could not connect. Move closer to the host, then try again."


class NoAnswer(ConnectionFailed):
    advice = (
        "No answer over Bluetooth. Check the address, that the host's table is open with "
        "Bluetooth on, and that you are within a few metres."
    )


class NotPaired(ConnectionFailed):
    advice = (
        "No answer over Bluetooth. Pair the two computers in the system's settings, "
        "and move within a few metres of the host."
    )


class NoTable(ConnectionFailed):
    advice = "That computer has no table. Ask the host to open one with Bluetooth on."


class Refused(ConnectionFailed):
    advice = (
        "Bluetooth link was refused. If the two computers were ever paired, remove the pairing "
        "on both. Pair them again if either runs Windows or macOS."
    )


class AlreadyLinked(ConnectionFailed):
    advice = (
        "Already linked to that table. Bluetooth allows one link for each computer: "
        "close your other Facedown window, or wait half a minute."
    )


def unforeseen(error: Exception | str) -> BluetoothError:
    """For a failure with no remedy of its own: it passes on what the system said."""
    return BluetoothError(f"{BluetoothError.advice} ({' '.join(str(error).split())[:200]})")
