"""Plays the ladder, and exits with 1 if a target is missed."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from importlib import import_module
from itertools import pairwise
from math import inf
from pathlib import Path

import msgspec

from game.core.game import Game
from game.core.player_interfaces import LEVELS
from game.games import GAMES
from game.lab.pool import all_cores
from tools.benchmarks.ladder.ratings import ratings
from tools.benchmarks.ladder.rungs import Result, Rung

Kept = dict[str, dict[str, Result]]
"""By game, then by match."""


def main(arguments: Sequence[str] | None = None) -> int:
    asked = read_arguments(arguments)
    kept: Kept = {}
    if asked.keep and asked.keep.exists():
        kept = msgspec.json.decode(asked.keep.read_bytes(), type=Kept)
    held = [climb(GAMES[name], asked, kept) for name in asked.games]
    return 0 if all(held) else 1


def read_arguments(arguments: Sequence[str] | None) -> Namespace:
    parser = ArgumentParser(prog="python -m tools.benchmarks.ladder", description=__doc__)
    add = parser.add_argument
    add("games", nargs="*", metavar="GAME", default=list(GAMES), help="by default, every game")
    add("--jobs", type=int, default=all_cores(), metavar="N", help="by default, all cores")
    add("--scale", type=float, default=1.0, metavar="F", help="multiplies the numbers of games")
    add("--match", action="append", metavar="NAME", help="play only this one, as in hard-normal")
    add("--keep", type=Path, metavar="FILE", help="holds results, for matches that are not played")
    asked = parser.parse_args(arguments)
    if asked.jobs < 1 or not 0 < asked.scale < inf:
        parser.error("--jobs and --scale must be above 0")
    if not set(asked.games) <= set(GAMES):
        parser.error(f"the games are {', '.join(GAMES)}")
    titles = dict.fromkeys(title for name in asked.games for title in rungs_of(GAMES[name]))
    if not set(asked.match or ()) <= set(titles):
        parser.error(f"the matches are {', '.join(titles)}")
    return asked


def rungs_of(game: Game) -> dict[str, Rung]:
    rungs: list[Rung] = import_module(f"{__package__}.{game.id}").RUNGS
    titled = {rung.title(game): rung for rung in rungs}
    if len(titled) < len(rungs):
        raise ValueError(f"Two matches of {game.title} have one name. Give one a `name`.")
    return titled


def climb(game: Game, asked: Namespace, kept: Kept) -> bool:
    """Play and print a game's matches. Say whether all their targets hold."""
    print(game.title, flush=True)
    rungs, results, held = rungs_of(game), kept.setdefault(game.id, {}), True
    width = max(map(len, rungs))
    for title, rung in rungs.items():
        fresh = not asked.match or title in asked.match
        if fresh:
            results[title] = rung.play(game, asked.scale, asked.jobs)
            if asked.keep:
                asked.keep.write_bytes(msgspec.json.encode(kept))
        if title in results:
            note = "" if fresh else "  (from an earlier run)"
            print(f"  {title:{width}}  {line(rung, results[title])}{note}", flush=True)
            held &= all(rung.targets(results[title]).values())
    print(f"  {ratings_line(results)}", flush=True)
    return held


def line(rung: Rung, result: Result) -> str:
    low, high = result.interval
    verdicts = (
        f"{target}: {'holds' if holds else 'MISSED'}"
        for target, holds in rung.targets(result).items()
    )
    return (
        f"{result.share:6.1%} ({low:5.1%} to {high:6.1%})  {result.games:4} games  "
        f"{result.draws:3} draws  slowest move {result.slowest_move:.2f} s  {', '.join(verdicts)}"
    )


def ratings_line(results: Mapping[str, Result]) -> str:
    titles = {level: f"{level}-{below}" for below, level in pairwise(LEVELS)}
    if missing := [title for title in titles.values() if title not in results]:
        return f"Ratings also need: {', '.join(missing)}"
    steps = {level: results[title] for level, title in titles.items()}
    return f"Ratings: {json.dumps(ratings(steps))}"


if __name__ == "__main__":
    sys.exit(main())
