"""Hosts or joins in the real window, by pressing its controls, and prints what the screen says.

`host FILE` opens a table of BoB9, and `join FILE` joins the first in the list. Each plays one game,
and writes its record. The rig gives its cues as files called `code`, `pair` and `leave`.
"""

import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from game import bot
from game.app import navigation
from game.app.lobby.join import JoinPage
from game.app.lobby.lobby import Lobby
from game.app.play.result import ResultPanel
from game.app.play.scene import PlayScene
from game.app.widgets.network_status import NetworkStatus
from game.screens import GAME_UIS
from game.table.protocol import messages as m
from game.ui.dialogs import Message
from tools import app_driver
from tools.app_driver import SHORT_GAMES, Driver

GAME = "bob9"
FRAME_SECONDS = 0.5


def idle_until(driver: Driver, condition: Callable[[], object]) -> None:
    """Draw few frames, which leaves the emulated processor to the network's thread."""
    while not condition():
        time.sleep(FRAME_SECONDS)
        driver.wait(FRAME_SECONDS)


def host(driver: Driver) -> None:
    navigation.host(driver.scene_stack, GAME_UIS[GAME])
    table = driver.until_on(Lobby).table
    table.client.send(m.Configure(GAME, SHORT_GAMES[GAME]))
    idle_until(driver, lambda: table.mirror.join_info)
    assert table.mirror.join_info
    print(f"Table code: {table.mirror.join_info.code}")
    said = ""

    def has_guest() -> bool:
        nonlocal said
        status = driver.controls()["bluetooth"]
        assert isinstance(status, NetworkStatus)
        if status.words != said:
            said = status.words
            print(f"Lobby: {said}")
        if Path("pair").exists():
            Path("pair").unlink()
            driver.press("bluetooth", "Pair a computer", "OK")
        return table.mirror.snapshot.can_start

    idle_until(driver, has_guest)
    driver.press("start")


def join(driver: Driver) -> None:
    driver.press("Join")
    page = driver.until_on(JoinPage)
    idle_until(driver, lambda: "bluetooth" in page.finder.errors)
    print(f"Join: {page.finder.errors['bluetooth']}")
    idle_until(driver, lambda: page.nearby.tables and Path("code").exists())
    driver.press(f"row {page.nearby.tables[0].info.table}")
    driver.tap(*Path("code").read_text().strip(), "enter")
    idle_until(driver, lambda: driver.top is not page)
    assert not isinstance(driver.top, Message), driver.top.text


def main(role: str, record: str) -> None:
    app_driver.PATIENCE = 900
    driver = Driver(name=role.title())
    {"host": host, "join": join}[role](driver)
    idle_until(driver, lambda: isinstance(driver.top, PlayScene))
    player = bot(GAME, "random")
    while driver.until_my_turn():
        driver.move_as(player)
    driver.until_on(ResultPanel)
    result = driver.table_scene.mirror.result
    assert result
    Path(record).write_text(result.record, encoding="utf-8")
    print("The result is shown")
    idle_until(driver, Path("leave").exists)
    driver.app.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
