"""Plays each rival against the one below, and exits with 1 if a step or a style is out of line.

The lowest rival has nobody below, so its style is read from its match with the one above. One rival
also plays `normal`, which ties the ladder's ratings to the levels'.
"""

import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import ceil
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.core.game import Game
from game.core.options import Value
from game.games import GAMES
from game.lab.pool import all_cores
from game.lab.running_totals import RESULTS, RIVALS_BEATEN
from game.lab.schedule import Schedule
from game.lab.simulation import Simulation
from tools.benchmarks.ladder.ratings import ANCHOR, ANCHOR_POINTS, ROUNDED_TO, points_between
from tools.benchmarks.ladder.rungs import SEED

DUEL_SCORES = (0.55, 0.80)
TABLE_SCORES = (0.50, 0.80)
"""At a larger table, the score is the share of its opponents that a rival finishes above."""
ANCHOR_RUNG = 2
"""The rival that plays `normal`, counted from 0."""


class Style(NamedTuple):
    """Names the figure of the lab's report in which a rival differs from its neighbour."""

    section: str
    measure: str
    is_higher: bool = True


class Entry(NamedTuple):
    games: int
    """Against the rival below. The lowest rival's are those of the match with `normal`."""
    style: Style


LADDERS = {
    "rainet": {
        "pip": Entry(200, Style("opening", "Steps by links")),
        "dash": Entry(200, Style("opening", "Link boosts")),
        "tuck": Entry(200, Style("opening", "Steps past halfway", is_higher=False)),
        "bruno": Entry(200, Style("stacks", "Viruses captured")),
        "hazel": Entry(200, Style("setup", "Links on the wings")),
        "jinx": Entry(80, Style("opening", "Link boosts", is_higher=False)),
        "sable": Entry(60, Style("opening", "Checked")),
        "octavia": Entry(60, Style("setup", "Links in front")),
    },
    "bob9": {
        "pip": Entry(400, Style("cards", "Blue early")),
        "dash": Entry(400, Style("effort", "First three", is_higher=False)),
        "tuck": Entry(400, Style("effort", "First turn")),
        "bruno": Entry(400, Style("cards", "7 up early")),
        "hazel": Entry(400, Style("cards", "1 or 9 early", is_higher=False)),
        "jinx": Entry(400, Style("effort", "While ahead")),
        "sable": Entry(100, Style("effort", "Board 4 to 6")),
        "octavia": Entry(100, Style("cards", "Black first")),
    },
    "wizard": {
        "pip": Entry(400, Style("style", "Cost of a card", is_higher=False)),
        "dash": Entry(400, Style("style", "Attacks on the wizard")),
        "tuck": Entry(400, Style("deck", "Guards")),
        "bruno": Entry(400, Style("style", "Cost of a card")),
        "hazel": Entry(400, Style("deck", "Cards that draw")),
        "jinx": Entry(400, Style("deck", "Outnumbered cards")),
        "sable": Entry(120, Style("style", "Revived")),
        "octavia": Entry(60, Style("deck", "Spells")),
    },
    "callbreak": {
        "pip": Entry(100, Style("cards", "Lost with a jack or more")),
        "tuck": Entry(100, Style("bidding", "Tricks over the bid")),
        "bruno": Entry(100, Style("bidding", "Tricks over the bid", is_higher=False)),
        "sable": Entry(300, Style("cards", "Trumps led")),
        "octavia": Entry(60, Style("cards", "Aces led")),
    },
    "presidents": {
        "pip": Entry(120, Style("style", "Singles led")),
        "dash": Entry(120, Style("style", "Twos played")),
        "hazel": Entry(120, Style("style", "Twos played", is_higher=False)),
        "jinx": Entry(120, Style("style", "Ten to king led")),
        "octavia": Entry(100, Style("style", "Singles led", is_higher=False)),
    },
}
OPTIONS: dict[str, dict[str, Value]] = {"callbreak": {"deals": 5}, "wizard": {"opening": "even"}}


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.2f} ({self.low:.2f} to {self.high:.2f})"


class Played(Struct, frozen=True):
    games: int
    score: Estimate
    figures: dict[str, tuple[Estimate, Estimate]]
    """By rival: the figure of its style, and the same figure of its opponent."""
    seconds: float
    """Of this process's CPU time."""


def play(game: Game, upper: str, lower: str, games: int, asked: Namespace) -> Played:
    """Plays one rival against a table of the other."""
    options, began = OPTIONS.get(game.id, {}), time.process_time()
    seats = game.seats(game.options.of(options))
    games = seats * ceil(games * asked.scale / seats)
    entrants = [upper] + [lower] * (seats - 1)
    simulation = Simulation(Schedule.of(game.id, entrants, games, asked.seed, options), asked.jobs)
    simulation.run()
    samples = simulation.totals.samples()

    def estimate(style: Style, bot: int) -> Estimate:
        sample = samples[style.section, bot, style.measure]
        return Estimate(sample.mean, *(sample.interval() or (sample.mean, sample.mean)))

    styles = ((bot, name, LADDERS[game.id].get(name)) for bot, name in enumerate((upper, lower)))
    figures = {
        name: (estimate(entry.style, bot), estimate(entry.style, 1 - bot))
        for bot, name, entry in styles
        if entry
    }
    score = samples[RESULTS, 0, RIVALS_BEATEN]
    interval = score.interval_within(0, 1)
    return Played(games, Estimate(score.mean, *interval), figures, time.process_time() - began)


def style_shows(style: Style, own: Estimate, other: Estimate) -> bool:
    """Tells whether the two intervals lie apart, on the side that the style says."""
    return own.low > other.high if style.is_higher else own.high < other.low


def climb(game: Game, asked: Namespace, kept: dict[str, Played]) -> bool:
    """Plays and prints a game's ladder. Says whether all its targets hold."""
    print(game.title, flush=True)
    entries, names, verdicts = LADDERS[game.id], list(game.rivals), []
    least, most = DUEL_SCORES if game.sizes({})[1] == 2 else TABLE_SCORES
    steps = [(upper, lower, entries[upper].games) for lower, upper in pairwise(names)]
    for upper, lower, games in (*steps, (names[ANCHOR_RUNG], ANCHOR, entries[names[0]].games)):
        title = f"{upper}-{lower}"
        if not asked.match or title in asked.match:
            kept[f"{game.id} {title}"] = play(game, upper, lower, games, asked)
            if asked.keep:
                asked.keep.write_bytes(msgspec.json.encode(kept))
        if not (played := kept.get(f"{game.id} {title}")):
            continue
        line = f"  {title:14} {played.score}  {played.games:4} games  {played.seconds:3.0f} s"
        if lower == ANCHOR:
            print(line, flush=True)
            continue
        verdicts.append(least <= played.score.value <= most)
        print(f"{line}  {least:.0%} to {most:.0%}: {_verdict(verdicts[-1])}", flush=True)
        for name in (lower, upper) if lower == names[0] else (upper,):
            style, (own, other) = entries[name].style, played.figures[name]
            verdicts.append(style_shows(style, own, other))
            print(f"    {name}, {style.measure}: {own} against {other}: {_verdict(verdicts[-1])}")
    print(f"  {ratings_line(game, kept)}", flush=True)
    return all(verdicts)


def ratings_line(game: Game, kept: dict[str, Played]) -> str:
    names = list(game.rivals)
    pairs = [*pairwise(names), (ANCHOR, names[ANCHOR_RUNG])]
    matches = [kept.get(f"{game.id} {upper}-{lower}") for lower, upper in pairs]
    if not all(matches):
        return "Ratings need every match."
    *steps, anchor = (points_between(each.score.value, each.games) for each in matches if each)
    points = chained(steps, ANCHOR_POINTS + anchor, game.ratings[game.strongest])
    return f"Ratings: {', '.join(map(str, points))}"


def chained(steps: Sequence[int], anchored: int, most: int) -> list[int]:
    """Adds up the steps, either way from the anchor's rung.

    A habit widens the step above it, so the upper steps shrink if they would rise past `most`.
    """
    heights = list(accumulate(steps, initial=-sum(steps[:ANCHOR_RUNG])))
    share = min(1, (most - anchored) / max(heights[-1], 1))
    scaled = (height * share if height > 0 else height for height in heights)
    return [anchored + ROUNDED_TO * round(height / ROUNDED_TO) for height in scaled]


def _verdict(holds: bool) -> str:
    return "holds" if holds else "MISSED"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(prog="python -m tools.benchmarks.ladder.rivals", description=__doc__)
    add = parser.add_argument
    add("games", nargs="*", metavar="GAME", default=list(LADDERS), help="by default, every game")
    add("--jobs", type=int, default=all_cores(), metavar="N", help="by default, all cores")
    add("--scale", type=float, default=1.0, metavar="F", help="multiplies the numbers of games")
    add("--seed", type=int, default=SEED, metavar="N", help="use another one for tuning")
    add("--match", action="append", metavar="NAME", help="play only this one, as in dash-pip")
    add("--keep", type=Path, metavar="FILE", help="holds results, for matches that are not played")
    asked = parser.parse_args(arguments)
    if asked.jobs < 1 or not asked.scale > 0 or not set(asked.games) <= set(LADDERS):
        parser.error(f"--jobs and --scale must be above 0, and the games are {', '.join(LADDERS)}")
    kept: dict[str, Played] = {}
    if asked.keep and asked.keep.exists():
        kept = msgspec.json.decode(asked.keep.read_bytes(), type=dict[str, Played])
    held = [climb(GAMES[name], asked, kept) for name in asked.games]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
