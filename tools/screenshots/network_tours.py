"""Tours of hosting and joining, on loopback."""

from game.app import navigation
from game.app.lobby.join import Join
from game.app.lobby.lobby import Lobby
from game.app.play.result import ResultPanel
from game.app.play.scene import Play
from game.app.play.waiting_for_guests import Waiting
from game.screens import FRONTS
from game.table.notices import Adrift, Remark, SharedIdentity
from game.table.protocol import messages as m
from game.ui.dialogs import Message
from net.addresses import Place
from net.table_info import Found, Label
from tools.app_driver import Driver
from tools.loopback_host import LoopbackGuest, Neighbour
from tools.screenshots.stops import LONG_NAMES, WIDEST, Stops


def host(driver: Driver) -> Stops:
    driver.store.settings.change(name=WIDEST)
    navigation.host(driver.stage, max(FRONTS.values(), key=lambda front: front.game.sizes({})[1]))
    session = driver.until_on(Lobby).session
    game = session.front.game
    largest = game.sized({}, game.sizes({})[1])
    assert largest
    session.send(m.Configure(game.id, largest.values()))
    driver.until(lambda: session.doorway and len(session.room.seats) == game.seats(largest))
    assert session.doorway
    guest = LoopbackGuest(LONG_NAMES[1], session.doorway, LONG_NAMES[2:3])
    driver.until(lambda: session.room.seats[2].person)
    last_guest = LoopbackGuest(LONG_NAMES[3], session.doorway)
    driver.until(lambda: session.room.seats[3].person)
    yield "lobby"
    driver.press("lan")
    yield "addresses"
    driver.tap("escape", "escape")
    yield "leave-lobby"
    driver.tap("escape")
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
    driver.press("Give away 1")
    yield "give-away"
    driver.tap("escape", "escape")
    last_guest.close()
    driver.until(lambda: session.room.stands_still)
    driver.wait(5)
    yield "stands-still"
    driver.tap("m")
    yield "menu-while-still"
    driver.press("Save and leave")
    yield "leave-game"
    driver.press("Leave", "Continue")
    session = driver.until_on(Waiting).session
    driver.until(lambda: session.doorway)
    yield "locked"
    driver.press("drop")
    yield "drop"


def guest(driver: Driver) -> Stops:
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

    neighbour = Neighbour(LONG_NAMES[1])
    driver.press("Join", "connect")
    yield "cant-join"
    driver.press("OK", "address")
    driver.type(str(neighbour.place))
    driver.press("connect")
    driver.until(lambda: driver.top.pad.table)
    driver.tap(*"0000", "enter")
    driver.until(lambda: driver.stage.refusal)
    yield "wrong-code"
    driver.tap(*neighbour.code, "enter")
    session = driver.until_on(Lobby).session
    yield "lobby"
    session.hear(Remark(f"BoB9 with {LONG_NAMES[1]} ended while you were away: you won (+21)."))
    yield "missed-result"
    driver.press("OK")
    session.hear(SharedIdentity(LONG_NAMES[1]))
    yield "shared-identity"
    driver.press("Not now")
    neighbour.send(m.Start())
    driver.until_on(Play)
    driver.until_my_turn()
    session.hear(Adrift(""))
    yield "reconnecting"
    driver.go_home()

    driver.until(lambda: driver.store.saves.listed())
    driver.press("Join")
    join = driver.until_on(Join)
    join.scout._finder.report("lan", [join.scout.look_at(neighbour.place).result()])
    yield "rejoin"
    driver.go_home()
    driver.press("Continue")
    yield "continue"
    driver.press("continue 0")
    yield "waiting"
    driver.until_on(Play)
    driver.tap("m")
    driver.press("Save and leave")
    yield "leave-game"
    driver.press("Let a bot finish for me")
    yield "bot-finishes"
    driver.tap("escape", "m")
    driver.press("Resign", "Resign")
    driver.until_on(ResultPanel)
    yield "result"
    neighbour.send(m.Configure("bob9", {}))
    driver.until_on(Lobby)
    neighbour.close()
    driver.until_on(Message)
    yield "closed"
