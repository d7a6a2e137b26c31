"""Real multicast between real processes, on a network with no router, DNS or internet."""

import json
import queue
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from tests.namespaces import network

PROJECT = Path(__file__).parents[2]
PATIENCE = 40
NEVER = 1000


class Peer:
    def __init__(self, computer, environment):
        self.process = subprocess.Popen(
            [*computer.prefix, *environment, sys.executable, "-m", "tests.net.peer"],
            cwd=PROJECT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.lines = queue.Queue()
        self.reader = threading.Thread(target=lambda: [*map(self.lines.put, self.process.stdout)])
        self.reader.start()

    def do(self, command):
        print(command, file=self.process.stdin, flush=True)

    def expect(self, **news):
        """Wait for that report, and return those before it."""
        earlier = []
        while news not in earlier:
            try:
                line = self.lines.get(timeout=PATIENCE)
                earlier.append(json.loads(line))
            except queue.Empty:
                pytest.fail(f"no {news} after {earlier}")
            except ValueError:
                self.kill()
                pytest.fail(line + "".join(self.lines.queue))
        return earlier[:-1]

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.reader.join()
        self.process.stdin.close()
        self.process.stdout.close()


@pytest.fixture
def computers():
    with network(2) as computers:
        yield computers


@pytest.fixture
def start(computers):
    peers = []

    def start_peer(computer, command, environment=()):
        peers.append(Peer(computer, environment))
        peers[-1].do(command)
        return peers[-1]

    yield start_peer
    for peer in peers:
        peer.kill()


def test_a_table_is_found_joined_updated_and_withdrawn(computers, start):
    host = start(computers[0], "host one 4000")
    guest = start(computers[1], f"find {NEVER}")
    host.expect(addresses=["10.77.0.1:4000"], warning="")
    guest.expect(tables={"one": ["Zoë.", 1, "10.77.0.1:4000"]})
    guest.do("join one")
    guest.expect(joined="one", at="10.77.0.1:4000")
    host.do("seat 2")
    assert guest.expect(tables={"one": ["Zoë.", 2, "10.77.0.1:4000"]}) == []
    host.do("close")
    guest.expect(tables={})


def test_two_tables_of_one_name_are_listed_until_one_is_killed(computers, start):
    one, two = ["Zoë.", 1, "10.77.0.1:4000"], ["Zoë.", 1, "10.77.0.1:4001"]
    doomed = start(computers[0], "host one 4000")
    start(computers[0], "host two 4001")
    guest = start(computers[1], "find 2.5")
    guest.expect(tables={"one": one, "two": two})
    doomed.kill()
    guest.expect(tables={"two": two})


def test_a_host_is_reached_past_an_address_that_never_answers(computers, start):
    computers[0].add_dead_end("eth1", "192.168.9.1")
    computers[1].add_dead_end("eth1", "192.168.9.2")
    computers[1].ip("neighbour add 192.168.9.1 lladdr 02:00:00:00:00:01 dev eth1")
    start(computers[0], "host one 4000")
    guest = start(computers[1], f"find {NEVER}")
    guest.expect(tables={"one": ["Zoë.", 1, "192.168.9.1:4000", "10.77.0.1:4000"]})
    guest.do("join one")
    guest.expect(joined="one", at="10.77.0.1:4000")


def test_a_guest_returns_to_a_host_that_changed_address(computers, start):
    host = start(computers[0], "host one 4000")
    guest = start(computers[1], f"find {NEVER}")
    guest.expect(tables={"one": ["Zoë.", 1, "10.77.0.1:4000"]})
    computers[0].move_to("10.77.0.50")
    guest.do("rejoin one 10.77.0.1:4000")
    host.expect(addresses=["10.77.0.50:4000"], warning="")
    guest.expect(joined="one", at="10.77.0.50:4000")


def test_a_guest_returns_to_a_host_that_restarted_on_another_port(computers, start):
    guest = start(computers[1], "rejoin one 10.77.0.1:4000")
    start(computers[0], "host one 4001")
    guest.expect(joined="one", at="10.77.0.1:4001")


def test_a_network_that_comes_up_later_is_noticed_by_both(computers, start):
    for computer in computers:
        computer.ip("address flush dev eth0")
    host = start(computers[0], "host one 4000")
    guest = start(computers[1], f"find {NEVER}")
    host.expect(addresses=["127.0.0.1:4000"], warning="")
    guest.expect(finding=True)
    for computer in computers:
        computer.ip(f"address add {computer.address}/24 dev eth0")
    guest.expect(tables={"one": ["Zoë.", 1, "10.77.0.1:4000"]})


def test_a_table_listens_on_ipv6_too(computers, start):
    for number, computer in enumerate(computers, 1):
        computer.ip(f"address add fd77::{number}/64 dev eth0 nodad")
        computer.ip(f"address add fe80::{number}/64 dev eth0 nodad")
    host = start(computers[0], "host one 4000")
    host.expect(addresses=["10.77.0.1:4000", "[fd77::1]:4000"], warning="")
    guest = start(computers[1], "join_address [fd77::1]:4000")
    guest.expect(joined="one", at="[fd77::1]:4000")
    guest.do("join_address [fe80::1%eth0]:4000")
    guest.expect(joined="one", at="[fe80::1%eth0]:4000")


def test_a_table_is_found_on_a_hotspot_that_has_only_ipv6(computers, start):
    for number, computer in enumerate(computers, 1):
        computer.ip("address flush dev eth0")
        computer.ip("address add 192.0.0.2/32 dev eth0")
        computer.ip(f"address add fd77::{number}/64 dev eth0 nodad")
        computer.ip(f"address add fe80::{number}/64 dev eth0 nodad")
    start(computers[0], "host one 4000").expect(addresses=["[fd77::1]:4000"], warning="")
    guest = start(computers[1], f"find {NEVER}")
    guest.expect(tables={"one": ["Zoë.", 1, "[fd77::1]:4000"]})
    guest.do("join one")
    guest.expect(joined="one", at="[fd77::1]:4000")


def test_the_address_on_the_default_route_is_shown_first(computers, start):
    computers[0].add_dead_end("eth1", "192.168.9.1")
    computers[0].ip("route add default via 10.77.0.2")
    host = start(computers[0], "host one 4000")
    host.expect(addresses=["10.77.0.1:4000", "192.168.9.1:4000"], warning="")


def test_a_guest_whose_firewall_drops_multicasts_finds_and_follows_a_table(computers, start):
    computers[1].block_incoming_multicast()
    host = start(computers[0], "host one 4000")
    guest = start(computers[1], f"find {NEVER}")
    guest.expect(tables={"one": ["Zoë.", 1, "10.77.0.1:4000"]})
    host.do("seat 2")
    guest.expect(tables={"one": ["Zoë.", 2, "10.77.0.1:4000"]})


def test_processes_confined_to_loopback_find_each_other_and_nobody_else(computers, start):
    confined = ["FACEDOWN_INTERFACE=127.0.0.1"]
    start(computers[1], "host outside 4000")
    unconfined = start(computers[0], f"find {NEVER}")
    guest = start(computers[0], f"find {NEVER}", confined)
    guest.expect(finding=True)
    unconfined.expect(tables={"outside": ["Zoë.", 1, "10.77.0.2:4000"]})
    start(computers[0], "host inside 4000", confined)
    assert guest.expect(tables={"inside": ["Zoë.", 1, "127.0.0.1:4000"]}) == []
    guest.do("join inside")
    guest.expect(joined="inside", at="127.0.0.1:4000")
