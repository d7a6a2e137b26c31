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
from tools.bluetooth_rig.machine import Command, Radio
from tools.bluetooth_rig.parts import RigFailure
from tools.bluetooth_rig.room import Room
from tools.bluetooth_rig.scenarios import DEFAULT, OTHERS, Scenario, play_out
from tools.bluetooth_rig.stranger import Stranger
from tools.environment import ready

LINES_SHOWN = 25
COMMANDS_SHOWN = 6


def main() -> int:
    by_name = {scenario.__name__: scenario for scenario in (*DEFAULT, *OTHERS)}
    parser = argparse.ArgumentParser(prog="python3 tools/bluetooth_rig", description=__doc__)
    parser.add_argument("--python", type=Path, help="one that has Facedown and its dev extra")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--all", action="store_true", help="run the slower scenarios too")
    choice.add_argument(
        "--only", nargs="+", choices=by_name, metavar="SCENARIO", help="%(choices)s"
    )
    parser.add_argument("--verbose", action="store_true", help="print all that the computers do")
    options = parser.parse_args()
    Command.is_verbose = options.verbose
    names = options.only or (by_name if options.all else [each.__name__ for each in DEFAULT])
    try:
        parts.check_this_machine()
        python = options.python or ready("check")
        return 0 if run([by_name[name] for name in names], python.absolute()) else 1
    except RigFailure as failure:
        print(f"FAILED  {failure}")
        return 1


def run(scenarios: list[Scenario], python: Path) -> bool:
    """Boot the laptops and play every scenario. Tell whether all passed."""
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
        radio = Radio()
        stack.callback(radio.switch_off)
        radio.switch_on()
        ann, bob = (Laptop(name, folder, python) for name in ("ann", "bob"))
        room = Room(radio, ann, bob, Stranger(folder, python))
        for stop in (ann.switch_off, bob.switch_off, room.stranger.stop):
            stack.callback(stop)
        try:
            for laptop in room.laptops:
                laptop.log_in()
        except RigFailure:
            _show_what_happened(room)
            raise
        _passed("two laptops are built and booted", began)
        outcomes = [_play(scenario, room) for scenario in scenarios]
        return all(outcomes)


def _play(scenario: Scenario, room: Room) -> bool:
    began, title = time.monotonic(), f"{scenario.__name__}: {scenario.__doc__}"
    try:
        play_out(scenario, room)
    except RigFailure as failure:
        _show_what_happened(room)
        print(f"FAILED  {title}\n{failure}", flush=True)
        room.tidy()
        return False
    _passed(title, began)
    return True


def _show_what_happened(room: Room) -> None:
    for laptop in room.laptops:
        _show_console(laptop)
        _show_last_words(laptop.commands)
    _show_last_words(room.stranger.commands)


def _passed(what: str, began: float) -> None:
    print(f"ok      {what} ({time.monotonic() - began:.0f} s)", flush=True)


def _show_console(laptop: Laptop) -> None:
    console = laptop.console.read_text(errors="replace") if laptop.console.exists() else ""
    print(f"--- the console of {laptop.name}", *console.splitlines()[-LINES_SHOWN:], sep="\n")


def _show_last_words(commands: list[Command]) -> None:
    played = [command for command in commands if "dbus-send" not in command.title]
    for command in dict.fromkeys([*played[-COMMANDS_SHOWN:], *commands[-1:]]):
        heading = f"--- {command.title}, status {command.status}"
        print(heading, *command.lines[-LINES_SHOWN:], sep="\n")


if __name__ == "__main__":
    sys.exit(main())
