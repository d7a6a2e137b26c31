"""Emulates the hardware: one radio, and QEMU machines that run commands on request."""

import json
import os
import shlex
import subprocess
import threading
import time
from collections.abc import Callable
from pathlib import Path

from tools.bluetooth_rig.parts import PARTS, RigFailure

PATIENCE = 600
"""Seconds for any one thing to happen. Emulation on a busy machine is slow."""
RADIO_SOCKET = "/tmp/bt-server-bredr"  # btvirt's own choice
ENDS_WITH_THE_RIG = ("setpriv", "--pdeathsig", "KILL")

# QEMU's default processor lacks instructions that numpy needs.
QEMU = f"""qemu-system-x86_64 -accel tcg -cpu Nehalem -m 768
    -nic none -display none -monitor none -no-reboot
    -kernel kernel -initrd initrd -append 'console=ttyS0 quiet panic=-1 mitigations=off'
    -virtfs local,path=/,mount_tag=outside,security_model=none,readonly=on,multidevs=remap
    -device virtio-serial
    -chardev socket,id=radio,path={RADIO_SOCKET},reconnect=1 -device virtconsole,chardev=radio
    -chardev stdio,id=orders,signal=off -device virtserialport,chardev=orders,name=orders"""


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise RigFailure(f"Waited {PATIENCE} s for {what}.")
        time.sleep(0.2)


class Radio:
    """Runs btvirt, which gives an emulated adapter to whatever connects to its socket."""

    def __init__(self) -> None:
        self._btvirt: subprocess.Popen[bytes] | None = None

    def switch_on(self) -> None:
        if self.sockets():
            raise RigFailure(f"Another btvirt is running, and has {RADIO_SOCKET}.")
        words = [*ENDS_WITH_THE_RIG, str(PARTS / "usr/bin/btvirt"), "-s"]
        btvirt = subprocess.Popen(words, stdout=subprocess.DEVNULL, start_new_session=True)
        self._btvirt = btvirt
        wait_until(lambda: self.sockets() or btvirt.poll() is not None, "the radio")
        if btvirt.poll() is not None:
            raise RigFailure("btvirt did not start.")

    def switch_off(self) -> None:
        if self._btvirt:
            self._btvirt.kill()
            self._btvirt.wait()

    def sockets(self) -> int:
        """Count its sockets: the one that listens, and one for each adapter."""
        return Path("/proc/net/unix").read_text(errors="replace").count(f"{RADIO_SOCKET}\n")


class Command:
    """Represents a command that is running, or has run, inside a machine."""

    is_verbose = False

    def __init__(self, title: str) -> None:
        self.title = title
        self.lines: list[str] = []
        self.pid: int | None = None
        self.status: int | None = None

    @property
    def output(self) -> str:
        return "\n".join(self.lines)

    def hear(self, line: str) -> None:
        self.lines.append(line)
        if self.is_verbose and "dbus-send" not in self.title:
            print(f"{time.strftime('%X')} {self.title}: {line}", flush=True)

    def expect(self, text: str, times: int = 1) -> None:
        def has_said_it() -> bool:
            return self.output.count(text) >= times

        wait_until(lambda: has_said_it() or self.status is not None, f"{text!r} from {self.title}")
        if not has_said_it():
            raise RigFailure(f"{self.title} ended without saying {text!r}.")

    def word_after(self, text: str) -> str:
        self.expect(text)
        return self.output.partition(text)[2].split()[0]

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

    def read(self, file: str) -> str:
        return self.run("cat", file)

    def stop(self, command: Command, signal: str = "TERM") -> None:
        wait_until(lambda: command.pid, f"{command.title} to start")
        self.start("sh", "-c", f"kill -{signal} {command.pid}", as_root=True).wait()
        command.wait()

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
                    self.commands[number].hear(text)
                case {"number": number, "status": status}:
                    self.commands[number].status = status
