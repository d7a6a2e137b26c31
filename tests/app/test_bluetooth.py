"""Tests Join's scanning and the host's Bluetooth status, on a backend with no radio."""

import pytest

from game.app import navigation
from game.app.lobby.join import JoinPage
from game.app.lobby.lobby import Lobby
from game.app.lobby.nearby_list import SCAN_PAUSE
from game.games import GAMES
from game.screens import GAME_UIS
from game.table.client.local import LocalClient, new_table
from game.table.client.local_players import owner
from game.table.event_loop import background_loop
from net.bluetooth.backend import PairedDevice
from net.bluetooth.errors import SwitchedOff
from tests.net.bluetooth.conftest import bluetooth  # noqa: F401
from tests.net.bluetooth.fake_backend import ADDRESS
from tests.net.conftest import timing  # noqa: F401
from tools.loopback_host import LoopbackHost


@pytest.fixture
def radio(bluetooth):  # noqa: F811
    return bluetooth


@pytest.fixture
def host(radio):
    host = LoopbackHost("Mira")
    yield host
    host.close()


def hear(radio, *addresses):
    background_loop().call_soon_threadsafe(radio.hear, *addresses)


def open_on_bluetooth(app, host, radio):
    host.open_bluetooth()
    app.until(lambda: radio.info)


def status(app):
    return app.controls()["bluetooth"].words


def test_join_scans_until_a_table_turns_up(radio, host, app):
    app.press("Join")
    page = app.until_on(JoinPage)
    hear(radio, None)
    app.until(lambda: radio.scans == 2)
    assert (status(app), app.controls()["scan"].label) == ("Bluetooth: pair once", "Stop scan")
    open_on_bluetooth(app, host, radio)
    hear(radio, ADDRESS, None)
    app.until(lambda: page.nearby.tables and not page.finder.scanning)
    app.wait(2 * SCAN_PAUSE)
    assert (radio.scans, app.controls()["scan"].label) == (2, "Scan again")


def test_a_scan_that_the_player_stops_is_not_repeated(radio, app):
    app.press("Join")
    page = app.until_on(JoinPage)
    app.until(lambda: radio.scans)
    app.press("scan")
    app.until(lambda: not page.finder.scanning)
    app.wait(2 * SCAN_PAUSE)
    assert (radio.scans, app.controls()["scan"].label) == (1, "Scan again")


def test_a_guest_can_pick_the_hosts_computer_among_many_paired_devices(radio, host, app):
    gadgets = [PairedDevice(f"00:00:00:00:00:{number:02}", "Buds") for number in range(8)]
    radio.paired = [*gadgets, PairedDevice(ADDRESS, "Mira's Mac")]
    open_on_bluetooth(app, host, radio)
    app.press("Join")
    page = app.until_on(JoinPage)
    app.until(lambda: "paired" in app.controls())
    app.press("paired", "More...", "1. Mira's Mac")
    app.until(lambda: page.pad.table)
    app.tap(*host.code, "enter")
    assert app.until_on(Lobby).mirror.snapshot.roster().names == ("Mira", "Robin")


def test_a_table_opened_without_bluetooth_says_so_and_can_switch_it_on(radio, app):
    state = new_table(GAMES["bob9"], GAMES["bob9"].options.of({}))
    state.public, state.port = True, 0
    navigation.table(app.scene_stack, LocalClient(app.store, state, "Robin", [owner(app.store)]))
    app.until(lambda: "bluetooth" in app.controls())
    assert status(app) == "Bluetooth is off"
    radio.error = SwitchedOff()
    app.press("bluetooth", "Switch on")
    app.until(lambda: status(app) == "Bluetooth is switched off")
    radio.error = None
    app.press("bluetooth", "Try again")
    app.until(lambda: app.top.mirror.join_info.bluetooth == "on")
    assert radio.info.game == "bob9"


def test_the_host_is_told_of_a_refused_caller_and_can_pair_it(radio, app):
    navigation.host(app.scene_stack, GAME_UIS["bob9"])
    app.until_on(Lobby)
    radio.warning = "A caller was refused. It asked to be paired first."
    app.until(lambda: "bluetooth" in app.controls() and status(app) == "A caller was refused")
    app.press("bluetooth")
    assert app.top.text == radio.warning
    app.press("Pair a computer", "OK")
    app.until(lambda: status(app) == "Ready to pair")
