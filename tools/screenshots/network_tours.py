"""Tours hosting and joining, on loopback."""

from msgspec.structs import replace

from game.app import navigation
from game.app.lobby.join import JoinPage
from game.app.lobby.lobby import Lobby
from game.app.play.result import ResultPanel
from game.app.play.scene import PlayScene
from game.app.play.takebacks_and_draws import ProposalDialog
from game.app.play.waiting_for_guests import WaitingForGuests
from game.screens import GAME_UIS
from game.table.client_notices import Info, Reconnecting, SharedIdentity
from game.table.protocol import messages as m
from game.table.protocol.snapshot import Proposal
from game.ui.dialogs import Message
from net.addresses import Address
from net.table_info import FoundTable, TableInfo
from tools.app_driver import Driver
from tools.loopback_host import LoopbackGuest, LoopbackHost
from tools.screenshots.stops import LONG_NAMES, WIDEST, Stops


def host(driver: Driver) -> Stops:
    driver.store.settings.change(name=WIDEST)
    navigation.host(
        driver.scene_stack, max(GAME_UIS.values(), key=lambda game_ui: game_ui.game.sizes({})[1])
    )
    table = driver.until_on(Lobby).table
    game = table.game_ui.game
    largest = game.sized({}, game.sizes({})[1])
    assert largest
    table.client.send(m.Configure(game.id, largest.values()))
    driver.until(
        lambda: table.mirror.join_info and len(table.mirror.snapshot.seats) == game.seats(largest)
    )
    assert table.mirror.join_info
    guest = LoopbackGuest(LONG_NAMES[1], table.mirror.join_info, LONG_NAMES[2:3])
    driver.until(lambda: table.mirror.snapshot.seats[2].person)
    last_guest = LoopbackGuest(LONG_NAMES[3], table.mirror.join_info)
    driver.until(lambda: table.mirror.snapshot.seats[3].person)
    yield "lobby"
    driver.press("lan")
    yield "addresses"
    driver.tap("escape", "escape")
    yield "leave-lobby"
    driver.tap("escape")
    for seat in range(4, game.seats(largest)):
        table.client.send(m.SetBot(seat, "normal"))
    table.client.send(m.Start())
    driver.until_on(PlayScene).playback.skip()
    driver.wait(4)
    driver.tap("t")
    yield "say"
    driver.press("Good game")
    driver.tap("m")
    driver.press("Take back or end")
    yield "take-back-or-end"
    driver.press("Call the last round")
    yield "last-round"
    driver.tap("escape")
    offer = Proposal("takeback", 1, 1, (0,))
    shown = table.mirror.snapshot
    table.mirror.apply(replace(shown, proposal=offer))
    driver.until_on(ProposalDialog)
    yield "takeback-asked"
    table.mirror.apply(shown)
    driver.until_on(PlayScene)
    guest.close()
    driver.until(lambda: table.mirror.snapshot.awaited)
    yield "away"
    driver.tap("m")
    yield "menu"
    driver.press("Table")
    yield "table"
    driver.press("Give away 1")
    yield "give-away"
    driver.tap("escape", "escape")
    last_guest.close()
    driver.until(lambda: table.mirror.snapshot.stands_still)
    driver.wait(5)
    yield "stands-still"
    driver.tap("m")
    yield "menu-while-still"
    driver.press("Save and leave")
    yield "leave-game"
    driver.press("Leave", "Continue")
    table = driver.until_on(WaitingForGuests).table
    driver.until(lambda: table.mirror.join_info)
    yield "locked"
    driver.press("drop")
    yield "drop"


def guest(driver: Driver) -> Stops:
    driver.store.settings.change(name=WIDEST)
    driver.press("Join")
    driver.wait(5)
    yield "join-empty"
    join = driver.until_on(JoinPage)
    places = (Address("lan", "127.0.0.1:9"), Address("bluetooth", "00:00:00:00:00:01"))
    listed = [
        FoundTable(
            TableInfo(f"tb{n}x", name, game, n + 1, max(2, n + 3 & 14), n == 3),
            places[n % 3 // 2 : n % 3 + 1],
        )
        for n, (game, name) in enumerate(zip((*GAME_UIS, "future"), LONG_NAMES, strict=False))
    ]
    join.finder._finder.report("lan", listed)
    driver.press("tb0x", "4", "7")
    yield "join"
    driver.press("bluetooth")
    yield "network-error"
    driver.go_home()

    other_host = LoopbackHost(LONG_NAMES[1])
    driver.press("Join", "connect")
    yield "cant-join"
    driver.press("OK", "address")
    driver.type(str(other_host.place))
    driver.press("connect")
    driver.until(lambda: driver.top.pad.table)
    driver.tap(*"0000", "enter")
    driver.until(lambda: driver.scene_stack.refusal)
    yield "wrong-code"
    driver.tap(*other_host.code, "enter")
    driver.until_on(Lobby)
    yield "lobby"
    driver.table_scene.handle(
        Info(f"BoB9 with {LONG_NAMES[1]} ended while you were away: you won (+21).")
    )
    yield "missed-result"
    driver.press("OK")
    driver.table_scene.handle(SharedIdentity(LONG_NAMES[1]))
    yield "shared-identity"
    driver.press("Not now")
    other_host.send(m.Start())
    driver.until_on(PlayScene)
    driver.until_my_turn()
    driver.table_scene.handle(Reconnecting(""))
    yield "reconnecting"
    driver.go_home()

    driver.until(lambda: driver.store.saves.listed())
    driver.press("Join")
    join = driver.until_on(JoinPage)
    join.finder._finder.report("lan", [join.finder.look_at(other_host.place).result()])
    yield "rejoin"
    driver.go_home()
    driver.press("Continue")
    yield "continue"
    driver.press("continue 0")
    yield "waiting"
    driver.until_on(PlayScene)
    driver.tap("m")
    driver.press("Save and leave")
    yield "leave-game"
    driver.press("Let a bot finish for me")
    yield "bot-finishes"
    driver.tap("escape", "m")
    driver.press("End the game")
    yield "end-the-game"
    driver.press("Resign", "Resign")
    driver.until_on(ResultPanel)
    yield "result"
    other_host.send(m.Configure("bob9", {}))
    driver.until_on(Lobby)
    other_host.close()
    driver.until_on(Message)
    yield "closed"
