"""Runs the commands that the rig sends down a serial port, and sends back what they print."""

import json
import os
import subprocess
import threading
from pathlib import Path

PLAYER = 4242


class Port:
    """Runs the commands that arrive on the serial port, and reports their output."""

    def __init__(self) -> None:
        names = Path("/sys/class/virtio-ports").glob("*/name")
        (port,) = (name.parent.name for name in names if name.read_text().strip() == "orders")
        descriptor = os.open(f"/dev/{port}", os.O_RDWR)
        self.orders = os.fdopen(descriptor, "r")
        self._reports = os.fdopen(os.dup(descriptor), "w")
        self._lock = threading.Lock()

    def report(self, **news: object) -> None:
        with self._lock:
            print(json.dumps(news), file=self._reports, flush=True)


def run(port: Port, number: int, words: list[str], as_root: bool) -> None:
    user = 0 if as_root else PLAYER
    with subprocess.Popen(
        ["env", *words],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        user=user,
        group=user,
        extra_groups=[],
    ) as process:
        port.report(number=number, pid=process.pid)
        for line in process.stdout or ():
            port.report(number=number, line=line.rstrip("\n"))
    port.report(number=number, status=process.returncode)


def main() -> None:
    port = Port()
    port.report(ready=True)
    for order in port.orders:
        threading.Thread(target=run, args=(port,), kwargs=json.loads(order)).start()


if __name__ == "__main__":
    main()
