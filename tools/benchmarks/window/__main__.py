"""Runs each part of the window benchmark, and holds it against its target."""

import compileall
import gc
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from game.games import GAMES
from game.store import Store
from game.store.settings import Settings
from tools.app_driver import Driver, isolate
from tools.benchmarks.window import bare, lan, probes
from tools.environment import ROOT

STARTS = 15
BARE_FRAMES = 1000
MOST_MEGABYTES = 70
"""Above the bare program's. It includes what the C library holds on to after it is freed."""
FIRST_FRAME = """
from game.cli import main
from game.ui.window import Window
show = Window.show
Window.show = lambda window: (show(window), print(flush=True), input())
main()
"""
Verdicts = list[bool]


def _run(arguments: list[str], lines: int) -> tuple[float, list[str], float]:
    """The time to its last line, those lines, and its memory then."""
    began, pipe = time.perf_counter(), subprocess.PIPE
    with subprocess.Popen([sys.executable, *arguments], stdin=pipe, stdout=pipe, text=True) as run:
        assert run.stdout
        printed = [run.stdout.readline() for _ in range(lines)]
        taken, memory = time.perf_counter() - began, probes.resident_megabytes(run.pid)
        run.kill()
    return taken, printed, memory


def _report(what: str, figures: str, holds: bool) -> bool:
    print(f"{what:28} {figures:72} {'holds' if holds else 'MISSED'}", flush=True)
    return holds


def _driver(music: bool = True) -> Driver:
    gc.freeze()  # As the `facedown` command does, once it has loaded.
    return Driver(window_scale=2, bot_speed="fast", music_volume=Settings().music_volume * music)


def start() -> Verdicts:
    for package in ("assets", "game", "net"):  # As any install does.
        compileall.compile_dir(ROOT / package, quiet=1)
    Store().settings.change(window_scale=2, welcomed=True)
    commands = ([bare.__file__, "1"], ["-c", FIRST_FRAME])
    runs = [[_run(command, 1)[0] for command in commands] for _ in range(STARTS)]
    base, ours = map(median, zip(*runs, strict=True))
    figures = f"{ours * 1e3:.0f} ms, bare {base * 1e3:.0f} ms: {ours / base:.2f}x (2.5x at most)"
    return [_report("start to Home", figures, ours <= 2.5 * base)]


def frames() -> Verdicts:
    base = quantiles(map(float, _run([bare.__file__, str(BARE_FRAMES)], BARE_FRAMES)[1]), n=100)
    print(f"bare frame: median {base[49] * 1e3:.2f} ms, 99th percentile {base[98] * 1e3:.2f} ms")
    driver, verdicts = _driver(), []
    for name in (*GAMES, "scan"):
        times = probes.frame_times(driver, name) if name in GAMES else lan.measure("scan")
        high, worst = quantiles(times, n=100)[98], max(times)
        figures = (
            f"p99 {high * 1e3:.1f} ms: {high / base[98]:.1f}x (4x); worst {worst * 1e3:.0f} ms (33)"
        )
        verdicts.append(
            _report(f"frames, {name}", figures, high <= 4 * base[98] and worst <= 0.033)
        )
    driver.app.close()
    return verdicts


def idle() -> Verdicts:
    verdicts = []
    for what, music, most, prepare in (
        ("waiting, music off", False, 0.03, probes.wait_for_a_turn),
        ("Home, music on", True, 0.05, Driver.go_home),
        ("match point, music on", True, 0.05, probes.wait_at_match_point),
    ):
        driver = _driver(music)
        prepare(driver)
        waiting, minimised = probes.idle_shares(driver)
        driver.app.close()
        figures = f"{waiting:.1%} of a core ({most:.0%}); minimised {minimised:.2%}"
        verdicts.append(_report(what, figures, waiting < most and minimised < 0.005))
    return verdicts


def memory() -> Verdicts:
    base = _run([bare.__file__, "100"], 100)[2]
    sizes = lan.measure("memory")
    # A size depends on the kind of game just played, so whole quarters are compared.
    quarter = len(sizes) // 4
    second, last = median(sizes[quarter : 2 * quarter]), median(sizes[-quarter:])
    most = max(sizes) - base
    size = f"bare {base:.0f} MB, ours +{most:.1f} ({MOST_MEGABYTES})"
    flatness = f"second quarter {second:.1f} MB, last {last:.1f} (2 more at most)"
    return [
        _report(f"memory, {len(sizes)} games", size, most <= MOST_MEGABYTES),
        _report("memory, growth", flatness, last - second <= 2),
    ]


def history() -> Verdicts:
    driver = _driver()
    few, many = probes.page_times(driver, 100), probes.page_times(driver, 10_000)
    driver.app.close()
    return [
        _report(
            f"{page}, 10,000 games",
            f"{many[page] * 1e3:.1f} ms, with 100 {few[page] * 1e3:.1f}: "
            f"{many[page] / few[page]:.2f}x (2x)",
            many[page] <= 2 * few[page],
        )
        for page in few
    ]


def main() -> None:
    parts = {part.__name__: part for part in (memory, start, frames, idle, history)}
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
    verdicts = []
    for name in sys.argv[1:] or parts:
        with TemporaryDirectory() as home:
            isolate(Path(home), display="x11")
            verdicts += parts[name]()
    sys.exit(not all(verdicts))


if __name__ == "__main__":
    main()
