"""Runs Facedown's tests on Windows CPython under Wine, and plays LAN games against Linux."""

import argparse
import signal
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from tools.command import CheckFailed
from tools.environment import ready
from tools.namespaces import NoNamespaces, network
from tools.windows_rig.prefix import build_if_needed, check_this_machine
from tools.windows_rig.scenarios import ALL, QUICK, Rig, Scenario, tests
from tools.windows_rig.wine import CHECKOUT, Wine

CACHE = Path.home() / ".cache" / "facedown-windows-rig"


def main() -> int:
    by_name = {scenario.__name__: scenario for scenario in ALL}
    parser = argparse.ArgumentParser(prog="python3 tools/windows_rig", description=__doc__)
    parser.add_argument("--python", type=Path, help="one that has Facedown and its dev extra")
    parser.add_argument("--cache", type=Path, default=CACHE, help="where the prefix is kept")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--all", action="store_true", help="the whole suite, and the archive")
    choice.add_argument("--only", nargs="+", choices=by_name, help="only these scenarios")
    choice.add_argument("--tests", nargs=argparse.REMAINDER, help="only pytest, with all the rest")
    options = parser.parse_args()
    scenarios = [by_name[name] for name in options.only or ()] or list(QUICK)
    pytest_arguments = options.tests or []
    if options.all:
        scenarios, pytest_arguments = list(ALL), ["tests"]
    elif options.tests is not None:
        scenarios = [tests]
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that Wine is stopped too.
    try:
        check_this_machine()
        python = options.python or ready("check")
        run(scenarios, pytest_arguments, python.absolute(), options.cache.absolute())
    except (CheckFailed, NoNamespaces) as failure:
        print(f"FAILED  {failure}")
        return 1
    return 0


def run(scenarios: list[Scenario], pytest_arguments: list[str], python: Path, cache: Path) -> None:
    cache.mkdir(parents=True, exist_ok=True)
    with (cache / "lock").open("w") as lock, network(2) as (here, there):
        # A prefix has one Wine server, so rigs take turns.
        if sys.platform == "linux":
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        began, prefix = time.monotonic(), cache / "prefix"
        build_if_needed(prefix, python, here)
        windows = Wine(prefix, here)
        windows.clone(CHECKOUT)
        _passed("Windows CPython is ready.", began)
        for scenario in scenarios:
            with ExitStack() as cleanup:
                scratch = Path(cleanup.enter_context(TemporaryDirectory(dir=windows.drive)))
                cleanup.enter_context(windows.switched_on())
                windows.hold_desktop_open()
                _play(scenario, Rig(windows, there, python, scratch, cleanup, pytest_arguments))


def _play(scenario: Scenario, rig: Rig) -> None:
    began = time.monotonic()
    try:
        scenario(rig)
    except CheckFailed as failure:
        raise CheckFailed(f"{scenario.__doc__}\n{failure}") from failure
    _passed(str(scenario.__doc__), began)


def _passed(what: str, began: float) -> None:
    print(f"ok      {what} ({time.monotonic() - began:.0f} s)", flush=True)


if __name__ == "__main__":
    sys.exit(main())
