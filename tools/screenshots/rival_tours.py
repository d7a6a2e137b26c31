"""Tours the rivals: their talk at each game's table, a medal, and where medals show."""

from game import bot
from game.app.play.result import ResultPanel
from game.app.play.scene import PlayScene
from game.screens import GAME_UIS
from tools.app_driver import Driver
from tools.screenshots.stops import Stops


def rivals(driver: Driver) -> Stops:
    for game in GAME_UIS:
        driver.store.settings.change_game(game, lessons_offered=True)
        driver.press(game, "Play solo", "octavia", "play")
        driver.until_on(PlayScene)
        driver.until_my_turn()
        driver.move_as(bot(game, "normal"))
        driver.until_my_turn()
        for seat in driver.top.talk.rivals:
            driver.top.talk.say(seat, "Eight arms, darling. All winning.", "pleased")
        yield f"{game}-talk"
        driver.go_home()
    driver.store.settings.change_game("bob9", options={"sets_to_win": 1})
    driver.press("bob9")
    beat_next_rival(driver, "bob9")
    driver.wait(3)
    yield "medal"
    driver.press("Next rival")
    yield "next"
    driver.go_home()
    driver.wait()
    yield "home"
    driver.press("Profile")
    yield "profile"


def beat_next_rival(driver: Driver, game: str) -> ResultPanel:
    """Play from Home until a game is won."""
    driver.press("Play solo", "play")
    while True:
        driver.until_on(PlayScene)
        driver.play_out(bot(game, "normal"))
        if (result := driver.until_on(ResultPanel)).outcome == "win":
            return result
        driver.press("Rematch")
