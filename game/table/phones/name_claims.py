"""Holds the phones that wait for the host to give them a name back."""

import asyncio
from collections.abc import Callable

from game.table.errors import RequestRefused
from game.table.phones import page_messages as page
from net.errors import LinkLost
from net.phone.channel import PhoneChannel

MOST_WAITING = 8
WAITING_SECONDS = 120


class NameClaims:
    """Asks the host about each name that is claimed. `on_change` says that `names` has changed."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._answers: dict[str, asyncio.Future[bool]] = {}

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self._answers)

    def answer(self, name: str, agrees: bool) -> None:
        if (answer := self._answers.get(name)) and not answer.done():
            answer.set_result(agrees)

    async def ask(self, phone: PhoneChannel, name: str) -> None:
        """Wait for the host to agree. Raises `RequestRefused`, or `LinkLost` if the phone goes."""
        if name in self._answers or len(self._answers) >= MOST_WAITING:
            raise RequestRefused("The host is being asked by another phone. Try again in a moment.")
        answer = self._answers[name] = asyncio.get_running_loop().create_future()
        leaving = asyncio.create_task(phone.receive())
        leaving.add_done_callback(lambda task: task.cancelled() or task.exception())
        try:
            phone.send(page.write(page.Wait(f"Ask the host to confirm that you are {name}.", True)))
            self._on_change()
            either: set[asyncio.Future[bool] | asyncio.Task[bytes]] = {answer, leaving}
            await asyncio.wait(either, timeout=WAITING_SECONDS, return_when="FIRST_COMPLETED")
            if leaving.done():
                raise LinkLost
        finally:
            leaving.cancel()
            del self._answers[name]
            self._on_change()
        await asyncio.wait([leaving])
        if not (answer.done() and answer.result()):
            raise RequestRefused(f"The host did not confirm that you are {name}.")
