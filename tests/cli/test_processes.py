"""Tests real `facedown` processes that find each other, get killed, and move."""

import json
import socket
import struct
import sys

import pytest

from game import Match
from net.addresses import split_address
from tests.cli.running import SHORT_DUEL
from tests.namespaces import SUBNET, network

HOST = f"host {SHORT_DUEL} --code 4071 --seed 1 --name Ann"
RESET_ON_CLOSE = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)


def assert_equal_records(folder, *names):
    (record,) = {(folder / f"{name}.json").read_text() for name in names}
    match = Match.from_record(record)
    assert match.winners
    return match


@pytest.fixture
def computers():
    with network(2) as computers:
        yield computers


def test_a_killed_guest_and_then_a_killed_host_finish_the_same_game(launch, folder):
    ann = launch("Ann", f"{HOST} --port 0 --text")
    address = ann.address()
    bo = launch("Bo", f"join {address} --code 4071 --text --name Bo")
    bo.type("setup LVLVLVLV")
    bo.expect("You set out")
    bo.kill()
    ann.expect("Bo is away")
    bo = launch("Bo", f"join {address} --as mine:First --record Bo.json")
    ann.expect("Bo is back")
    ann.type("setup VVVVLLLL")
    ann.expect("You set out")
    ann.kill()
    bo.expect("Reconnecting")
    ann = launch("Ann", "continue --text --record Ann.json")
    ann.type("h1-h2")
    assert "Back at the table." in bo.succeed()
    assert "Table code: 4071" in ann.succeed()
    sides = assert_equal_records(folder, "Ann", "Bo").view(None).sides
    assert [side.setup for side in sides] == ["VVVVLLLL", "LVLVLVLV"]


@pytest.mark.parametrize("game", ["wizard", "callbreak -o deals=0 --bots easy,easy"])
def test_bots_at_two_computers_finish_a_game(launch, run, folder, game):
    ann = launch("Ann", f"host {game} --port 0 --code 4071 --as easy --record Ann.json")
    assert run(f"join {ann.address()} --code 4071 --as easy --record Bo.json").status == 0
    ann.succeed()
    assert_equal_records(folder, "Ann", "Bo")


def test_two_computers_find_each_other_also_after_the_host_changes_address(
    computers, launch, folder
):
    here, there = computers
    ann = launch("Ann", f"{HOST} --text --record Ann.json", here.prefix)
    assert ann.address() == here.address
    (table,) = json.loads(launch("Bo", "tables --json", there.prefix).succeed())
    assert table == {
        "table": table["table"],
        "name": "Ann",
        "game": "rainet",
        "seated": 1,
        "seats": 2,
        "playing": False,
        "places": [{"medium": "lan", "address": f"{here.address}:28436"}, *table["places"][1:]],
    }
    bo = launch("Bo", "join --code 4071 --as easy --name Bo --record Bo.json", there.prefix)
    ann.expect("Bo set out")
    here.move_to(f"{SUBNET}.99")
    ann.type("setup LLLLVVVV", "h1-h2")
    assert "Back at the table." in bo.succeed()
    assert f"Address: {SUBNET}.99" in ann.succeed()
    assert_equal_records(folder, "Ann", "Bo")


def test_bots_are_shown_the_end_before_the_command_ends(launch, folder):
    launch("Ann", f"host {SHORT_DUEL} --port 0 --as mine:Learner --bots mine:Learner").succeed()
    assert [(folder / f"end-{seat}.txt").read_text() for seat in (0, 1)] == ["True\n"] * 2


def test_a_host_says_nothing_of_callers_who_reset_the_connection(launch, run):
    ann = launch("Ann", f"{HOST} --port 0 --as easy")
    address = ann.address()
    for _ in range(10):
        with socket.create_connection(split_address(address)) as caller:
            caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, RESET_ON_CLOSE)
    assert run(f"join {address} --code 4071 --as easy").status == 0
    assert "Table code: 4071" in ann.succeed()
