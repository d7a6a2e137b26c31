"""Tours the screens that show the record against friends, with two seats and with eight."""

import time
from typing import Any

from game import bot
from game.app.lobby.lobby import Lobby
from game.app.play.result import ResultPanel
from game.screens import GAME_UIS
from game.store import Store
from game.store.history import Entrant, Standing
from game.store.ratings import Rating
from game.table.client.local_players import companion, owner
from game.table.protocol import messages as m
from game.table.protocol.snapshot import Person
from tools.app_driver import Driver
from tools.screenshots.stops import LONG_NAMES, WIDEST, Stops

PLACES = {"W": (1, 2), "D": (1, 1), "L": (2, 1)}
WEEK = 7 * 24 * 60 * 60


def store_duels(store: Store, friend: Person, game: str, results: str, ago: float = WEEK) -> None:
    """Store a duel with a friend for each letter: the owner won (W), drew (D) or lost (L) it."""
    for result in results:
        entrants = [
            Entrant(
                each.id,
                Standing(each.name, each.portrait, "blue", place, 0, player=each.id, counts=True),
                Rating(),
                each is not friend,
            )
            for each, place in zip((owner(store), friend), PLACES[result], strict=True)
        ]
        game_id = f"past {store.history.count()}"
        store.history.add(game_id, game, "", entrants, 0, False, time.time() - ago)


def friends(driver: Driver) -> Stops:
    store, names = driver.store, (WIDEST, *LONG_NAMES[1:4], "Sam", "Ada", "Kim")
    store.settings.change(animation_speed="instant")
    for game in GAME_UIS:
        store_duels(store, companion(store, WIDEST), game, "LDLWW")
    for name in (*names[1:], "Mira", "Noor"):
        store_duels(store, companion(store, name), "presidents", "WL", ago=60)
    driver.press("Profile")
    yield "profile"
    driver.press("Bots")
    yield "profile-bots"
    driver.press("back", "Replays", "opponent:more")
    yield "replays"
    driver.press("game:more")
    yield "no-replays"

    for game, others in (("bob9", names[:1]), ("presidents", names)):
        driver.go_home()
        size: dict[str, Any] = {"players": 8, "rounds": 1} if len(others) > 1 else {}
        play = driver.start(game, others=others, **size)
        driver.play_out(bot(game, "easy", 1))
        driver.until_on(ResultPanel)
        driver.wait(2)
        yield f"result-of-{len(others) + 1}"
        play.client.send(m.Configure(game, play.mirror.snapshot.options))
        driver.until_on(Lobby)
        yield f"lobby-of-{len(others) + 1}"
    driver.press("portrait 0")
    yield "portraits"
    driver.tap("escape")
    driver.device = "touch"
    driver.press("colour 0")
    yield "colours"
