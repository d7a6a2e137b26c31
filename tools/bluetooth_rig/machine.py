"""Emulates the hardware: one radio, and QEMU machines that run commands on request."""

import json
import os
import shlex
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.bluetooth_rig.parts import PARTS, RigFailure

PATIENCE = 300
"""Seconds for any one thing to happen. Emulation on a busy machine is slow."""
RADIO_SOCKET = "/tmp/bt-server-bredr"  # btvirt's own choice
ENDS_WITH_THE_RIG = ("setpriv", "--pdeathsig", "KILL")

QEMU = f"""qemu-system-x86_64 -accel tcg -m 768 -nic none -display none -monitor none -no-reboot
    -kernel kernel -initrd initrd -append 'console=ttyS0 quiet panic=-1 mitigations=off'
    -virtfs local,path=/,mount_tag=outside,security_model=none,readonly=on,multidevs=remap
    -device virtio-serial
    -chardev socket,id=radio,path={RADIO_SOCKET} -device virtconsole,chardev=radio
    -chardev stdio,id=orders,signal=off -device virtserialport,chardev=orders,name=orders"""


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise RigFailure(f"Waited {PATIENCE} s for {what}.")
        time.sleep(0.2)


@contextmanager
def radio() -> Iterator[None]:
    def is_listening() -> bool:
        return RADIO_SOCKET in Path("/proc/net/unix").read_text(errors="replace")

    if is_listening():
        raise RigFailure(f"Another btvirt is running, and has {RADIO_SOCKET}.")
    words = [*ENDS_WITH_THE_RIG, str(PARTS / "usr/bin/btvirt"), "-s"]
    with subprocess.Popen(words, stdout=subprocess.DEVNULL, start_new_session=True) as btvirt:
        try:
            wait_until(lambda: is_listening() or btvirt.poll() is not None, "the radio")
            if btvirt.poll() is not None:
                raise RigFailure("btvirt did not start.")
            yield
        finally:
            btvirt.kill()


class Command:
    """Represents a command that is running, or has run, inside a machine."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.lines: list[str] = []
        self.pid: int | None = None
        self.status: int | None = None

    @property
    def output(self) -> str:
        return "\n".join(self.lines)

    def expect(self, text: str, times: int = 1) -> None:
        def has_said_it() -> bool:
            return self.output.count(text) >= times

        wait_until(lambda: has_said_it() or self.status is not None, f"{text!r} from {self.title}")
        if not has_said_it():
            raise RigFailure(f"{self.title} ended without saying {text!r}.")

    def wait(self) -> int | None:
        wait_until(lambda: self.status is not None, f"the end of {self.title}")
        return self.status

    def finish(self, status: int = 0) -> str:
        if self.wait() != status:
            raise RigFailure(f"{self.title} ended with status {self.status}, not {status}.")
        return self.output


class Machine:
    """Boots one QEMU machine, and runs commands in it."""

    def __init__(self, name: str, folder: Path) -> None:
        self.name = name
        self.commands: list[Command] = []
        self.console = folder / f"{name}.log"
        self._is_ready = False
        self._qemu = subprocess.Popen(
            [*ENDS_WITH_THE_RIG, *shlex.split(QEMU), "-serial", f"file:{self.console.name}"],
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        threading.Thread(target=self._hear_reports, daemon=True).start()

    def wait_for_boot(self) -> None:
        wait_until(lambda: self._is_ready or self._qemu.poll() is not None, f"{self.name} to boot")
        if not self._is_ready:
            raise RigFailure(f"{self.name} did not boot.")

    def start(self, *words: str, as_root: bool = False, title: str = "") -> Command:
        """Start a command, as an ordinary user unless told otherwise.

        Words such as `A=b` set variables.
        """
        assert self._qemu.stdin
        order = {"number": len(self.commands), "words": words, "as_root": as_root}
        self.commands.append(Command(f"`{title or shlex.join(words)}` on {self.name}"))
        os.write(self._qemu.stdin.fileno(), f"{json.dumps(order)}\n".encode())
        return self.commands[-1]

    def run(self, *words: str, as_root: bool = False) -> str:
        return self.start(*words, as_root=as_root).finish()

    def switch_off(self) -> None:
        self._qemu.kill()
        self._qemu.wait()

    def _hear_reports(self) -> None:
        for line in self._qemu.stdout or ():
            match json.loads(line):
                case {"ready": True}:
                    self._is_ready = True
                case {"number": number, "pid": pid}:
                    self.commands[number].pid = pid
                case {"number": number, "line": text}:
                    self.commands[number].lines.append(text)
                case {"number": number, "status": status}:
                    self.commands[number].status = status
