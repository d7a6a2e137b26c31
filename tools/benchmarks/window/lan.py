"""The probes that need discovery. Each runs in a new process, on a network of its own."""

import gc
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from game.app.lobby.join import JoinPage
from game.app.lobby.lobby import Lobby
from game.games import GAMES
from game.store.settings import Settings
from tools.app_driver import Driver
from tools.benchmarks.window import probes

ALONE = ["unshare", "--net", "--map-root-user", "sh", "-c", 'ip link set lo up && exec "$@"', "-"]
SCAN_SECONDS = 10


def measure(probe: str) -> list[float]:
    """Bluetooth's library loads as it does for a player, but finds no daemon to talk to."""
    no_bus = f"unix:path={Path(os.environ['FACEDOWN_HOME'], 'no-bus')}"
    radios = {"FACEDOWN_DISCOVERY": "on", "FACEDOWN_BLUETOOTH": "bluez"}
    environment = {**os.environ, **radios, "DBUS_SYSTEM_BUS_ADDRESS": no_bus}
    command = [*ALONE, sys.executable, "-m", __name__, probe]
    return list(json.loads(subprocess.check_output(command, env=environment)))


@contextmanager
def _other_player(*arguments: str) -> Iterator[None]:
    home = Path(os.environ["FACEDOWN_HOME"], "-".join(arguments[:2]).replace(":", "-"))
    command = [sys.executable, "-m", "game", *arguments, "--as", "easy"]
    environment = {**os.environ, "FACEDOWN_HOME": str(home)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            assert process.stdout.readline(), f"facedown {arguments[0]} did not start"
            yield
        finally:
            process.kill()


def scan(driver: Driver) -> list[float]:
    """Every frame of Join, while it finds a table of each game."""
    with ExitStack() as hosts:
        for game in GAMES:
            hosts.enter_context(_other_player("host", game, "--port", "0"))
        driver.press("Join")
        times = probes.frame_times_for(driver, SCAN_SECONDS)
        assert len(driver.until_on(JoinPage).finder.tables) == len(GAMES), "the scan missed a table"
    return times


def memory(driver: Driver) -> list[float]:
    """After each game, with the network's libraries loaded first by a guest's visit."""
    driver.press("Host")
    table = driver.until_on(Lobby).table
    driver.until(lambda: table.mirror.join_info)
    assert table.mirror.join_info
    with _other_player(
        "join", str(table.mirror.join_info.addresses[0]), "--code", table.mirror.join_info.code
    ):
        driver.until(lambda: table.mirror.snapshot.seats[1].person)
    return list(probes.memory_by_game(driver))


def main(probe: str) -> None:
    gc.freeze()  # As the `facedown` command does, once it has loaded.
    driver = Driver(window_scale=2, music_volume=Settings().music_volume)
    print(json.dumps({"scan": scan, "memory": memory}[probe](driver)))
    driver.app.close()


if __name__ == "__main__":
    main(sys.argv[1])
