"""Runs the `facedown` command: in this process where that will do, and else in one of its own."""

import os
import re
import subprocess
import sys
import threading
from queue import Empty, SimpleQueue
from typing import NamedTuple

import pytest

PATIENCE = 90
FACEDOWN = [sys.executable, "-m", "game"]
SHORT_DUEL = "rainet -o quiet_limit=2"


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


class Process:
    def __init__(self, command, home, folder, prefix, at_terminal):
        if at_terminal and not hasattr(os, "openpty"):
            pytest.skip("It needs a pseudo-terminal.")
        keyboard, stdin = os.openpty() if at_terminal else os.pipe()[::-1]
        self._keyboard = os.fdopen(keyboard, "w", encoding="utf-8")
        self.shown = ""
        self._lines = SimpleQueue()
        self._process = subprocess.Popen(
            [*prefix, *FACEDOWN, *command.split()],
            env={**os.environ, "FACEDOWN_HOME": str(home), "PYTHONUTF8": "1"},
            cwd=folder,
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        os.close(stdin)
        self.pid = self._process.pid
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def type(self, *lines):
        print(*lines, sep="\n", file=self._keyboard, flush=True)

    def expect(self, pattern):
        """Wait for a line that has this in it."""
        try:
            while line := self._lines.get(timeout=PATIENCE):
                if found := re.search(pattern, line):
                    return found
        except Empty:
            pass
        self.kill()
        raise AssertionError(f"no {pattern!r} in {self.finish()}")

    def address(self):
        return self.expect(r"Address: ([^\s,]+)")[1]

    def kill(self):
        self._process.kill()
        self._process.wait()

    def close(self):
        self.kill()
        self._keyboard.close()

    def finish(self):
        if not self._keyboard.isatty():
            self._keyboard.close()
        status = self._process.wait(PATIENCE)
        self._reader.join(PATIENCE)
        return Outcome(status, self.shown, self._process.stderr.read())

    def output_ends(self):
        self._reader.join(PATIENCE)
        return not self._reader.is_alive()

    def succeed(self):
        outcome = self.finish()
        assert (outcome.status, outcome.err) == (0, ""), outcome
        return outcome.out

    def _read(self):
        for line in self._process.stdout:
            self.shown += line
            self._lines.put(line)
        self._lines.put("")


def assert_one_line(outcome, status, words):
    assert (outcome.status, outcome.err.count("\n")) == (status, 1), outcome
    assert outcome.err.startswith("facedown: ")
    assert words in outcome.err
