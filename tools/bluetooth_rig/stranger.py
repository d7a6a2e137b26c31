"""Runs a third computer that is not Linux to the radio: bumble, with Facedown behind it."""

import os
import shlex
import subprocess
import threading
from pathlib import Path

from tools.bluetooth_rig.machine import ENDS_WITH_THE_RIG, Command
from tools.bluetooth_rig.parts import CHECKOUT


class Stranger:
    """Runs bumble and Facedown outside the machines. Facedown there uses only loopback."""

    name = "the stranger"

    def __init__(self, folder: Path, python: Path) -> None:
        self.commands: list[Command] = []
        self._folder = folder / "stranger"
        self._folder.mkdir()
        self._python = python
        self._processes: list[subprocess.Popen[str]] = []

    def facedown(self, arguments: str, backend: str = "") -> Command:
        return self._start("game", arguments, FACEDOWN_BLUETOOTH=backend or "off")

    def bumble(self, arguments: str) -> Command:
        return self._start("tools.bluetooth_rig.bumble_relay", arguments)

    def read(self, file: str) -> str:
        return (self._folder / file).read_text(encoding="utf-8")

    def stop(self) -> None:
        """End all that it runs."""
        while self._processes:
            process = self._processes.pop()
            process.kill()
            process.wait()

    def _start(self, module: str, arguments: str, **variables: str) -> Command:
        variables |= {
            "PYTHONPATH": str(CHECKOUT),
            "FACEDOWN_HOME": str(self._folder),
            "FACEDOWN_INTERFACE": "127.0.0.1",
            "FACEDOWN_DISCOVERY": "off",
        }
        process = subprocess.Popen(
            [*ENDS_WITH_THE_RIG, self._python, "-u", "-m", module, *shlex.split(arguments)],
            cwd=self._folder,
            env=os.environ | variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            start_new_session=True,
        )
        command = Command(f"`{module} {arguments}` on {self.name}")
        self._processes.append(process)
        self.commands.append(command)
        threading.Thread(target=_follow, args=(process, command), daemon=True).start()
        return command


def _follow(process: subprocess.Popen[str], command: Command) -> None:
    with process:
        for line in process.stdout or ():
            command.hear(line.rstrip("\n"))
    command.status = process.returncode
