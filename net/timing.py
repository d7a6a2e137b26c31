"""Defines every wait on the network, in seconds.

Each is read as it is used, so a test can shorten it.
"""

from dataclasses import dataclass


@dataclass(slots=True)
class Timing:
    """Holds the length of each wait, in seconds."""

    heartbeat: float = 1.0  # between signs of life on an idle channel
    silence: float = 8.0  # without one, until the link counts as dead
    linger: float = 2.0  # for last words to arrive after a close

    connect: float = 5.0  # for an address to answer
    stagger: float = 0.25  # head start of each address over the next
    handshake: float = 10.0  # from connecting to the guest's proof
    handshake_gap: float = 0.025  # between key exchanges, each of which costs the host some 8 ms
    guess_delay: float = 2.0  # between checks of the code, once the free guesses are spent
    guess_wait: float = 15.0  # for a guess to get its turn

    retry_pause: float = 0.5  # between attempts to return to a table
    search_after: float = 2.0  # of failed attempts, until discovery joins in

    browse_interval: float = 1.25  # between queries for the tables nearby
    absence: float = 8.0  # without an answer, until a table leaves the list
    interface_check: float = 2.0  # between looks at this computer's addresses

    inquiry: float = 12.0  # of listening for Bluetooth devices in range
    scan: float = 60.0  # for that, and for asking each of them for a table
    radio_idle: float = 3.0  # for the kernel to drop a radio link that nothing uses
    bluetooth_connect: float = 20.0  # for a computer to show its record, and again to link
    patient_connect: float = 45.0  # for a link on Windows, where good ones have taken four tries
    pairing: float = 60.0  # for which a host on Linux gives the desktop its pairing agent back
    refusal_shown: float = 120.0  # for which a host is told of a caller that it refused
    diagnosis: float = 180.0  # for the other computer to take part in `doctor --bluetooth`
    adapter_check: float = 2.0  # between looks at a host's adapter
    daemon: float = 15.0  # for BlueZ to answer
    permission: float = 30.0  # for the user to answer macOS's question about Bluetooth


TIMING = Timing()
