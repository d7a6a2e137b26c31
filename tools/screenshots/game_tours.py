"""Defines the tours that every game gets."""

from functools import partial

from game import bot
from game.app.learn.lesson import LessonScene
from game.app.learn.rule_pages import RulesPages
from game.app.lobby.lobby import Lobby
from game.app.play.result import ResultPanel
from game.app.replay.scene import ReplayScene
from game.core.portraits import PORTRAITS
from game.screens.base.game_ui import GameUI
from game.screens.base.screen import BANNER_SECONDS
from game.table.protocol.snapshot import COLOURS, Roster
from tools.app_driver import Driver
from tools.screenshots.positions import fullest_hand, normal_bots, part_way, turns
from tools.screenshots.stops import LONG_NAMES, WIDEST, Stops


def table(game_ui: GameUI, driver: Driver) -> Stops:
    game = game_ui.game
    usual = game.options()
    for share in (0, 0.3, 0.7):
        driver.show(part_way(game, usual, share), 0)
        driver.wait(1)
        yield f"at-{share:.0%}"[:-1]
    probe = driver.screen
    for match in turns(game, usual, normal_bots(game, usual, 1), seed=1):
        if any(probe.alerts_in(match.view(0))):
            driver.show(match, 0)
            driver.wait(1)
            yield "alert"
            break
    for seats in sorted(set(game.sizes({}))):
        options = game.sized({}, seats)
        assert options
        roster = Roster(LONG_NAMES[:seats], PORTRAITS[-seats:], COLOURS[-seats:])
        driver.show(fullest_hand(game, options), 0, roster).says_you = False
        driver.wait(1)
        yield f"fullest-{seats}"


def live(game_ui: GameUI, driver: Driver) -> Stops:
    game = game_ui.game.id
    driver.press(game)
    driver.store.settings.change_game(game, lessons_offered=True)
    yield "home"
    driver.press("Play solo")
    yield "rivals"
    driver.press("Custom table")
    driver.until_on(Lobby)
    yield "lobby"
    if "more options" in driver.controls():
        driver.press("more options")
        yield "all-options"
        driver.press("Done")
    driver.go_home()
    if game_ui.extra_scene:
        driver.press(game_ui.extra_scene.label)
        yield "extra-scene"
        driver.go_home()
    driver.start(game, others=[WIDEST])
    yield "curtain"
    driver.go_home()
    driver.start(game, "easy")
    driver.until_my_turn()
    driver.tap("h")
    yield "hint-warning"
    driver.press("Show the hint")
    driver.until(lambda: driver.top.hints.is_pointing)
    yield "hint"
    driver.go_home()
    driver.start(game, "normal")
    driver.play_out(bot(game, "easy"))
    driver.until_on(ResultPanel)
    driver.wait(2)
    yield "result"
    driver.press("Review")
    replay = driver.until_on(ReplayScene)
    driver.until(lambda: replay.review and replay.review.done)
    yield "review"
    driver.press("result")
    yield "review-result"
    driver.tap("r", *["v"] * replay.cursor.seats)
    yield "open-hands"
    driver.tap("l")
    yield "log"
    for page in ("Replays", "Profile"):
        driver.go_home()
        driver.press(page)
        yield page.lower()


def learn(game_ui: GameUI, driver: Driver) -> Stops:
    driver.press(game_ui.game.id, "Learn")
    yield "lessons"
    driver.press("rules")
    for number in range(len(driver.until_on(RulesPages).pages)):
        driver.press(f"page {number}")
        yield "rules"
    driver.tap("escape")
    driver.press("lesson 0")
    for lesson in game_ui.screen().lessons:
        scene = driver.until_on(LessonScene)
        for task in lesson.tasks:
            driver.wait(BANNER_SECONDS)
            yield lesson.id
            number = scene.number
            if task.move:
                driver.make(task.move)
            else:
                driver.press("next")
            driver.until(partial(_has_moved_on, scene, number))
        driver.press("next")


def _has_moved_on(scene: LessonScene, number: int) -> bool:
    return scene.number > number
