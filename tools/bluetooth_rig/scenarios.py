"""Defines what the two laptops do, in order. Ann hosts and Bob joins."""

import json
import secrets
from collections.abc import Callable

from tools.bluetooth_rig.laptop import Laptop
from tools.bluetooth_rig.machine import Command, wait_until
from tools.bluetooth_rig.parts import RigFailure

NAME = 'Añá & "猫" <b>'
HESITANT = "tools.bluetooth_rig.inside.bots:Hesitant"

Scenario = Callable[[Laptop, Laptop], None]


def require(found: object, expected: object, what: str) -> None:
    if found != expected:
        raise RigFailure(f"{what}: expected {expected!r}, found {found!r}.")


class Duel:
    """Represents a game of Rai-Net, from the opening of its table."""

    def __init__(self, host: Laptop, backend: str = "") -> None:
        self._host = host
        self._code = f"{secrets.randbelow(10_000):04}"
        self._players: list[tuple[Laptop, Command, str]] = []
        self.table = self._play(host, f"host rainet --bluetooth --name '{NAME}'", backend, "normal")
        self.table.expect("Waiting for players")

    def join(self, guest: Laptop, how: str, backend: str = "", bot: str = "normal") -> Command:
        return self._play(guest, f"join {how}", backend, bot)

    def check_listing(self, guest: Laptop, backend: str = "", playing: bool = False) -> None:
        tables = json.loads(guest.facedown("tables --bluetooth --json", backend).finish())
        expected = {
            "name": NAME,
            "game": "rainet",
            "seated": 2 if playing else 1,
            "seats": 2,
            "playing": playing,
            "places": [{"medium": "bluetooth", "address": self._host.address}],
        }
        require([{key: table[key] for key in expected} for table in tables], [expected], "Tables")

    def finish(self) -> None:
        records = []
        for laptop, command, file in reversed(self._players):
            command.finish()
            records.append(json.loads(laptop.run("cat", file)))
        require(records, records[:1] * len(records), "Records")

    def _play(self, laptop: Laptop, arguments: str, backend: str, bot: str) -> Command:
        file = f"game-{len(laptop.commands)}.json"
        arguments += f" --as {bot} --code {self._code} --record {file}"
        self._players.append((laptop, laptop.facedown(arguments, backend), file))
        return self._players[-1][1]


def default_backend(ann: Laptop, bob: Laptop) -> None:
    """bluez: host, list, join and finish, with a spectator on the LAN"""
    duel = Duel(ann)
    duel.table.expect(ann.address)
    require(ann.is_on("Pairable"), False, "Pairable at an open table")
    ann.switch("Discoverable", False)  # as when it lapses
    wait_until(lambda: ann.is_on("Discoverable"), "the table to be findable again")
    spectator = duel.join(ann, "127.0.0.1 --watch")
    duel.check_listing(bob)
    spectator.expect("Waiting for players")
    duel.join(bob, "--bluetooth")
    duel.finish()


def dropped_link(ann: Laptop, bob: Laptop) -> None:
    """bluez: a typed address, a cut link, and the host's adapter off and on in mid-game"""
    duel = Duel(ann)
    guest = duel.join(bob, ann.address.lower(), bot=HESITANT)

    guest.expect("Hesitating at turn 3")
    duel.check_listing(bob, playing=True)
    bob.cut_link_to(ann)
    duel.table.expect("Waiting for them to come back")
    bob.run("touch", "go-3")
    guest.expect("Back at the table")

    guest.expect("Hesitating at turn 5")
    ann.switch("Powered", False)
    bob.run("touch", "go-5")  # this move has no link to go by
    guest.expect("Reconnecting", times=2)
    ann.switch("Powered", True)
    guest.expect("Back at the table", times=2)
    duel.finish()


def pybluez_backend(ann: Laptop, bob: Laptop) -> None:
    """pybluez: host, find, join and finish"""
    duel = Duel(ann, "pybluez")
    duel.join(bob, "--bluetooth", "pybluez")
    duel.finish()


def pybluez_guest(ann: Laptop, bob: Laptop) -> None:
    """a pybluez guest at a bluez host: list, join and finish"""
    duel = Duel(ann)
    duel.check_listing(bob, "pybluez")
    duel.join(bob, "--bluetooth", "pybluez")
    duel.finish()


def nobody_there(ann: Laptop, bob: Laptop) -> None:
    """no table nearby, and none at a typed address"""
    scan = ann.facedown("tables --bluetooth")
    doctor = bob.facedown("doctor")
    doctor.expect("Bluetooth: ok")
    doctor.finish()
    scan.expect("No Bluetooth table nearby.")
    scan.finish()
    call = bob.facedown("join 00:AA:01:77:77:77 --as normal --code 0000")
    call.expect("No answer over Bluetooth.")
    call.finish(status=1)


def radio_off(ann: Laptop, bob: Laptop) -> None:
    """switched off, and blocked"""
    ann.switch("Powered", False)
    bob.block(True)
    wait_until(lambda: not bob.is_on("Powered"), "the block to take effect")
    table = ann.facedown("host rainet --bluetooth --as normal")
    scan = bob.facedown("tables --bluetooth")
    table.expect("Bluetooth is switched off.")
    scan.expect("Bluetooth is blocked.")
    for command in (table, scan):
        command.finish(status=1)
    bob.block(False)
    for laptop in (ann, bob):
        laptop.switch("Powered", True)


def pair(ann: Laptop, bob: Laptop) -> None:
    """the desktops' own agents are back, and pair the laptops"""
    ann.forget(bob)
    bob.forget(ann)
    wait_until(lambda: not (ann.is_linked() or bob.is_linked()), "the last link to close")
    ann.switch("Discoverable", True)
    bob.start_desktop(ann.address).finish()
    ann.switch("Discoverable", False)
    for laptop in (ann, bob):
        laptop.desktop.expect("Prompt")
        laptop.desktop.lines.clear()


def paired_backend(ann: Laptop, bob: Laptop) -> None:
    """paired: host, list from bluez, find, join and finish"""
    duel = Duel(ann, "paired")
    duel.check_listing(bob)
    duel.join(bob, "--bluetooth", "paired")
    duel.finish()


def paired_guest(ann: Laptop, bob: Laptop) -> None:
    """a paired guest at a bluez host: find, join and finish"""
    duel = Duel(ann)
    duel.join(bob, "--bluetooth", "paired")
    duel.finish()


SCENARIOS: tuple[Scenario, ...] = (
    default_backend,
    pybluez_backend,
    nobody_there,
    radio_off,
    pybluez_guest,
    dropped_link,
    pair,
    paired_backend,
    paired_guest,
)


def play_out(scenario: Scenario, ann: Laptop, bob: Laptop) -> None:
    """Run a scenario, and check that it left each adapter as it was and prompted nobody."""
    before = {laptop: laptop.settings() for laptop in (ann, bob)}
    scenario(ann, bob)
    for laptop, settings in before.items():
        _await_settings(laptop, settings)
        require(laptop.desktop.status, None, f"The status of the desktop of {laptop.name}")
        require(laptop.prompts, [], f"Prompts on {laptop.name}")


def _await_settings(laptop: Laptop, settings: dict[str, str]) -> None:
    wait_until(lambda: laptop.settings() == settings, f"{laptop.name} to have {settings} again")
