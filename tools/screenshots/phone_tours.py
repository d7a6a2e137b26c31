"""Tours the host's side of phones, on loopback."""

from game.app import navigation
from game.app.lobby.lobby import Lobby
from game.app.play.scene import PlayScene
from game.screens import GAME_UIS
from game.table.client_notices import PhoneInfo
from game.table.protocol import messages as m
from tools.app_driver import Driver
from tools.screenshots.stops import LONG_NAMES, Stops

PLACES = ("192.168.100.200:28437", "[2001:db8:1234:5678:9abc:def0:1234:5678]:28437")


def host(driver: Driver) -> Stops:
    navigation.host(driver.scene_stack, next(iter(GAME_UIS.values())))
    table = driver.until_on(Lobby).table
    driver.press("phones")
    driver.until(lambda: table.mirror.join_info and table.mirror.join_info.phones)
    yield "no-network"
    join_info = table.mirror.join_info
    assert join_info
    assert join_info.phones
    on_wifi = join_info.phones._replace(places=PLACES)

    def show(phones: PhoneInfo) -> None:
        driver.table_scene.handle(join_info._replace(phones=phones))

    show(PhoneInfo(error="This computer has no network address. Connect to a network first."))
    yield "error"
    show(on_wifi)
    yield "qr-code"
    driver.press("phones Other address")
    yield "other-address"
    driver.press("phones Help")
    yield "help"
    driver.press("OK")
    show(on_wifi._replace(claims=(LONG_NAMES[1],)))
    yield "name-claimed"
    driver.press("No")
    table.client.send(m.SetBot(1, "easy"))
    table.client.send(m.Start())
    driver.until_on(PlayScene)
    driver.tap("m")
    driver.press("Table")
    yield "table"
    driver.press("phones")
    yield "in-mid-game"
