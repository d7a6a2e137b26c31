"""Measures seven phones that play Presidents on loopback, at a table in a window.

Run it as `python -m tools.benchmarks.phones`. It fails if a target is missed.

The host's window and each phone's process are the real ones. The browsers are stand-ins, which
decrypt each picture but do not draw it. The baselines are a bare WebSocket echo of a picture's
size, and a bare process that loads pygame.
"""

import multiprocessing
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from multiprocessing.queues import SimpleQueue
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil
from websockets.sync.server import ServerConnection, serve

from game.app import navigation
from game.app.phone.pacing import AT_REST
from game.cli.window import open_window
from game.games import GAMES
from game.screens.presidents import layout
from game.table.client.local import LocalClient, new_table
from game.table.client_notices import JoinInfo, PhoneInfo
from game.table.phones.page_messages import PICTURE
from game.ui.scene_stack import SceneStack
from tools.app_driver import isolate
from tools.loopback_phone import PATIENCE, LoopbackPhone, open_socket

PHONES = 7
PLAY_SECONDS, IDLE_SECONDS, MENUS_OPENED = 40, 10, 8
LEAST_TURNS = 10
MOST_MS, MOST_KILOBYTES, MOST_MEGABYTES, MOST_IDLE_SHARE = 100, 150, 80, 0.02
STILL_SECONDS = 0.35
MENU = (615, 350)
"""Where the bar has its Menu button, and then the menu's Back."""


def run_host(home: Path, infos: "SimpleQueue[PhoneInfo]") -> None:
    """Show a table at which the host has no seat. The game starts once the seats are full."""

    def tell(join_info: JoinInfo) -> None:
        if join_info.phones:
            infos.put(join_info.phones)

    def open_table(scene_stack: SceneStack) -> None:
        game = GAMES["presidents"]
        state = new_table(game, game.options.of({"players": PHONES, "decks": 2}))
        state.public, state.phones, state.port, state.seed = True, True, 0, "1"
        client = LocalClient(scene_stack.store, state, "Ann", [], paced=True, on_join_info=tell)
        navigation.table(scene_stack, client, start=True)

    isolate(home)
    open_window(open_table)


def wait_until_still(phone: LoopbackPhone) -> None:
    deadline = time.perf_counter() + PATIENCE
    while not phone.pictures or time.perf_counter() < phone.pictures[-1].time + STILL_SECONDS:
        assert time.perf_counter() < deadline, "The picture never comes to rest."
        time.sleep(0.05)


def turns_signalled(phone: LoopbackPhone) -> int:
    cues = (each.content.partition(b"\n")[0] for each in phone.arrivals.copy())
    return sum(line.startswith(PICTURE) and b"turn" in line for line in cues)


def play_briskly(phone: LoopbackPhone, until: float) -> int:
    """At each turn, try the middle card and then pass. Return the number of turns."""
    turns = 0
    while time.perf_counter() < until:
        time.sleep(0.05)
        if turns_signalled(phone) > turns:
            turns += 1
            wait_until_still(phone)
            for spot in (layout.HAND.center, layout.PLAY.center, layout.PASS.center):
                phone.tap(spot)
    return turns


def time_touches(phone: LoopbackPhone, seed: int) -> Iterator[float]:
    """Open and close the menu. A landing changes a button, and a lifting the whole picture."""
    rng = Random(seed)
    for phase in ("down", "up") * 2 * MENUS_OPENED:
        if phase == "down":
            time.sleep(rng.uniform(0.4, 1.6))
        seen, began = len(phone.pictures), time.perf_counter()
        phone.touch(phase, MENU)
        while len(phone.pictures) == seen:
            assert time.perf_counter() < began + PATIENCE, "A touch changed nothing."
            time.sleep(0.06)
        yield phone.pictures[seen].time - began


def time_bare_echoes() -> list[float]:
    def answer(connection: ServerConnection) -> None:
        for _ in connection:
            connection.send(bytes(AT_REST))

    with serve(answer, "127.0.0.1", 0, compression=None) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        times = []
        with open_socket(f"127.0.0.1:{server.socket.getsockname()[1]}") as socket:
            for _ in range(200):
                time.sleep(0.005)
                began = time.perf_counter()
                socket.send(bytes(128))
                socket.recv(PATIENCE)
                times.append(time.perf_counter() - began)
    return times


def bare_megabytes() -> float:
    command = [sys.executable, "-c", "import pygame; print(flush=True); input()"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bare:
        assert bare.stdout
        bare.stdout.readline()
        size = megabytes(psutil.Process(bare.pid))
        bare.kill()
    return size


def megabytes(process: psutil.Process) -> float:
    return float(process.memory_info().rss / 1e6)


def idle_shares(processes: list[psutil.Process]) -> list[float]:
    before = [sum(process.cpu_times()[:2]) for process in processes]
    time.sleep(IDLE_SECONDS)
    after = [sum(process.cpu_times()[:2]) for process in processes]
    return [(now - then) / IDLE_SECONDS for now, then in zip(after, before, strict=True)]


def survivors(processes: list[psutil.Process]) -> int:
    _, alive = psutil.wait_procs(processes, timeout=5)
    return sum(process.status() != psutil.STATUS_ZOMBIE for process in alive)


def report(what: str, figures: str, holds: bool) -> bool:
    print(f"{what:20} {figures:86} {'holds' if holds else 'MISSED'}", flush=True)
    return holds


def measure(host: psutil.Process, info: PhoneInfo) -> Iterator[bool]:
    phones = [LoopbackPhone(info.places[0]) for _ in range(PHONES)]
    for number, phone in enumerate(phones):
        phone.connect(name=f"Phone {number}", link=info.secret)
        wait_until_still(phone)
    processes = [child for child in host.children() if "spawn_main" in str(child.cmdline())]
    assert len(processes) == PHONES

    with ThreadPoolExecutor(PHONES) as pool:
        began = time.perf_counter()
        turns = sum(pool.map(partial(play_briskly, until=began + PLAY_SECONDS), phones))
        taken = time.perf_counter() - began
        sent = max(sum(a.size for a in each.arrivals.copy() if a.time > began) for each in phones)
        rate = sent / taken / 1e3
        figures = (
            f"{rate:.0f} kB a second at most ({MOST_KILOBYTES}), over the deal and {turns} turns"
        )
        yield report("traffic", figures, rate < MOST_KILOBYTES and turns >= LEAST_TURNS)

        time.sleep(4)  # Any refusal leaves the bar.
        list(pool.map(wait_until_still, phones))
        share = max(idle_shares(processes))
        figures = f"{share:.1%} of a core at most ({MOST_IDLE_SHARE:.0%})"
        yield report("while nothing moves", figures, share < MOST_IDLE_SHARE)

        each_phone = pool.map(list[float], map(time_touches, phones, range(PHONES)))
        times = [seconds * 1e3 for timed in each_phone for seconds in timed]
    high, bare = quantiles(times, n=20)[-1], quantiles(time_bare_echoes(), n=20)[-1] * 1e3
    figures = (
        f"95th percentile {high:.0f} ms ({MOST_MS}), median {median(times):.0f}, "
        f"of {len(times)}; a bare echo's {bare:.1f}"
    )
    yield report("touch to picture", figures, high < MOST_MS)

    size = max(map(megabytes, processes))
    figures = f"{size:.0f} MB at most ({MOST_MEGABYTES}); bare pygame {bare_megabytes():.0f}"
    yield report("memory", figures, size < MOST_MEGABYTES)

    everything = host.children(recursive=True)
    host.kill()
    left = survivors(everything)
    yield report("host killed", f"{left} of its {len(everything)} processes are left", not left)


def main() -> int:
    context = multiprocessing.get_context("spawn")
    infos: SimpleQueue[PhoneInfo] = context.SimpleQueue()
    with TemporaryDirectory() as home:
        isolate(Path(home))
        host = context.Process(target=run_host, args=(Path(home), infos))
        host.start()
        try:
            verdicts = list(measure(psutil.Process(host.pid), infos.get()))
        finally:
            host.kill()
            host.join()
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
