"""Runs a phone's app against the clock and the pipe to the host's process."""

import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

from game.app.phone.app import PhoneApp
from game.store.log import report
from game.store.phone_store import PhoneStore
from game.table.client.phone import PhoneClient
from game.table.client_notices import Result
from game.table.phones import page_messages as page
from game.table.phones import pipe

FRAME = 1 / 30
IDLE_FRAME = 1 / 10
LONGEST_FRAME = 0.6
CLOSING_SECONDS = 5
LEFT = "You have left the table."


class PhoneLoop:
    """Owns the store, the client and the app of one phone's process."""

    def __init__(self, setup: pipe.Setup, connection: Any) -> None:
        self._connection = connection
        self._sending = threading.Lock()
        self._inputs: SimpleQueue[pipe.Visit | page.Touch | page.Drawn | None] = SimpleQueue()
        """None says that the client has a notice."""
        self._store = PhoneStore(setup.folder, setup.stored)
        self._store.settings.change(
            player_id=setup.player, name=setup.name, reduced_motion=setup.reduced_motion
        )
        self._client = PhoneClient(self._store, setup, self._send, lambda: self._inputs.put(None))
        self.app = PhoneApp(self._store, self._client)

    def run(self) -> None:
        threading.Thread(target=self._read_pipe, name="pipe", daemon=True).start()
        try:
            self._run_frames()
            goodbye = self._goodbye()
        except Exception as error:
            report(error)
            goodbye = page.Goodbye(page.WENT_WRONG)
        with suppress(TimeoutError):
            self._client.close().result(CLOSING_SECONDS)
        self._store.close()
        self._send(goodbye)

    def _run_frames(self) -> None:
        then = time.perf_counter()
        while self.app.is_open:
            self._take_inputs(then)
            now = time.perf_counter()
            self.app.step(min(now - then, LONGEST_FRAME))
            then = now

    def _take_inputs(self, last_frame: float) -> None:
        """Take what comes until the next frame is due. A landing or lifting hastens it."""
        due = last_frame + (FRAME if self.app.is_busy else IDLE_FRAME)
        with suppress(Empty):
            while True:
                message = self._inputs.get(timeout=max(0, due - time.perf_counter()))
                due = min(due, last_frame + FRAME)
                match message:
                    case pipe.Visit(visit):
                        self._show_to(visit)
                    case page.Drawn():
                        self.app.note_drawn()
                    case page.Touch(phase):
                        self.app.touch(message)
                        due = due if phase == "move" else min(due, last_frame + FRAME / 3)

    def _show_to(self, visit: bytes) -> None:
        def send(data: bytes, least: int) -> None:
            self._send(pipe.ForPage(visit, data, least))

        self.app.show_on(send if visit else None)

    def _goodbye(self) -> page.Goodbye:
        mirror = self.app.table.mirror
        if not mirror.is_closed:
            return page.Goodbye(LEFT)
        is_over = mirror.result and mirror.snapshot.phase == "over"
        result = _in_words(mirror.result) if mirror.result and is_over else ""
        return page.Goodbye(f"{self._client.ending}{result}", retry=self._client.is_seat_kept)

    def _read_pipe(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                message = pipe.read_in_process(self._connection.recv_bytes())
                if isinstance(message, pipe.Visit | pipe.TableMessage | page.Stored):
                    self._client.take(message)
                if isinstance(message, pipe.Visit | page.Touch | page.Drawn):
                    self._inputs.put(message)

    def _send(self, message: pipe.FromProcess) -> None:
        with self._sending, suppress(OSError):  # The host is gone, and this process follows it.
            self._connection.send_bytes(pipe.write(message))


def _in_words(result: Result) -> str:
    """List the places, since a table that closes takes the picture of the result with it."""
    standings = sorted(result.standings, key=lambda standing: standing.place)
    return "\n\n" + ", ".join(f"{each.place}.\N{NO-BREAK SPACE}{each.name}" for each in standings)
