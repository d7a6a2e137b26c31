"""Runs a program for a check, and fails if it goes wrong or hangs."""

import codecs
import os
import re
import subprocess
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from queue import Empty, SimpleQueue

SILENCE_LIMIT = 600
"""The seconds for which a program may neither print nor end. A build is quiet for minutes."""
LAST_OUTPUT_SECONDS = 10
"""How long to read on after the program's end, since an orphan may keep its output open."""
LINES_SHOWN = 40


class CheckFailed(Exception):
    """Says what a check could not do, or what it found wrong."""


class Command:
    """Starts a program with `typed` as its input, and gathers all that it prints."""

    def __init__(
        self,
        words: Sequence[str | Path],
        folder: Path | None = None,
        environment: Mapping[str, str] | None = None,
        typed: str = "",
    ) -> None:
        self._title = " ".join(map(str, words))
        self._output = ""
        self._pieces: SimpleQueue[str | None] = SimpleQueue()
        self._process = subprocess.Popen(
            words,
            cwd=folder,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        assert self._process.stdin
        with self._process.stdin as keyboard:
            keyboard.write(typed.encode())
        threading.Thread(target=self._watch, daemon=True).start()

    def expect(self, pattern: str) -> re.Match[str]:
        """Wait until the program has printed this."""
        while not (found := re.search(pattern, self._output)):
            if self._next_piece(SILENCE_LIMIT) is None:
                raise self._failure(f"ended without printing {pattern!r}")
        return found

    def finish(self, echo: bool = False, silence_limit: float = SILENCE_LIMIT) -> str:
        """Wait for the program to succeed, and return its output."""
        while (piece := self._next_piece(silence_limit)) is not None:
            if echo:
                print(piece, end="", flush=True)
        if status := self._process.returncode:
            raise self._failure(f"ended with status {status}", with_output=not echo)
        return self._output

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def _next_piece(self, silence_limit: float) -> str | None:
        try:
            piece = self._pieces.get(timeout=silence_limit)
        except Empty:
            self.kill()
            raise self._failure(f"hung: nothing happened for {silence_limit} s") from None
        self._output += piece or ""
        return piece

    def _watch(self) -> None:
        reader = threading.Thread(target=self._read, daemon=True)
        reader.start()
        self._process.wait()
        reader.join(LAST_OUTPUT_SECONDS)
        self._pieces.put(None)

    def _read(self) -> None:
        assert self._process.stdout
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        with self._process.stdout as output:
            while data := os.read(output.fileno(), 1 << 16):
                self._pieces.put(decoder.decode(data).replace("\r", ""))

    def _failure(self, what: str, with_output: bool = True) -> CheckFailed:
        last_lines = self._output.splitlines()[-LINES_SHOWN:] if with_output else []
        return CheckFailed("\n".join([f"{self._title} {what}", *last_lines]))
