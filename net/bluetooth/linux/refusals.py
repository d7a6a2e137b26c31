"""Says why a table on Linux turned a caller away, and sees the refusals that the kernel makes.

BlueZ tells nobody when the kernel refuses a lasting pairing. But any user may watch the adapter
complete its commands, and that refusal is a command of its own.
"""

import asyncio
import struct
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from net.bluetooth.linux import sockets

WANTS_PAIRING = (
    "It asked to be paired first. If it is your friend's, choose Pair a computer in the window, "
    "or close the table and pair the two in the system's settings."
)
OLD_PAIRING = (
    "It has lost its pairing with this computer. Remove it in the system's Bluetooth settings, "
    "and ask your friend to join again."
)

COMMAND_COMPLETE = 0x0E
REFUSE_PAIRING = 0x0434  # IO Capability Request Negative Reply
COMPLETION = struct.Struct("<4xHx6s")  # command, address backwards
LONGEST_EVENT = 260


class Refusal(NamedTuple):
    """Holds the address of a caller that was turned away, and why."""

    address: str
    reason: str

    def __str__(self) -> str:
        return f"A caller was refused. Its address is {self.address}. {self.reason}"


async def watch_kernel(adapter_number: int, on_refusal: Callable[[Refusal], None]) -> None:
    """Report each pairing that the kernel refuses. A table works without this, so it may fail."""
    loop = asyncio.get_running_loop()
    with suppress(OSError), sockets.watch_adapter(adapter_number, COMMAND_COMPLETE) as sock:
        while event := await loop.sock_recv(sock, LONGEST_EVENT):
            if len(event) == COMPLETION.size:
                command, backwards = COMPLETION.unpack(event)
                if command == REFUSE_PAIRING:
                    on_refusal(Refusal(sockets.spell_address(backwards), WANTS_PAIRING))
