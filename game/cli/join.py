"""Defines the commands that look for other computers' tables."""

import json
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, Annotated

import msgspec
from typer import Argument, Option

from game.cli import arguments as a
from game.cli.front_end import FrontEnd
from game.cli.terminal.stdin_reader import StdinReader
from game.cli.window import open_window
from game.core.errors import Failure, Misuse
from game.games import GAMES
from game.store import Store
from game.store.rivalries.read_totals import Friend
from game.table.client.client import TableClient
from game.table.protocol.snapshot import Person
from net.addresses import Address, parse_address
from net.bluetooth.errors import NothingNearby
from net.errors import NOTHING_FOUND
from net.passwords import Code, parse_code
from net.table_info import FoundTable

if TYPE_CHECKING:
    from game.ui.scene_stack import SceneStack

LISTING_SECONDS = 3.0
FINDING_SECONDS = 12.0
POLL_SECONDS = 0.05
STRAGGLERS_SECONDS = 0.6
"""After the first table turns up, how long others get to."""


def tables(bluetooth: a.Bluetooth = False, as_json: a.Json = False) -> None:
    """List the tables nearby."""
    with closing(Store()) as store:
        friends = store.rivalries.friends()
    found = _search(bluetooth, LISTING_SECONDS, lambda table: False, friends)
    if as_json:
        print(json.dumps([_as_object(table) for table in found]))
    else:
        print("\n".join(map(_line, found)) or _nothing_found(bluetooth))


def join(
    address: Annotated[str | None, Argument(metavar="ADDRESS", help="Where the table is.")] = None,
    bluetooth: a.Bluetooth = False,
    code_text: a.CodeText = None,
    watch: Annotated[bool, Option("--watch", help="Take no seat.")] = False,
    name: a.Name = None,
    others: a.Companions = None,
    text: a.Text = False,
    stand_in: a.StandIn = None,
    record: a.RecordFile = None,
) -> None:
    """Join a table: the one at an address, or one found nearby."""
    front_end = FrontEnd(text, stand_in, record)
    if watch and others:
        raise Misuse("--watch takes no seat, so it can't go with --with.")
    with a.as_misuse():
        place = None if address is None else parse_address(address)
        code = None if code_text is None else parse_code(code_text)
    a.check_names(name, others)

    def people(store: Store) -> list[Person]:
        return front_end.people(store, name, others)

    if front_end.in_terminal:
        front_end.open_table(
            partial(_connect, place, code, people, watch, bluetooth, stand_in), start=False
        )
    else:
        open_window(partial(_open_join, place, code, people, watch), ask_name=name is None)


def _open_join(
    place: Address | None,
    code: Code | None,
    people: Callable[[Store], list[Person]],
    watch: bool,
    scene_stack: "SceneStack",
) -> None:
    from game.app import navigation

    navigation.join_as(scene_stack, people(scene_stack.store), place, code, watch)


def _connect(
    place: Address | None,
    code: Code | None,
    people: Callable[[Store], list[Person]],
    watch: bool,
    bluetooth: bool,
    stand_in: str | None,
    store: Store,
) -> TableClient:
    from game.table.client.remote import RemoteClient
    from game.table.client.table_finder import TableFinder  # These load the network's libraries.

    party = people(store)
    tickets = {save.table for save in store.saves.listed() if save.kind == "ticket"}

    def suits(table: FoundTable) -> bool:
        return watch or table.info.seated < table.info.seats or table.info.table in tickets

    table = TableFinder().look_at(place).result() if place else _pick(store, bluetooth, suits)
    if stand_in is not None and table.info.game in GAMES:
        a.read_bots(GAMES[table.info.game], [stand_in])
    if code is None and table.info.table in tickets:
        return RemoteClient.resume(store, table.info.table, automatic=stand_in is not None)
    password = code or _ask_code(table)
    seated = [] if watch else party
    return RemoteClient(store, table.addresses, password, party[0].name, seated, table.info.table)


def _search(
    bluetooth: bool,
    seconds: float,
    enough: Callable[[FoundTable], bool],
    friends: Sequence[Friend],
) -> tuple[FoundTable, ...]:
    from game.table.client.table_finder import TableFinder, friends_first

    finder = TableFinder()
    try:
        finder.search_lan().result()
        if bluetooth:
            finder.scan_bluetooth().result()
        if error := finder.errors.get("bluetooth" if bluetooth else "lan"):
            raise Failure(error)
        began = time.monotonic()
        while finder.scanning or time.monotonic() - began < seconds:
            if any(map(enough, finder.tables)):
                time.sleep(STRAGGLERS_SECONDS)
                break
            time.sleep(POLL_SECONDS)
        error = finder.errors.get("bluetooth")
        if not finder.tables and error not in (None, NothingNearby.advice):
            raise Failure(error)
        if not finder.tables and finder.paired_devices:
            print("If the host is one of these paired devices, join its address:", file=sys.stderr)
            for device in finder.paired_devices:
                print(f"  {device.address}  {device.name}", file=sys.stderr)
        return friends_first(finder.tables, friends)
    finally:
        finder.close().result()


def _nothing_found(bluetooth: bool) -> str:
    return NothingNearby.advice if bluetooth else NOTHING_FOUND


def _pick(store: Store, bluetooth: bool, suits: Callable[[FoundTable], bool]) -> FoundTable:
    found = _search(bluetooth, FINDING_SECONDS, suits, store.rivalries.friends())
    if not found:
        raise Failure(_nothing_found(bluetooth))
    suitable = list(filter(suits, found)) or list(found)
    if len(suitable) == 1:
        return suitable[0]
    for number, table in enumerate(suitable, 1):
        print(f"{number}. {_line(table)}")
    choices = {str(number): table for number, table in enumerate(suitable, 1)}
    answer = StdinReader().wait("Which one? ") if sys.stdin.isatty() else None
    if answer not in choices:
        raise Failure("Several tables are open. Give the address of the one that you want.")
    return choices[answer]


def _ask_code(table: FoundTable) -> Code:
    answer = StdinReader().wait(f"Code on {table.info.name}'s screen: ")
    if answer is None:
        raise Misuse("The table needs its code. Give it with --code NNNN.")
    with a.as_misuse():
        return parse_code(answer)


def _line(table: FoundTable) -> str:
    label = table.info
    title = GAMES[label.game].title if label.game in GAMES else "an unknown game"
    state = ", playing" if label.playing else ""
    where = ", ".join(map(str, table.addresses))
    seats = f"{label.seated} of {label.seats} seats"
    return f"{label.name}'s table ({label.table}): {title}, {seats}{state}, at {where}"


def _as_object(table: FoundTable) -> dict[str, object]:
    places = [{"medium": place.medium, "address": place.address} for place in table.addresses]
    return {**msgspec.structs.asdict(table.info), "places": places}
