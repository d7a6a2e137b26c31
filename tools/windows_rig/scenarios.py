"""Holds what the rig does on Windows. Each scenario's docstring is its line in the report."""

import os
import shutil
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from tools.command import CheckFailed, Command
from tools.environment import ROOT
from tools.namespaces import Computer
from tools.windows_rig.wine import CHECKOUT, PYTHON, TEST_PYTHON, Wine

SYSTEM_TESTS = ("tests/net", "tests/table", "tests/cli", "tests/store")
"""The folders whose code meets the operating system."""
ACCENTED_FOLDER = "Área de Zoë 火/facedown"
"""Windows-1252 garbles the UTF-8 of some of these letters, and can't read that of the others."""
HOST = ("host", "rainet", "-o", "quiet_limit=8", "--code", "4071", "--as", "easy", "--name", "Ann")
JOIN = ("join", "--code", "4071", "--as", "easy", "--name", "Bo")

Facedown = Callable[..., Command]
"""Starts the `facedown` command on one of the computers, with these arguments."""


@dataclass
class Rig:
    """Holds a Windows and a Linux computer on one network, for the length of one scenario."""

    windows: Wine
    linux: Computer
    linux_python: Path
    scratch: Path
    """A folder at the top of drive C, in which both computers run their commands."""
    cleanup: ExitStack
    pytest_arguments: Sequence[str]

    def on_windows(self, *arguments: str) -> Command:
        words = (TEST_PYTHON, "-m", "game", *arguments)
        return self.windows.start(*words, folder=self.scratch.name, FACEDOWN_HOME="windows")

    def on_linux(self, *arguments: str) -> Command:
        words: list[str | Path] = [*self.linux.prefix, self.linux_python, "-m", "game", *arguments]
        own = {"FACEDOWN_HOME": "linux", "FACEDOWN_BLUETOOTH": "off", "PYTHONPATH": str(ROOT)}
        command = Command(words, self.scratch, os.environ | own)
        self.cleanup.callback(command.kill)
        return command


def tests(rig: Rig) -> None:
    """The tests pass, and every process ends after the last of them."""
    arguments = rig.pytest_arguments or SYSTEM_TESTS
    rig.windows.start(TEST_PYTHON, "-m", "pytest", "-q", *arguments).finish(echo=True)


def first_command(rig: Rig) -> None:
    """The README's first command sets up and plays, in a folder with non-ASCII letters."""
    rig.cleanup.callback(shutil.rmtree, rig.windows.clone(ACCENTED_FOLDER).parent)
    play = rig.windows.start(
        *(PYTHON, "tools/play.py", "play", "bob9", "--text"),
        folder=ACCENTED_FOLDER,
        typed="quit\n",
        FACEDOWN_HOME=f"C:/{ACCENTED_FOLDER}/données",
    )
    play.expect("Moves:")
    play.finish()


def windows_hosts(rig: Rig) -> None:
    """Linux finds a table that Windows hosts, and they finish a game."""
    _play(rig, host=rig.on_windows, guest=rig.on_linux)


def linux_hosts(rig: Rig) -> None:
    """Windows finds a table that Linux hosts, and they finish a game."""
    _play(rig, host=rig.on_linux, guest=rig.on_windows)


def archive(rig: Rig) -> None:
    """The Windows archive is built, passes its smoke test, and is copied to dist."""
    rig.windows.start(PYTHON, "tools/standalone.py").finish(echo=True)
    (built,) = (rig.windows.drive / CHECKOUT / "dist").glob("*.zip")
    (ROOT / "dist").mkdir(exist_ok=True)
    shutil.copy(built, ROOT / "dist")


def _play(rig: Rig, host: Facedown, guest: Facedown) -> None:
    hosting = host(*HOST, "--record", "host.json")
    hosting.expect("Table code")
    guest(*JOIN, "--record", "guest.json").finish()
    hosting.finish()
    hosts, guests = ((rig.scratch / name).read_bytes() for name in ("host.json", "guest.json"))
    if hosts != guests:
        raise CheckFailed(f"The two records differ:\n{hosts!r}\n{guests!r}")


Scenario = Callable[[Rig], None]
QUICK: tuple[Scenario, ...] = (first_command, windows_hosts, linux_hosts, tests)
ALL = (*QUICK, archive)
