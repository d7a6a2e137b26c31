"""Connects a phone's process to its table, through the pipe to the host's process."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from game.store.log import report
from game.store.phone_store import PhoneStore
from game.table.client.guest import GuestClient
from game.table.client.local_players import owner
from game.table.client_notices import Ended, Notice
from game.table.phones import page_messages as page
from game.table.phones import pipe
from game.table.protocol import messages as m
from net.errors import LinkLost, NetError


class PhoneClient(GuestClient):
    """Is a guest whenever its phone is connected, and has the phone store its ticket.

    A message to the table waits until the phone has stored all that was saved before it. So a
    `Confirm` means what it does from any guest: the step's number and the key are out of the
    host's reach.
    """

    def __init__(
        self,
        store: PhoneStore,
        setup: pipe.Setup,
        send: Callable[[pipe.FromProcess], None],
        on_notice: Callable[[], None],
    ) -> None:
        self.ending = ""
        """Why the table is out of reach for good, once it is."""
        self.is_seat_kept = False
        """Whether the table, in saying farewell, has kept the seat."""
        self._browser = store.browser
        self._send_to_host = send
        self._on_notice = on_notice
        self._visit: pipe.PipeChannel | None = None
        self._visit_changed = asyncio.Event()
        self._held: deque[tuple[int, pipe.TableMessage]] = deque()
        """Each with the version of the storage that it waits for."""
        self._offered: deque[int] = deque()
        """The versions that the phone was sent, and has yet to store."""
        self._stored = -1
        people = [owner(store)] * setup.wants_seat
        super().__init__(store, setup.table, setup.secret, setup.name, people)
        self._browser.on_change = lambda: self._loop.call_soon_threadsafe(self._synchronise)

    def take(self, message: pipe.Visit | pipe.TableMessage | page.Stored) -> None:
        """Take a message that has come through the pipe, on any thread."""
        self._loop.call_soon_threadsafe(self._take, message)

    async def _stay_connected(self) -> m.Farewell:
        while True:
            await self._visit_changed.wait()
            self._visit_changed.clear()
            if visit := self._visit:
                with suppress(LinkLost):
                    farewell = await self._use_visit(visit)
                    self.is_seat_kept = farewell.seat_kept
                    return farewell
                if visit is self._visit:
                    raise LinkLost("The table hung up.")

    async def _use_visit(self, visit: pipe.PipeChannel) -> m.Farewell:
        try:
            return await self._use_channel(visit)
        except NetError:
            raise
        except Exception as error:
            report(error)  # What this returns names a file of the host's.
            raise NetError(page.WENT_WRONG) from error

    def _notify(self, notice: Notice) -> None:
        if isinstance(notice, Ended):
            self.ending = notice.reason
        super()._notify(notice)
        self._on_notice()

    def _take(self, message: pipe.Visit | pipe.TableMessage | page.Stored) -> None:
        match message:
            case pipe.Visit(visit):
                old, self._visit = self._visit, None
                if old:
                    old.close()
                self._held.clear()
                self._offered.clear()
                self._stored = -1
                self._visit = pipe.PipeChannel(visit, self._hold) if visit else None
                self._visit_changed.set()
            case pipe.TableMessage() if self._visit and self._visit.binding == message.visit:
                self._visit.deliver(message)
            case page.Stored() if self._offered:
                self._stored = self._offered.popleft()
                self._synchronise()

    def _hold(self, message: pipe.TableMessage) -> None:
        self._held.append((self._browser.version, message))
        self._synchronise()

    def _synchronise(self) -> None:
        """Send the phone what it lacks, and the table what no longer has to wait."""
        is_leaving = self._closing.is_set()
        is_new = self._browser.version > max((self._stored, *self._offered))
        if self._visit and is_new and (is_leaving or not self._offered):
            version, text = self._browser.encoded()
            self._offered.append(version)
            self._send_to_host(pipe.ForPage(self._visit.binding, page.KEEP + text))
        while self._held and (is_leaving or self._held[0][0] <= self._stored):
            self._send_to_host(self._held.popleft()[1])
