"""Reads typed lines without blocking, so that the table's notices are handled meanwhile."""

import sys
import threading
from queue import Empty, SimpleQueue

LINE_LIMIT = 10_000


class StdinReader:
    """Reads standard input one line at a time, on a background thread."""

    def __init__(self) -> None:
        self.ended = False
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._reading = False
        self._held: str | None = None

    @property
    def interactive(self) -> bool:
        return sys.stdin is not None and sys.stdin.isatty()

    def put_back(self, line: str) -> None:
        self._held = line

    def poll(self, timeout: float | None = 0) -> str | None:
        """Return the next line, or None if there is none yet or the input has `ended`."""
        if self._held is not None:
            held, self._held = self._held, None
            return held
        if self.ended:
            return None
        if not self._reading:
            self._reading = True
            threading.Thread(target=self._read, daemon=True).start()
        try:
            line = self._lines.get(timeout != 0, timeout)
        except Empty:
            return None
        self._reading, self.ended = False, not line
        encoding = sys.stdin.encoding if sys.stdin else "utf-8"
        return line.decode(encoding, "replace").strip().lstrip("\ufeff") if line else None

    def wait(self, prompt: str) -> str | None:
        print(prompt, end="", flush=True)
        return self.poll(timeout=None)

    def _read(self) -> None:
        # Unbuffered: a thread that holds the buffer's lock at exit would abort Python.
        try:
            self._lines.put(sys.stdin.buffer.raw.readline(LINE_LIMIT))  # type: ignore[union-attr]
        except (AttributeError, OSError, ValueError):
            self._lines.put(b"")
