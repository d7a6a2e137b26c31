"""Tours the memory aids: Rai-Net's marks, kept setups and tells, and Callbreak's grid."""

from game import bot
from game.app.play.result import ResultPanel
from game.games import GAMES
from game.table.protocol import messages as m
from tools.app_driver import Driver
from tools.screenshots.positions import part_way
from tools.screenshots.stops import WIDEST, Stops

MOVES = ("e2-e3", "boost e7", "e3-e4", "e7-f6", "a1-a2", "f6-g5", "a2-a3", "404 a8 b8 swap")


def marks(driver: Driver) -> Stops:
    scene = driver.start("rainet", others=[WIDEST], first=0, quiet_limit=14)
    driver.until_my_turn()
    driver.press("kept 1", "shuffle")
    yield "kept-setup"
    for move in ("setup LLVLVVLV", "setup LVLVLVLV"):
        driver.make(move)
        driver.until_my_turn()
    for square in ("a8", "b8", "b8", "e7", "h8", "h8"):
        driver.press_secondary(square)
    for move in MOVES:
        driver.make(move)
        driver.until_my_turn()
        if move == "a1-a2":
            driver.press_secondary("a2")
    driver.hover("g5")
    driver.wait(1)
    yield "marks-and-trail"
    scene.client.send(m.Resign(scene.mirror.latest.epoch, 0))
    driver.until_on(ResultPanel)
    driver.wait(2)
    yield "guesses"


def tells(driver: Driver) -> Stops:
    driver.start("rainet", "normal")
    driver.play_out(bot("rainet", "normal", seed=1))
    driver.until_on(ResultPanel)
    driver.wait(3)
    yield "result"
    driver.press("Your tells")
    yield "waiting"
    driver.until(lambda: driver.top.is_ready)
    yield "tells"
    driver.press("card 0")
    yield "another-card"


def grid(driver: Driver) -> Stops:
    game = GAMES["callbreak"]
    driver.show(part_way(game, game.options(deals=1), 0.6), 0)
    driver.press("cards played")
    yield "cards-played"
