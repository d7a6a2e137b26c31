"""Defines what the computers do in each scenario. Every one starts with new adapters."""

from collections.abc import Callable

from tools.bluetooth_rig.duel import BOB9, Duel, require, require_equal_records
from tools.bluetooth_rig.laptop import Laptop
from tools.bluetooth_rig.machine import PATIENCE, Command, wait_until
from tools.bluetooth_rig.room import Room

HESITANT = "tools.bluetooth_rig.inside.bots:Hesitant"
SHORT = f"{BOB9} --bluetooth"
RECORD = "window.json"

Scenario = Callable[[Room], None]


def default_backend(room: Room) -> None:
    """bluez: host, list, join and finish, with a spectator on the LAN"""
    ann, bob = room.laptops
    duel = Duel(ann)
    duel.table.expect(ann.address)
    require(ann.is_on("Pairable"), False, "Pairable at an open table")
    ann.switch("Discoverable", False)  # as when it lapses
    wait_until(lambda: ann.is_on("Discoverable"), "the table to be findable again")
    spectator = duel.join(ann, "127.0.0.1 --watch")
    duel.check_listing(bob, ann.address)
    spectator.expect("Waiting for players")
    duel.join(bob, "--bluetooth")
    duel.finish()


def dropped_link(room: Room) -> None:
    """bluez: a typed address, a cut link, and the host's adapter off and on in mid-game"""
    ann, bob = room.laptops
    duel = Duel(ann)
    guest = duel.join(bob, ann.address.lower(), bot=HESITANT)

    guest.expect("Hesitating at turn 3")
    duel.check_listing(bob, ann.address, playing=True)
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


def pybluez_backend(room: Room) -> None:
    """pybluez: host, find, join and finish"""
    ann, bob = room.laptops
    duel = Duel(ann, "pybluez", SHORT)
    duel.join(bob, "--bluetooth", "pybluez")
    duel.finish()


def pybluez_guest(room: Room) -> None:
    """a pybluez guest at a bluez host: list, join and finish"""
    ann, bob = room.laptops
    duel = Duel(ann, game=SHORT)
    duel.check_listing(bob, ann.address, "pybluez")
    duel.join(bob, "--bluetooth", "pybluez")
    duel.finish()


def nobody_there(room: Room) -> None:
    """no table nearby, and none at a typed address"""
    ann, bob = room.laptops
    scan = ann.facedown("tables --bluetooth")
    doctor = bob.facedown("doctor")
    doctor.expect("Bluetooth: ok")
    doctor.finish()
    scan.expect("No Bluetooth table nearby.")
    scan.finish()
    call = bob.facedown("join 00:AA:01:77:77:77 --as normal --code 0000")
    call.expect("No answer over Bluetooth.")
    call.finish(status=1)


def radio_off(room: Room) -> None:
    """switched off, and blocked"""
    ann, bob = room.laptops
    ann.switch("Powered", False)
    bob.block(True)
    wait_until(lambda: not bob.is_on("Powered"), "the block to take effect")
    table = ann.facedown("host rainet --bluetooth --as normal")
    scan = bob.facedown("doctor --bluetooth")
    table.expect("Bluetooth is switched off.")
    scan.expect("Adapter: trouble. Bluetooth is blocked.")
    for command in (table, scan):
        command.finish(status=1)
    bob.block(False)
    for laptop in (ann, bob):
        laptop.switch("Powered", True)


def doctor(room: Room) -> None:
    """doctor --bluetooth on both laptops: every step, in both directions"""
    ann, bob = room.laptops
    commands = [laptop.facedown("doctor --bluetooth") for laptop in room.laptops]
    # btvirt never ends a second pairing that the other side began, so keep the first link up.
    wait_until(lambda: any("Link: ok" in command.output for command in commands), "a link")
    ping = ann.start("l2ping", "-t", str(PATIENCE), bob.address, as_root=True)
    for command in commands:
        for step in ("Adapter", "Host", "Scan", "Record", "Link", "Handshake", "Guest"):
            command.expect(f"{step}: ok")
        command.finish()
    ann.stop(ping)


def window(room: Room) -> None:
    """the window on both laptops: Join is opened first, finds the later table, and plays BoB9"""
    ann, bob = room.laptops
    guest = bob.window("join", RECORD)
    guest.expect("No Bluetooth table nearby.")
    table = ann.window("host", RECORD)
    bob.run("sh", "-c", f"echo {table.word_after('Table code: ')} > typed && mv typed code")
    for command in (guest, table):
        command.expect("The result is shown")
    _leave_window(bob, guest)
    _leave_window(ann, table)
    require_equal_records((ann, RECORD), (bob, RECORD))


def two_guests(room: Room) -> None:
    """Callbreak with two Bluetooth guests at once: bluez and bumble"""
    ann, bob = room.laptops
    duel = Duel(ann, game="callbreak -o deals=1 --bluetooth --bots easy")
    duel.join(bob, "--bluetooth").expect("Waiting for players")
    duel.join(room.stranger, _call_with_bumble(room, "--second"))
    duel.finish()


def plain_guest(room: Room) -> None:
    """a bumble guest that asks for neither bonding nor MITM protection joins, and leaves no key"""
    _admit_without_pairing(room, "")


def mitm_guest(room: Room) -> None:
    """a bumble guest that asks for MITM protection and no bonding joins, and leaves no key"""
    _admit_without_pairing(room, "--mitm")


def bonding_guest(room: Room) -> None:
    """a bumble guest that asks for bonding is refused, and joins after Pair a computer"""
    _refuse_and_then_pair(room, "--bonding")


def bonding_mitm_guest(room: Room) -> None:
    """the same with a guest that asks for both bonding and MITM protection"""
    _refuse_and_then_pair(room, "--bonding --mitm")


def dead_record(room: Room) -> None:
    """a bumble host with a dead record before its live one, as a Mac has: list, join and finish"""
    duel = Duel(room.stranger, game=f"{BOB9} --port 0")
    port = duel.table.word_after("Address: 127.0.0.1:")
    address = room.stranger.bumble(f"host {port}").word_after("Hosting at ")
    duel.check_listing(room.bob, address)
    duel.join(room.bob, address)
    duel.finish()


def paired_backend(room: Room) -> None:
    """paired: pair the laptops, host, list from bluez, join a picked device and finish"""
    ann, bob = room.laptops
    _pair(ann, bob)
    duel = Duel(ann, "paired", SHORT)
    duel.check_listing(bob, ann.address)
    bob.facedown("tables --bluetooth", "paired").expect(ann.address)
    duel.join(bob, ann.address, "paired")
    duel.finish()


def paired_guest(room: Room) -> None:
    """a paired guest at a bluez host: pair the laptops, join and finish"""
    ann, bob = room.laptops
    _pair(ann, bob)
    duel = Duel(ann, game=SHORT)
    duel.join(bob, ann.address, "paired")
    duel.finish()


DEFAULT: tuple[Scenario, ...] = (
    mitm_guest,
    dead_record,
    two_guests,
    bonding_mitm_guest,
    window,
    paired_backend,
    dropped_link,
    radio_off,
    default_backend,
)
OTHERS: tuple[Scenario, ...] = (
    doctor,
    nobody_there,
    plain_guest,
    bonding_guest,
    pybluez_backend,
    pybluez_guest,
    paired_guest,
)


def play_out(scenario: Scenario, room: Room) -> None:
    """Run a scenario, and check that it left each adapter as it was and prompted nobody."""
    room.renew_adapters()
    before = {laptop: laptop.settings() for laptop in room.laptops}
    scenario(room)
    room.stranger.stop()
    for laptop, settings in before.items():
        _await_settings(laptop, settings)
        require(laptop.desktop.status, None, f"The status of the desktop of {laptop.name}")
        require(laptop.prompts, [], f"Prompts on {laptop.name}")


def _pair(ann: Laptop, bob: Laptop) -> None:
    """Pair the laptops through their desktops' agents, which Facedown must have given back."""
    ann.switch("Discoverable", True)
    bob.start_desktop(ann.address).finish()
    ann.switch("Discoverable", False)
    for laptop in (ann, bob):
        laptop.desktop.expect("Prompt")
        laptop.forget_prompts()


def _call_with_bumble(room: Room, asks_for: str) -> str:
    """Link bumble to Ann's table, and return the address at which the stranger can join it."""
    relay = room.stranger.bumble(f"guest {room.ann.address} {asks_for}")
    return f"127.0.0.1:{relay.word_after('Admitted. Port: ')}"


def _admit_without_pairing(room: Room, asks_for: str) -> None:
    duel = Duel(room.ann, game=SHORT)
    duel.join(room.stranger, _call_with_bumble(room, asks_for))
    duel.finish()
    require(room.ann.bonds(), 0, "Stored keys")


def _refuse_and_then_pair(room: Room, asks_for: str) -> None:
    ann, stranger = room.ann, room.stranger
    table = ann.window("host", RECORD)
    table.expect("Lobby: Bluetooth on")
    refused = stranger.bumble(f"guest {ann.address} {asks_for}")
    refused.expect("Refused")
    refused.finish()
    table.expect("Lobby: A caller was refused")
    require((ann.prompts, ann.bonds()), ([], 0), "Prompts and stored keys")

    ann.run("touch", "pair")
    table.expect("Lobby: Ready to pair")
    place, code = _call_with_bumble(room, asks_for), table.word_after("Table code: ")
    stranger.facedown(f"join {place} --code {code} --as normal --record {RECORD}").finish()
    table.expect("The result is shown")
    _leave_window(ann, table)
    require_equal_records((ann, RECORD), (stranger, RECORD))
    require(ann.bonds(), 1, "Stored keys")
    ann.forget_prompts()


def _leave_window(laptop: Laptop, command: Command) -> None:
    laptop.run("touch", "leave")
    command.finish()


def _await_settings(laptop: Laptop, settings: dict[str, str]) -> None:
    wait_until(lambda: laptop.settings() == settings, f"{laptop.name} to have {settings} again")
