"""Boots two emulated laptops, and plays Facedown between them over the kernel's Bluetooth."""

import argparse
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from tools.bluetooth_rig import parts
from tools.bluetooth_rig.laptop import Laptop
from tools.bluetooth_rig.machine import radio
from tools.bluetooth_rig.parts import RigFailure
from tools.bluetooth_rig.scenarios import SCENARIOS, Scenario, play_out
from tools.environment import ready

LINES_SHOWN = 25
COMMANDS_SHOWN = 6


def main() -> int:
    by_name = {scenario.__name__: scenario for scenario in SCENARIOS}
    parser = argparse.ArgumentParser(prog="python3 tools/bluetooth_rig", description=__doc__)
    parser.add_argument("--python", type=Path, help="one that has Facedown and its dev extra")
    parser.add_argument("--only", nargs="+", choices=by_name, default=list(by_name))
    options = parser.parse_args()
    try:
        parts.check_this_machine()
        python = options.python or ready("check")
        run([by_name[name] for name in options.only], python.absolute())
    except RigFailure as failure:
        print(f"FAILED  {failure}")
        return 1
    return 0


def run(scenarios: list[Scenario], python: Path) -> None:
    with ExitStack() as stack:
        parts.CACHE.mkdir(parents=True, exist_ok=True)
        # The radio's socket has a fixed path, so rigs take turns.
        if sys.platform == "linux":
            import fcntl

            fcntl.flock(stack.enter_context((parts.CACHE / "lock").open("w")), fcntl.LOCK_EX)
        began, folder = time.monotonic(), Path(stack.enter_context(TemporaryDirectory()))
        parts.fetch_parts()
        parts.build_boot_files(folder, python)
        parts.compile_ahead(python)
        stack.enter_context(radio())
        ann, bob = laptops = [Laptop(name, folder, python) for name in ("ann", "bob")]
        for laptop in laptops:
            stack.callback(laptop.switch_off)
        try:
            for laptop in laptops:
                laptop.log_in()
            _passed("two laptops are built and booted", began)
            for scenario in scenarios:
                _play(scenario, ann, bob)
        except RigFailure:
            for laptop in laptops:
                _show_last_words(laptop)
            raise


def _play(scenario: Scenario, ann: Laptop, bob: Laptop) -> None:
    began = time.monotonic()
    try:
        play_out(scenario, ann, bob)
    except RigFailure as failure:
        raise RigFailure(f"{scenario.__doc__}\n{failure}") from failure
    _passed(str(scenario.__doc__), began)


def _passed(what: str, began: float) -> None:
    print(f"ok      {what} ({time.monotonic() - began:.0f} s)", flush=True)


def _show_last_words(laptop: Laptop) -> None:
    console = laptop.console.read_text(errors="replace") if laptop.console.exists() else ""
    print(f"--- the console of {laptop.name}", *console.splitlines()[-LINES_SHOWN:], sep="\n")
    played = [command for command in laptop.commands if "dbus-send" not in command.title]
    for command in dict.fromkeys([*played[-COMMANDS_SHOWN:], *laptop.commands[-1:]]):
        heading = f"--- {command.title}, status {command.status}"
        print(heading, *command.lines[-LINES_SHOWN:], sep="\n")


if __name__ == "__main__":
    sys.exit(main())
