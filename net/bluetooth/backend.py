"""Defines the interface that each Bluetooth backend implements."""

from collections.abc import AsyncGenerator, Callable
from contextlib import AbstractAsyncContextManager
from typing import NamedTuple, Protocol
from uuid import UUID

from net.addresses import Address
from net.link import Link
from net.table_info import TableInfo

SERVICE = UUID("7d1c5f0e-3b52-4c8a-9a41-face0d0c0001")


class PairedDevice(NamedTuple):
    """Holds a paired device's address, and its name, which is safe to show."""

    address: str
    name: str


class Service(Protocol):
    """Represents a table that guests can connect to over Bluetooth."""

    @property
    def addresses(self) -> tuple[Address, ...]:
        """The table's addresses, or none if the backend can't tell this computer's."""

    @property
    def warning(self) -> str:
        """What the host should know although the table is open, such as a refused caller."""

    @property
    def is_pairing(self) -> bool:
        """Whether `allow_pairing` is in effect."""

    def allow_pairing(self) -> None:
        """Let the system pair with other computers for a while, if hosting keeps it from that."""

    async def refresh(self, info: TableInfo) -> None:
        """Keep the table findable under this info.

        It is called at once, and then every few seconds.
        """


class Backend(Protocol):
    """Hosts, scans and connects on one kind of system.

    Every method raises BluetoothError, and no other error, when Bluetooth fails.
    """

    async def check(self) -> None:
        """See that Bluetooth can be used, and change nothing."""

    def serve(self, on_link: Callable[[Link], None]) -> AbstractAsyncContextManager[Service]:
        """Accept guests for the length of the block. Their links outlive it."""

    def nearby(self) -> AsyncGenerator[str, None]:
        """Yield the addresses that may have a table, as they turn up, the likeliest first."""

    async def paired_devices(self) -> list[PairedDevice]:
        """List the devices that a player may pick to call, where a scan can pass a table over."""

    async def info_at(self, address: str) -> TableInfo | None:
        """Return the info in that computer's service record, or None if only a greeting tells."""

    async def connect(self, address: str) -> Link: ...
