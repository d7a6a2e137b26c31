"""Checks that a move at a live table costs no more late in a long game than in a short one.

Run it on Linux as `python -m tools.benchmarks.long_table`. It fails if a target is missed.

A host and a guest, with two seats each, play Presidents at random over loopback, in this process.
So the figures cover the table, its encrypted save, the guest's ticket and its check of the record.
"""

import argparse
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.games import find_game
from game.store import Store
from game.table.client.client import TableClient
from game.table.client.local import LocalClient, new_table
from game.table.client.local_players import companion, owner
from game.table.client.remote import RemoteClient
from game.table.client_notices import GameUpdate, JoinInfo, Result
from game.table.protocol import messages as m
from game.table.protocol.snapshot import TableSnapshot
from net.passwords import Code
from tools.app_driver import isolate
from tools.benchmarks.round_trip import notices

TIMES_LONGER = 10
MOST_GROWTH = 12


class Cost(NamedTuple):
    moves: int
    seconds: float
    """Of processor time."""
    written: int
    """Bytes, to files and sockets."""


def bytes_written() -> int:
    counters = dict(line.split(": ") for line in Path("/proc/self/io").read_text().splitlines())
    return int(counters["wchar"])


def seated(folder: Path, rounds: int) -> tuple[TableClient, TableClient]:
    game = find_game("presidents")
    state = new_table(game, game.options.of({"players": 4, "rounds": rounds}))
    state.public, state.port, state.seed = True, 0, "1"
    isolate(folder / "host")
    store = Store()
    host = LocalClient(
        store, state, "Ann", [owner(store, "Ann"), companion(store, "Bo")], insist=True
    )
    door = next(notice for notice in notices(host) if isinstance(notice, JoinInfo))
    isolate(folder / "guest")
    store = Store()
    people = [owner(store, "Cy"), companion(store, "Di")]
    guest = RemoteClient(store, door.addresses, Code(door.code), "Cy", people)
    next(
        notice for notice in notices(host) if isinstance(notice, TableSnapshot) and notice.can_start
    )
    return host, guest


def play(rounds: int) -> Cost:
    with TemporaryDirectory() as folder:
        computers, rng, moves = seated(Path(folder), rounds), Random(0), 0
        began, written = time.process_time(), bytes_written()
        computers[0].send(m.Start())
        heard: list[GameUpdate | Result] = []
        while not any(isinstance(notice, Result) for notice in heard):
            heard = [
                next(n for n in notices(c) if isinstance(n, GameUpdate | Result)) for c in computers
            ]
            for computer, notice in zip(computers, heard, strict=True):
                for seat_update in (
                    notice.seat_updates.values() if isinstance(notice, GameUpdate) else ()
                ):
                    if seat_update.turn:
                        computer.send(m.Play(seat_update.turn, rng.choice(seat_update.legal)))
                        moves += 1
        cost = Cost(moves, time.process_time() - began, bytes_written() - written)
        for computer in computers:
            computer.close().result()
        return cost


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20, help="of the short game")
    rounds = parser.parse_args().rounds
    play(1)  # Loads all that a table needs.
    short, long = play(rounds), play(rounds * TIMES_LONGER)
    for count, cost in ((rounds, short), (rounds * TIMES_LONGER, long)):
        print(
            f"{count} rounds: {cost.moves} moves, {cost.seconds:.1f} s, {cost.written / 1e6:.0f} MB"
        )
    processor, disk = long.seconds / short.seconds, long.written / short.written
    print(
        f"Growth: {processor:.1f}x the time, {disk:.1f}x the bytes (target: {MOST_GROWTH}x at most)"
    )
    return int(max(processor, disk) > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
