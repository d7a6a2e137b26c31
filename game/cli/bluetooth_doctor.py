"""Tries each step of a Bluetooth link with another computer that is doing the same.

Each side hosts a test table, which has no game and a code that both know, and calls the other's.
So both directions are tried, and each screen shows the errors of its own system.
"""

import asyncio
import platform
import random
from collections.abc import Iterator
from contextlib import aclosing, closing, contextmanager, suppress

from game.core.errors import Failure
from net.addresses import Address
from net.bluetooth.backend import Backend
from net.bluetooth.backend_choice import backend_name, chosen_backend
from net.channel import Channel
from net.client import connect, look_up
from net.errors import NetError
from net.passwords import Code
from net.server.acceptor import Acceptor
from net.table_info import TableInfo, new_table_id
from net.timing import TIMING

CODE = Code("0000")
NAME, NO_GAME = "Doctor", "doctor"
THANKS = b"thanks"


class StepFailed(Exception):
    """A step failed, and has said so."""


async def diagnose(address: str | None) -> None:
    """Print each step, and raise Failure unless both directions work."""
    print(f"System: {platform.platform()}, Python {platform.python_version()}.")
    try:
        with _step("Adapter"):
            backend = chosen_backend()
            await backend.check()
    except StepFailed:
        raise Failure("Bluetooth can't be used on this computer.") from None
    print(f"Adapter: ok. Through the {backend_name()} backend.")

    table = TrialTable()
    caller = Caller(backend, table)
    try:
        await table.open()
        print("Run `facedown doctor --bluetooth` on the other computer too. Ctrl-C stops this.")
        with suppress(TimeoutError):
            async with asyncio.timeout(TIMING.diagnosis):
                await caller.call_until_joined(address)
                if table.is_open:
                    await table.visited.wait()
    finally:
        await table.close()

    faults = ["This computer could not join the other."] * (not caller.has_joined)
    faults += ["The other computer did not join this one."] * (not table.visited.is_set())
    if faults:
        raise Failure(f"{' '.join(faults)} To report it, send what both computers printed.")
    print("Bluetooth works in both directions.")


class TrialTable:
    """Hosts the test table, and prints what happens at it."""

    def __init__(self) -> None:
        self.info = TableInfo(new_table_id(), NAME, NO_GAME, 1, 2)
        self.visited = asyncio.Event()
        self._visits: list[asyncio.Task[None]] = []
        self._warning = ""
        self._acceptor = Acceptor(
            self.info, CODE, secret_of=lambda _: None, on_guest=self._greet, on_change=self._warn
        )

    @property
    def is_open(self) -> bool:
        return self._acceptor.is_on_bluetooth

    async def open(self) -> None:
        with suppress(StepFailed), _step("Host"):
            await self._acceptor.open_bluetooth()
            where = "".join(f" at {address}" for address in self._acceptor.addresses)
            print(f"Host: ok. A test table is open{where}.")

    async def close(self) -> None:
        await self._acceptor.close()
        for visit in self._visits:
            visit.cancel()
        await asyncio.gather(*self._visits, return_exceptions=True)

    def _warn(self) -> None:
        before, self._warning = self._warning, self._acceptor.bluetooth_warning
        if self._warning not in ("", before):
            print(f"Host: trouble. {self._warning}")

    def _greet(self, channel: Channel, member: int | None) -> None:
        self._visits.append(asyncio.create_task(self._hear_out(channel)))

    async def _hear_out(self, channel: Channel) -> None:
        """Wait for the guest's message, whose arrival shows that the encrypted channel works."""
        with closing(channel), suppress(StepFailed), _step("Guest"):
            await channel.receive()
            print("Guest: ok. The other computer has joined this one.")
            self.visited.set()


class Caller:
    """Looks for the other computer's test table, and joins it."""

    def __init__(self, backend: Backend, own_table: TrialTable) -> None:
        self.has_joined = False
        self._backend = backend
        self._own_table = own_table

    async def call_until_joined(self, typed: str | None) -> None:
        while True:
            with suppress(StepFailed):
                await (self._call(typed) if typed else self._scan())
            if self.has_joined:
                return
            # A radio that is scanning is hard to find, so the two must not keep in step.
            await asyncio.sleep(TIMING.radio_idle * random.uniform(1, 3))

    async def _scan(self) -> None:
        has_heard = False
        with _step("Scan"):
            async with aclosing(self._backend.nearby()) as addresses:
                async for address in addresses:
                    has_heard = True
                    print(f"Scan: ok. {address} may be a computer.")
                    with suppress(StepFailed):
                        await self._call(address)
                        return
            if not has_heard:
                print("Scan: trouble. No computer was heard. Scanning again.")
            for device in await self._backend.paired_devices():
                print(f"  To call {device.name}: facedown doctor --bluetooth {device.address}")

    async def _call(self, address: str) -> None:
        places = [Address("bluetooth", address)]
        with _step("Record"):
            info = await self._backend.info_at(address)
        print(f"Record: ok. {_describe(info)}" if info else "Record: the link will tell.")
        if info and info.game == NO_GAME and info.table < self._own_table.info.table:
            await self._let_the_other_call_first()
        with _step("Link"):
            info = (await look_up(places)).info
        print(f"Link: ok. {_describe(info)}")
        if info.game != NO_GAME:
            print("Handshake: not tried, since that table's code is its host's own.")
            raise StepFailed
        with _step("Handshake"):
            channel = (await connect(places, CODE, table=info.table)).channel
            channel.send(THANKS)
            channel.close()
            await channel.wait_closed()
        print("Handshake: ok. This computer has joined the other.")
        self.has_joined = True

    async def _let_the_other_call_first(self) -> None:
        """Wait a while for the other's visit, since two calls that cross can both fail."""
        with suppress(TimeoutError):
            async with asyncio.timeout(TIMING.scan / 2):
                await self._own_table.visited.wait()


@contextmanager
def _step(name: str) -> Iterator[None]:
    """Print a step's failure, with each error of the system or a library that lies behind it."""
    try:
        yield
    except NetError as error:
        print(f"{name}: trouble. {error}")
        cause = error.__cause__
        while cause:
            if not isinstance(cause, NetError | asyncio.CancelledError):
                print(f"  The system said: {type(cause).__name__}: {cause}".removesuffix(": "))
            cause = cause.__cause__
        raise StepFailed from error


def _describe(info: TableInfo) -> str:
    return "It has a test table." if info.game == NO_GAME else f"It has {info.name}'s table."
