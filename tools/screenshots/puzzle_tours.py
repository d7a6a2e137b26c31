"""Tours the daily puzzles: their page, and each game's goal, refutation, hint and solution."""

from contextlib import AbstractContextManager
from datetime import date
from unittest.mock import Mock, patch

from game.app.puzzles.home_button import PUZZLES
from game.app.puzzles.scene import PuzzleScene
from game.puzzles.collection import Collection
from game.screens import GAME_UIS
from tools.app_driver import Driver
from tools.screenshots.stops import Stops

THURSDAY = date(2026, 12, 31)


def on_day(day: date) -> AbstractContextManager[object]:
    """Make the puzzles take this day for today."""
    return patch("game.puzzles.progress.date", Mock(wraps=date, today=lambda: day))


def puzzles(driver: Driver) -> Stops:
    with on_day(THURSDAY):
        yield from _puzzles(driver)


def _puzzles(driver: Driver) -> Stops:
    driver.press(PUZZLES)
    yield "week"
    for game in (name for name, game_ui in GAME_UIS.items() if game_ui.puzzles):
        driver.press(f"{game} {THURSDAY}")
        scene = driver.until_on(PuzzleScene)
        yield f"{game}-goal"
        go_wrong(driver, scene)
        yield f"{game}-refuted"
        driver.press("again", "hint")
        yield f"{game}-hint"
        solve(driver, scene)
        yield f"{game}-solved"
        driver.press("more")
    yield "week-solved"
    driver.go_home()
    yield "home"


def go_wrong(driver: Driver, scene: PuzzleScene) -> None:
    """Make the obvious move, and play on if need be, until the refutation has been shown."""
    daily = scene.daily
    move = Collection(scene.game_ui.game, daily.text.kind()).entry_of(daily.day).obvious
    while True:
        driver.make(move)
        driver.until(lambda: scene.is_settled)
        if scene.is_refuted:
            return
        move = scene.screen.legal[0]


def solve(driver: Driver, scene: PuzzleScene) -> None:
    while move := scene.daily.attempt.hint():
        driver.make(move)
        driver.until(lambda: scene.is_settled)
