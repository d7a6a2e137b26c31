"""Times a move's round trip on loopback beside a bare asyncio echo, and weighs an update.

Run it as `python -m tools.benchmarks.round_trip`. It fails if a target is missed.

A trip runs from the guest's `send` until its `poll` gives the update: through encryption, TCP,
the rules, and the host's save. The host and the echo each have a process of their own.
The target is for a save that is not flushed. What the flush adds depends on the disk, and is
given apart.
"""

import argparse
import asyncio
import multiprocessing
import os
import sys
import time
from collections.abc import Iterator
from multiprocessing.queues import SimpleQueue
from random import Random
from statistics import fmean, median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from game.games import find_game
from game.record import cut_record, read_record
from game.store import Store, database
from game.table.client.client import TableClient
from game.table.client.local import LocalClient, new_table
from game.table.client.local_players import owner
from game.table.client.remote import RemoteClient
from game.table.client_notices import Ended, GameUpdate, JoinInfo, Notice, Result
from game.table.protocol import messages as m
from game.table.protocol.snapshot import TableSnapshot
from game.table.server.live_match import LiveMatch
from net.passwords import Code
from net.secure.channel import MESSAGE
from net.secure.frames import BLOCK, Cipher, frame

GAME = "rainet"
LOOPBACK = "127.0.0.1"
MOST_EXTRA_MS = 2.0
MOST_UPDATE_BYTES = 2000
THINKING_SECONDS = 0.003
"""Before each move and each echo, so that one trip is over before the next begins."""
PATIENCE = 60


def notices(client: TableClient) -> Iterator[Notice]:
    while not isinstance(notice := client.poll(PATIENCE), Ended | None):
        yield notice
    raise RuntimeError(f"The table stopped: {notice}")


def chosen_move(game_update: GameUpdate, rng: Random) -> m.Play | None:
    """The seats set up one after the other, so that each update answers one move."""
    (seat_update,) = game_update.seat_updates.values()
    if seat_update.turn is None or seat_update.turn.seat != seat_update.view.to_act[0]:
        return None
    time.sleep(THINKING_SECONDS)
    return m.Play(seat_update.turn, rng.choice(seat_update.legal))


def host(home: str, flush: bool, news: "SimpleQueue[Any]") -> None:
    os.environ["FACEDOWN_HOME"], database.FLUSH = home, flush
    game, store, rng = find_game(GAME), Store(), Random(0)
    state = new_table(game, game.options())
    state.public, state.port = True, 0
    client = LocalClient(store, state, "Host", [owner(store, "Host")], insist=True)
    for notice in notices(client):
        if isinstance(notice, JoinInfo):
            news.put((notice.addresses, notice.code))
        elif isinstance(notice, TableSnapshot) and notice.phase != "playing" and notice.can_start:
            if notice.seats[-1].wants_rematch:
                client.send(m.Start())
        elif isinstance(notice, GameUpdate) and (move := chosen_move(notice, rng)):
            client.send(move)


def play_a_game(guest: TableClient, rng: Random, trips: list[float]) -> str:
    """Add the seconds of each trip to `trips`, and give the record."""
    guest.send(m.WantRematch())
    sent = None
    for notice in notices(guest):
        if isinstance(notice, Result):
            return notice.record
        if isinstance(notice, GameUpdate):
            if sent is not None:
                trips.append(time.perf_counter() - sent)
            move = chosen_move(notice, rng)
            sent = time.perf_counter() if move else None
            if move:
                guest.send(move)
    raise AssertionError("unreachable")


def update_sizes(record: str) -> Iterator[int]:
    """The bytes on the wire of each update that the guest got."""
    live_match, cipher = LiveMatch(1, cut_record(record, 0)), Cipher(bytes(32))
    for step in read_record(record).steps:
        if step.seat is not None and step.move is not None:
            live_match.take(step)
            update = m.write_to_guest(live_match.update([1], recap=False))
            yield len(frame(cipher.seal(MESSAGE + update)))


def echo(news: "SimpleQueue[Any]") -> None:
    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        while data := await reader.read(BLOCK):
            writer.write(data)

    async def serve() -> None:
        server = await asyncio.start_server(answer, LOOPBACK, 0)
        news.put(server.sockets[0].getsockname()[1])
        await server.serve_forever()

    asyncio.run(serve())


async def time_echoes(port: int, count: int) -> list[float]:
    reader, writer = await asyncio.open_connection(LOOPBACK, port)
    trips = []
    for _ in range(count):
        await asyncio.sleep(THINKING_SECONDS)
        sent = time.perf_counter()
        writer.write(bytes(BLOCK))
        await reader.readexactly(BLOCK)
        trips.append(time.perf_counter() - sent)
    writer.close()
    return trips


def measure(games: int, folder: str, flush: bool) -> tuple[list[float], list[float], list[int]]:
    """Games and echoes take turns, so that both meet the same load."""
    os.environ.update(FACEDOWN_HOME=folder, FACEDOWN_INTERFACE=LOOPBACK, FACEDOWN_DISCOVERY="off")
    database.FLUSH = flush
    context = multiprocessing.get_context("spawn")
    news = context.SimpleQueue()
    context.Process(target=echo, args=(news,), daemon=True).start()
    echo_port = news.get()
    context.Process(target=host, args=(f"{folder}/host", flush, news), daemon=True).start()
    places, code = news.get()
    store, rng = Store(), Random(1)
    guest = RemoteClient(store, places, Code(code), "Guest", [owner(store, "Guest")])
    next(notices(guest))
    moves: list[float] = []
    echoes: list[float] = []
    sizes: list[int] = []
    for _ in range(games):
        sizes += update_sizes(play_a_game(guest, rng, moves))
        echoes += asyncio.run(time_echoes(echo_port, len(moves) - len(echoes)))
    guest.close().result()
    store.close()
    return moves, echoes, sizes


def summary(trips: list[float]) -> str:
    percentiles = quantiles(trips, n=100)
    marks = {"10th percentile": 10, "median": 50, "99th": 99}
    return ", ".join(f"{name} {percentiles[n - 1] * 1000:.2f} ms" for name, n in marks.items())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=8, help="games of random moves")
    games = parser.parse_args().games
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        moves, echoes, sizes = measure(games, f"{folder}/unflushed", flush=False)
        flushed, _, _ = measure(games, f"{folder}/flushed", flush=True)
    extra = (median(moves) - median(echoes)) * 1000
    print(f"Bare echo: {summary(echoes)}")
    print(f"A move:    {summary(moves)}, of {len(moves)}")
    print(f"Extra:     {extra:.2f} ms at the median (target: under {MOST_EXTRA_MS:g})")
    print(f"The flush: {(median(flushed) - median(moves)) * 1000:.2f} ms more at the median")
    print(
        f"An update: {fmean(sizes):.0f} bytes on average, {max(sizes)} at most "
        f"(target: under {MOST_UPDATE_BYTES} on average)"
    )
    return int(extra >= MOST_EXTRA_MS or fmean(sizes) >= MOST_UPDATE_BYTES)


if __name__ == "__main__":
    sys.exit(main())
