"""Prints the speed table, and exits with 1 if a target is missed."""

import sys
from collections.abc import Iterator

from game import simulate
from game.games import GAMES
from tools.benchmarks.speed import callbreak, rainet
from tools.benchmarks.speed.live import slowest_move
from tools.benchmarks.speed.race import race

ROUNDS = 250
ROUNDS_TARGET = 2000
Row = tuple[str, str, bool]


def _beside_open_spiel() -> Iterator[Row]:
    for what, ours, theirs, target in (
        ("Callbreak playouts, moves", callbreak.playouts, callbreak.spades, 1),
        ("Callbreak search, playouts", callbreak.search, callbreak.ismcts_on_hearts, 5),
        ("Rai-Net playouts, moves", rainet.playouts, rainet.breakthrough, 0.5),
        ("Rai-Net playouts, listing all", rainet.listing_playouts, rainet.breakthrough, 0),
    ):
        rate, base = race(ours(), theirs())
        figures = f"{rate:,.0f} a second, OpenSpiel {base:,.0f}: {rate / base:.2f}x"
        yield what, figures + f" ({target}x at least)" * bool(target), rate >= target * base


def _presidents() -> Iterator[Row]:
    def job() -> int:
        simulate("presidents", ["lowest"] * 4, games=4, seed=1, rounds=ROUNDS)
        return 4 * ROUNDS

    (rate,) = race(job)
    figures = f"{rate:,.0f} a second ({ROUNDS_TARGET:,} at least)"
    yield "Presidents simulation, rounds", figures, rate >= ROUNDS_TARGET


def _live_moves() -> Iterator[Row]:
    for game in GAMES.values():
        others = max(slowest_move(game, level) for level in ("easy", "normal", "hard"))
        expert = slowest_move(game, "expert")
        figures = f"expert {expert:.2f} s (1.5 at most), others {others:.2f} s (0.5)"
        yield f"{game.title}, slowest live move", figures, expert <= 1.5 and others <= 0.5


def main() -> None:
    missed = False
    for part in (_beside_open_spiel, _presidents, _live_moves):
        for what, figures, holds in part():
            print(f"{what:32} {figures}{'' if holds else '  MISSED'}", flush=True)
            missed |= not holds
    sys.exit(missed)


if __name__ == "__main__":
    main()
