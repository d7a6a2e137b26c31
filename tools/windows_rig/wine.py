"""Runs Windows programs in a Wine prefix, inside one pretend computer's network namespace."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.command import Command
from tools.environment import ROOT
from tools.namespaces import Computer

PYTHON = r"C:\Python\python.exe"
"""As a new user has it, with no packages."""
TEST_PYTHON = r"C:\venv\Scripts\python.exe"
"""Has Facedown's dev extra, and takes its code from `CHECKOUT`."""
CHECKOUT = "facedown"

SWITCHED_OFF = (
    *("mscoree", "mshtml", "winemenubuilder.exe"),
    "winedbg.exe",  # With the debugger, a crash would wait for ever.
    *("xinput1_3", "xinput1_4", "xinput9_1_0"),  # Their thread crashes once SDL has unloaded them.
)
SETTINGS = {
    "WINEDEBUG": "-all",
    # numpy needs Microsoft's C runtime.
    "WINEDLLOVERRIDES": f"{','.join(SWITCHED_OFF)}=;ucrtbase=n,b",
    # Without this, PyInstaller only warns, and leaves out SQLite and OpenSSL.
    "WINEPATH": r"C:\Python\Library\bin",
    "LC_ALL": "C.UTF-8",
    "PIP_NO_INDEX": "1",
    "PIP_FIND_LINKS": r"C:\wheels",
    "SDL_AUDIODRIVER": "dummy",
    "SDL_FRAMEBUFFER_ACCELERATION": "0",
}
INHERITED = ("PATH", "HOME")
WAIT_AT_THE_DESKTOP = """
import ctypes, threading
ctypes.windll.user32.GetDesktopWindow()
print("waiting", flush=True)
threading.Event().wait()
"""


class Wine:
    """Starts programs on a Windows computer that is `switched_on`."""

    def __init__(self, prefix: Path, computer: Computer) -> None:
        self.drive = prefix / "drive_c"
        self._computer = computer
        self._environment = {name: os.environ[name] for name in INHERITED if name in os.environ}
        self._environment |= SETTINGS | {"WINEPREFIX": str(prefix)}

    @contextmanager
    def switched_on(self) -> Iterator[None]:
        """Keep Wine's server running. It owns every socket, and its end ends every program."""
        self.drive.parent.mkdir(parents=True, exist_ok=True)
        self._quietly("wineserver", "--kill")  # One that a killed rig left is on a dead network.
        self._quietly("wineserver", "--wait")
        try:
            # Wine's services would keep the output of the first program open for ever.
            self._quietly("wineserver", "--persistent")
            self._quietly("wine", "wineboot")
            yield
        finally:
            self._quietly("wineserver", "--kill")
            self._quietly("wineserver", "--wait")

    def start(
        self, *words: str | Path, folder: str = CHECKOUT, typed: str = "", **variables: str
    ) -> Command:
        """Start a program in a folder of drive C."""
        command = [*self._computer.prefix, "wine", *words]
        return Command(command, self.drive / folder, self._environment | variables, typed)

    def hold_desktop_open(self) -> None:
        """Start Wine's desktop, or it would keep open the output of the program that starts it."""
        self.start(PYTHON, "-c", WAIT_AT_THE_DESKTOP).expect("waiting")

    def clone(self, folder: str) -> Path:
        """Copy the project to a folder of drive C, as a fresh clone would have it."""
        ignored = (ROOT / ".gitignore").read_text(encoding="utf-8").replace("/", "").split()
        target = self.drive / folder
        shutil.rmtree(target, ignore_errors=True)
        return shutil.copytree(ROOT, target, ignore=shutil.ignore_patterns(".git", *ignored))

    def _quietly(self, *words: str) -> None:
        nowhere = subprocess.DEVNULL
        command = [*self._computer.prefix, *words]
        subprocess.run(
            command, env=self._environment, stdin=nowhere, stdout=nowhere, stderr=nowhere
        )
