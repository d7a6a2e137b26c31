"""Tours the pages, menus and messages around the games."""

from unittest.mock import patch

import pygame

from game import bot
from game.app.lobby.lobby import Lobby
from game.app.play.result import ResultPanel
from game.app.widgets.name_prompt import ask_name_once
from game.screens import GAME_UIS
from game.store import data_folder
from game.table.protocol import messages as m
from tools.app_driver import Driver
from tools.screenshots.stops import LONG_NAMES, WIDEST, Stops


def pages(driver: Driver) -> Stops:
    ask_name_once(driver.scene_stack)
    yield "welcome"
    driver.device = "gamepad"
    driver.tap("enter")
    yield "letter-board"
    driver.tap("escape", "escape")
    driver.device = "mouse"
    driver.store.settings.change(name=WIDEST)
    for page in ("Play solo", "Same screen", "Replays", "Profile", "Settings"):
        driver.press(page)
        yield page.lower().replace(" ", "-")
        driver.go_home()
    driver.tap("escape")
    yield "quit"
    for game in (*GAME_UIS, *GAME_UIS):
        driver.go_home()
        driver.start(game, others=[WIDEST])
    driver.go_home()
    driver.wait()
    yield "home"
    driver.press("Continue")
    yield "continue"
    driver.press("delete 0")
    yield "delete"


def menus(driver: Driver) -> Stops:
    driver.start("rainet")
    driver.until_my_turn()
    driver.press("ready")
    driver.until_my_turn()
    driver.tap("u")
    yield "undo"
    driver.tap("escape", "m")
    yield "paused"
    driver.press("Resign")
    yield "resign"
    driver.go_home()

    driver.press("presidents", "Watch")
    driver.until_on(Lobby)
    yield "watch-lobby"
    driver.press("start")
    driver.until(lambda: "hint:o" in driver.controls())
    driver.tap("o", "p")
    driver.until(lambda: not driver.top.playback.busy)
    yield "watching"
    driver.go_home()

    driver.press("Same screen", "OK")
    table = driver.until_on(Lobby).table
    driver.press("sit 2")
    yield "another-player"
    driver.press("OK")
    driver.until(lambda: len(table.mirror.own_seats) == 3)
    driver.press("game:more")
    yield "too-few-seats"
    driver.go_home()

    driver.store.settings.change(animation_speed="instant")
    play = driver.start("presidents", others=LONG_NAMES[:3], seed=1, players=8)
    player = bot("presidents", "easy", 1)
    while not driver.prompt.startswith("Everyone may look"):
        if play.behind_curtain:
            driver.press("lift")
        else:
            driver.move_as(player)
        driver.until(lambda: play.behind_curtain or (play.screen.legal and not play.playback.busy))
    yield "shared-scores"
    driver.press("lift")
    yield "curtain-after-scores"
    for seat in play.mirror.own_seats:
        play.client.send(m.Resign(play.mirror.latest.epoch, seat))
    driver.press("lift")
    driver.until_on(ResultPanel)
    driver.wait(2)
    yield "result-of-eight"


def errors(driver: Driver) -> Stops:
    driver.start("bob9", seed=1)
    driver.play_out(bot("bob9", "easy", 1))
    driver.press("Leave", "Replays")
    (records := data_folder() / "records").write_text("A file where the folder should be.")
    driver.press("export 0")
    yield "cant-export"
    driver.press("OK")
    driver.post(pygame.DROPFILE, file=str(records))
    driver.wait()
    yield "bad-record"
    records.unlink()
    driver.press("OK", "export 0")
    yield "exported"
    driver.press("OK", "open")
    driver.type(str(records / LONG_NAMES[2] / ("a long name " * 9)))
    yield "open-a-record"
    driver.press("OK")
    yield "missing-file"
    driver.go_home()

    driver.store.saves.keep("spoilt", "table", "bob9", WIDEST, 7, b"{")
    driver.wait()
    driver.press("Continue")
    yield "damaged-save"
    driver.go_home()
    driver.store.database.write("", "DROP TABLE saves")
    driver.store.saves.listed()
    driver.wait()
    yield "damaged-data"
    driver.go_home()
    with patch.object(driver.top, "update", side_effect=ZeroDivisionError):
        driver.app.step_safely(0)
    yield "unexpected-error"
