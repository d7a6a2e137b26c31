"""Defines the interface that each Bluetooth backend implements."""

from collections.abc import AsyncGenerator, Callable
from contextlib import AbstractAsyncContextManager
from typing import Protocol
from uuid import UUID

from net.addresses import Address
from net.link import Link
from net.table_info import TableInfo

SERVICE = UUID("7d1c5f0e-3b52-4c8a-9a41-face0d0c0001")


class Service(Protocol):
    """A table that guests can connect to."""

    @property
    def addresses(self) -> tuple[Address, ...]:
        """Empty if the backend can't tell this computer's address."""

    async def keep_up(self, info: TableInfo) -> None:
        """Be findable under this label. Called at once, and then every few seconds."""


class Backend(Protocol):
    """Every method raises BluetoothTrouble, and no other error, when Bluetooth fails."""

    async def check(self) -> None:
        """See that Bluetooth can be used, and change nothing."""

    def serve(self, on_link: Callable[[Link], None]) -> AbstractAsyncContextManager[Service]:
        """Take guests for the length of the block. Their links outlive it."""

    def nearby(self) -> AsyncGenerator[str, None]:
        """The addresses that may have a table, as they turn up, the likeliest first."""

    async def label_at(self, address: str) -> TableInfo | None:
        """The label in that computer's service record. None if only its greeting can tell."""

    async def connect(self, address: str) -> Link: ...
