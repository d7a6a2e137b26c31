"""Passes messages between one phone's process, its page and the table."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress

from game.table.phones import page_messages as page
from game.table.phones import pipe
from game.table.phones.process import PhoneProcess
from net.channel import Channel
from net.errors import NetError
from net.phone.channel import PhoneChannel

AWAY_SECONDS = 120
"""The process of a phone that is away for longer ends. Another starts when it comes back."""
ELSEWHERE = page.Goodbye("This seat was opened in another tab.")
FAILED = page.Goodbye(page.WENT_WRONG)
OPENING = page.Wait("Opening the table...")


class PhoneSession:
    """Keeps one browser's process, and the phone's connection while there is one."""

    def __init__(self, setup: pipe.Setup, join_table: Callable[[Channel], bool]) -> None:
        """Start the process. `join_table` takes each visit's channel, or refuses it."""
        self.exited = asyncio.Event()
        self.has_ended = False
        self._join_table = join_table
        self._process = PhoneProcess(setup, self._take, self._note_exit)
        self._phone: PhoneChannel | None = None
        self._visit = b""
        self._table: pipe.PipeChannel | None = None
        self._listening: set[asyncio.Task[None]] = set()
        self._expiry: asyncio.TimerHandle | None = None

    @property
    def is_away(self) -> bool:
        return self._phone is None

    def attach(self, phone: PhoneChannel) -> None:
        """Begin a visit, in place of any earlier one."""
        self._end_visit(ELSEWHERE)
        self._phone, self._visit = phone, secrets.token_bytes(32)
        phone.send(page.write(OPENING))
        self._process.send(pipe.Visit(self._visit))
        task = asyncio.create_task(self._listen(phone))
        self._listening.add(task)
        task.add_done_callback(self._listening.discard)

    def end(self, goodbye: page.Goodbye = FAILED) -> None:
        self.has_ended = True
        self._end_visit(goodbye)
        self._process.kill()

    async def _listen(self, phone: PhoneChannel) -> None:
        with suppress(NetError):
            while True:
                message = page.read_input(await phone.receive())
                if phone is self._phone:
                    self._process.send(message)
        phone.cut()
        if phone is self._phone:
            self._end_visit(None)
            self._process.send(pipe.Visit())
            self._expiry = asyncio.get_running_loop().call_later(AWAY_SECONDS, self.end)

    def _end_visit(self, goodbye: page.Goodbye | None) -> None:
        if self._phone and goodbye:
            self._phone.send(page.write(goodbye))
            self._phone.close()
        if self._table:
            self._table.deliver(pipe.TableMessage(self._visit))
        if self._expiry:
            self._expiry.cancel()
        self._phone, self._visit, self._table, self._expiry = None, b"", None, None

    def _take(self, message: pipe.FromProcess) -> None:
        match message:
            case page.Goodbye():
                self.end(message)
            case pipe.ForPage(self._visit, data, least) if self._phone:
                self._phone.send(data, least)
            case pipe.TableMessage(self._visit) if phone := self._phone:
                if self._table is None:
                    # Made no sooner, since the table would not wait for a process that starts.
                    send = self._process.send
                    self._table = pipe.PipeChannel(self._visit, send, lambda: phone.silence)
                    if not self._join_table(self._table):
                        self.end(page.Goodbye("You are no longer at this table."))
                        return
                self._table.deliver(message)

    def _note_exit(self) -> None:
        self.end()
        self.exited.set()
