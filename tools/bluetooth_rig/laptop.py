"""Operates a machine as its owner would: Facedown, the desktop, and the Bluetooth settings."""

import os
import re
import shlex
from pathlib import Path

from tools.bluetooth_rig.machine import Command, Machine, wait_until
from tools.bluetooth_rig.parts import CHECKOUT, PYBLUEZ

ADAPTER_PATH = "/org/bluez/hci0"
ADAPTER, DEVICE = "org.bluez.Adapter1", "org.bluez.Device1"
PROPERTIES = "org.freedesktop.DBus.Properties"
INTROSPECT = "org.freedesktop.DBus.Introspectable.Introspect"
BLUEZ = ("dbus-send", "--system", "--print-reply", "--dest=org.bluez")
DESKTOP = "tools.bluetooth_rig.inside.desktop"
WINDOW = "tools.bluetooth_rig.inside.window"


class Laptop(Machine):
    """Runs Facedown and changes the Bluetooth settings on one machine."""

    def __init__(self, name: str, folder: Path, python: Path) -> None:
        super().__init__(name, folder)
        self._python = python
        self.address = ""
        self.desktop = Command("the desktop")
        self._attachment: Command | None = None

    def log_in(self) -> None:
        self.wait_for_boot()
        wait_until(lambda: "method return" in self._ask("/", INTROSPECT), f"BlueZ on {self.name}")
        self.desktop = self.start_desktop()

    def plug_in(self) -> None:
        self._attachment = self.start("btattach", "-B", "/dev/hvc0", "-P", "h4", as_root=True)

    def wait_for_adapter(self) -> None:
        wait_until(lambda: self.is_on("Powered"), f"the adapter of {self.name}")
        self.address = self.settings()["Address"].strip('"')
        self.desktop.expect("Ready")
        wait_until(lambda: self.is_on("Pairable"), "the desktop's agent to take effect")

    def unplug(self) -> None:
        """Take the adapter out, and forget every device that it has met."""
        if self._attachment:
            self.stop(self._attachment)
            wait_until(lambda: not self.settings(), f"the adapter of {self.name} to go")
            self.run("sh", "-c", "rm -rf /var/lib/bluetooth/*", as_root=True)

    @property
    def prompts(self) -> list[str]:
        return [line for line in self.desktop.lines if line.startswith("Prompt")]

    def forget_prompts(self) -> None:
        self.desktop.lines[:] = [line for line in self.desktop.lines if line not in self.prompts]

    def facedown(self, arguments: str, backend: str = "") -> Command:
        """Start Facedown, with the default backend unless one is named.

        Only its own backend can import PyBluez.
        """
        folders = [CHECKOUT, PYBLUEZ] if backend == "pybluez" else [CHECKOUT]
        return self.start(
            f"PYTHONPATH={os.pathsep.join(map(str, folders))}",
            f"FACEDOWN_BLUETOOTH={backend}",
            "FACEDOWN_INTERFACE=127.0.0.1",
            str(self._python),
            str(self._python.with_name("facedown")),
            *shlex.split(arguments),
            title=f"facedown {arguments}",
        )

    def window(self, role: str, record: str) -> Command:
        self.run("rm", "-f", "code", "leave", record)
        variables = f"PYTHONPATH={CHECKOUT}", "FACEDOWN_INTERFACE=127.0.0.1"
        words = *variables, str(self._python), "-u", "-m", WINDOW, role, record
        return self.start(*words, title=f"window {role}")

    def close_facedown(self) -> None:
        for command in list(self.commands):
            if command.status is None and command not in (self.desktop, self._attachment):
                self.stop(command, "KILL")

    def start_desktop(self, *arguments: str) -> Command:
        words = f"PYTHONPATH={CHECKOUT}", str(self._python), "-m", DESKTOP, *arguments
        return self.start(*words, title=shlex.join(["desktop", *arguments]))

    def settings(self) -> dict[str, str]:
        """Return the adapter's settings, which are empty until there is an adapter."""
        reply = self._ask(ADAPTER_PATH, f"{PROPERTIES}.GetAll", f"string:{ADAPTER}")
        settings = dict(re.findall(r'string "(\w+)"\s+variant\s+\w+ (.+)', reply))
        if settings:
            settings["UUIDs"] = " ".join(sorted(re.findall(r"[0-9a-f-]{36}", reply)))
            del settings["Class"]  # not ours to change, and BlueZ loses it when switched off and on
        return settings

    def is_on(self, setting: str) -> bool:
        return self.settings().get(setting) == "true"

    def switch(self, setting: str, on: bool) -> None:
        value = f"variant:boolean:{str(on).lower()}"
        setter = ADAPTER_PATH, f"{PROPERTIES}.Set", f"string:{ADAPTER}", f"string:{setting}", value
        # The daemon refuses while the adapter is still busy with an earlier change.
        wait_until(lambda: self.start(*BLUEZ, *setter).wait() == 0, f"{setting} to be switched")

    def block(self, blocked: bool) -> None:
        """Block or unblock the radio, as airplane mode does."""
        script = f"echo {int(blocked)} | tee /sys/class/bluetooth/hci0/rfkill*/soft"
        self.run("sh", "-c", script, as_root=True)

    def cut_link_to(self, other: "Laptop") -> None:
        self.run(*BLUEZ, _device_path(other), f"{DEVICE}.Disconnect")

    def bonds(self) -> int:
        """Count the devices whose keys are stored."""
        script = "grep -rl LinkKey /var/lib/bluetooth | wc -l"
        return int(self.run("sh", "-c", script, as_root=True))

    def _ask(self, *words: str) -> str:
        command = self.start(*BLUEZ, *words)
        command.wait()
        return command.output


def _device_path(laptop: Laptop) -> str:
    return f"{ADAPTER_PATH}/dev_{laptop.address.replace(':', '_')}"
