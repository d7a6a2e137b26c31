"""Walks through the app. Each tour yields a name whenever the screen is worth a picture."""

from collections.abc import Callable, Iterator
from functools import partial

from game import bot
from game.app import ways
from game.app.join import Join
from game.app.lesson import LessonScene
from game.app.lobby import Lobby
from game.app.naming import ask_name_once
from game.app.play import Play
from game.app.replay import Replay
from game.app.result import ResultPanel
from game.app.rules import RulesPages
from game.app.session import Session
from game.screens import FRONTS
from game.screens.front import Front
from game.table import messages as m
from game.table.people import companion
from game.table.room import COLOURS, PORTRAITS, Roster
from game.table.visiting import Visiting
from net.names import NAME_LIMIT
from net.places import Code, Found, Label, Place
from tools.driver import Driver
from tools.neighbour import Neighbour
from tools.screenshots.positions import fullest_hand, part_way

Stops = Iterator[str]

WIDEST = "W" * NAME_LIMIT
LONG_NAMES = (WIDEST, "Maximiliana Thornton", "さくらんぼのケーキ屋さん", "नमस्ते दुनिया") * 2


def tours() -> dict[str, Callable[[Driver], Stops]]:
    parts = {"table": _table, "live": _live, "learn": _learn}
    return {
        "app": _app,
        "network": _network,
        **{
            f"{game}-{name}": partial(part, front)
            for game, front in FRONTS.items()
            for name, part in parts.items()
        },
    }


def _app(driver: Driver) -> Stops:
    ask_name_once(driver.stage)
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
    for game in (*FRONTS, *FRONTS):
        driver.go_home()
        driver.start(game, others=[WIDEST])
    driver.go_home()
    driver.wait()
    yield "home"
    driver.press("Continue")
    yield "continue"
    driver.press("delete 0")
    yield "delete"


def _network(driver: Driver) -> Stops:
    driver.store.settings.change(name=WIDEST)
    driver.press("Join")
    driver.wait(5)
    yield "join-empty"
    join = driver.until_on(Join)
    places = (Place("lan", "127.0.0.1:9"), Place("bluetooth", "00:00:00:00:00:01"))
    listed = [
        Found(
            Label(f"tb{n}x", name, game, n + 1, max(2, n + 3 & 14), n == 3),
            places[n % 3 // 2 : n % 3 + 1],
        )
        for n, (game, name) in enumerate(zip((*FRONTS, "future"), LONG_NAMES, strict=False))
    ]
    join.scout._finder.report("lan", listed)
    driver.press("tb0x", "4", "7")
    yield "join"
    driver.press("bluetooth")
    yield "trouble"
    driver.go_home()

    ways.host(driver.stage, max(FRONTS.values(), key=lambda front: front.game.sizes({})[1]))
    session = driver.until_on(Lobby).session
    game = session.front.game
    largest = game.sized({}, game.sizes({})[1])
    assert largest
    session.send(m.Configure(game.id, largest.values()))
    driver.until(lambda: session.doorway and len(session.room.seats) == game.seats(largest))
    assert session.doorway
    way_in = session.doorway.places, Code(session.doorway.code)
    party = [companion(driver.store, name) for name in LONG_NAMES[1:4]]
    guest = Visiting(driver.store, *way_in, "Guest", party)
    driver.until(lambda: session.room.seats[3].person)
    yield "lobby"
    for seat in range(4, game.seats(largest)):
        session.send(m.SetBot(seat, "normal"))
    session.send(m.Start())
    driver.until_on(Play).playback.skip()
    driver.wait(4)
    driver.tap("t")
    yield "say"
    driver.press("Good game")
    guest.close()
    driver.until(lambda: session.room.awaited)
    yield "away"
    driver.tap("m")
    yield "menu"
    driver.press("Table")
    yield "table"
    driver.go_home()

    neighbour = Neighbour(WIDEST)
    visit = Visiting(driver.store, [neighbour.place], Code(neighbour.code), "Robin", party[:1])
    driver.stage.open(Session(driver.stage, visit))
    yield "waiting"
    driver.until_on(Lobby)
    yield "guest-lobby"
    neighbour.close()
    driver.until(lambda: not isinstance(driver.top, Lobby))
    yield "closed"


def _table(front: Front, driver: Driver) -> Stops:
    game = front.game
    usual = game.options()
    for share in (0, 0.3, 0.7):
        driver.show(part_way(game, usual, share), 0)
        driver.wait(1)
        yield f"at-{share:.0%}"[:-1]
    for seats in sorted(set(game.sizes({}))):
        options = game.sized({}, seats)
        assert options
        roster = Roster(LONG_NAMES[:seats], PORTRAITS[-seats:], COLOURS[-seats:])
        driver.show(fullest_hand(game, options), 0, roster).says_you = False
        driver.wait(1)
        yield f"fullest-{seats}"


def _live(front: Front, driver: Driver) -> Stops:
    game = front.game.id
    driver.press(game)
    driver.store.settings.change_game(game, lessons_offered=True)
    yield "home"
    driver.press("Play solo")
    driver.until_on(Lobby)
    yield "lobby"
    driver.go_home()
    if front.workshop:
        driver.press(front.workshop.label)
        yield "workshop"
        driver.go_home()
    driver.start(game, others=[WIDEST])
    yield "curtain"
    driver.go_home()
    driver.start(game, "easy")
    driver.until_my_turn()
    driver.tap("h")
    yield "hint-warning"
    driver.press("Show the hint")
    driver.until(lambda: driver.top.assistant.is_pointing)
    yield "hint"
    driver.go_home()
    driver.start(game, "normal")
    driver.play_out(bot(game, "easy"))
    driver.until_on(ResultPanel)
    driver.wait(2)
    yield "result"
    driver.press("Review")
    replay = driver.until_on(Replay)
    driver.until(lambda: replay.review and replay.review.done)
    replay.seek(len(replay.reel) // 2)
    yield "review"
    driver.tap("r", *["v"] * replay.reel.seats)
    yield "open-hands"
    driver.tap("l")
    yield "log"
    for page in ("Replays", "Profile"):
        driver.go_home()
        driver.press(page)
        yield page.lower()


def _learn(front: Front, driver: Driver) -> Stops:
    driver.press(front.game.id, "Learn")
    yield "lessons"
    driver.press("rules")
    for number in range(len(driver.until_on(RulesPages).pages)):
        driver.press(f"page {number}")
        yield "rules"
    driver.tap("escape")
    driver.press("lesson 0")
    for lesson in front.screen().lessons:
        scene = driver.until_on(LessonScene)
        for task in lesson.tasks:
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
