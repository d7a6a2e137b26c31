"""Plays Wizard Poker's starter decks against each other, to see that the duel is fair.

Run it as `python -m tools.benchmarks.wizard_decks`. It fails if a deck, or the first player, wins
too often or too seldom.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import sqrt
from statistics import fmean
from typing import NamedTuple

import numpy as np

from game import Match, bot
from game.games.wizard.cards.catalog import card_set
from game.games.wizard.cards.deck_move import Bring, starter_moves
from game.games.wizard.cards.definitions import name_of
from tools.train.wizard.simulator import HARD, NORMAL, Simulator, first_scores

DECK_MARGIN, FIRST_PLAYER_MARGIN = 0.05, 0.03
"""How far from an even score a starter deck, and the first player, may be."""
COLUMN = 12
PILOTS = {"normal": NORMAL, "hard": HARD}


class Result(NamedTuple):
    """Describes one duel, as one of its decks saw it."""

    deck: Bring
    rival: Bring
    went_first: bool
    score: float
    turns: int


def duel(decks: Sequence[Bring], seed: int, level: str, opening: str) -> Iterator[Result]:
    match = Match("wizard", seed=seed, opening=opening)
    for seat, deck in enumerate(decks):
        match.play(seat, str(deck))
    match.run([bot("wizard", level, seed=2 * seed + seat) for seat in (0, 1)])
    view = match.view(None)
    for seat, deck in enumerate(decks):
        turns = view.sides[seat].turns
        yield Result(deck, decks[1 - seat], view.first == seat, match.scores[seat], turns)


def tournament(
    pairs: Sequence[tuple[Bring, Bring]],
    games: int,
    first_seed: int,
    level: str = "normal",
    opening: str = "even",
) -> Iterator[Result]:
    """Plays each pair of decks so many times."""
    for number, (one, other) in enumerate(pairs):
        start = first_seed + number * games
        for seed in range(start, start + games // 2):
            # The seed settles which seat goes first, so changing seats alternates the decks.
            yield from duel((one, other), seed, level, opening)
            yield from duel((other, one), seed, level, opening)


def simulated(
    pairs: Sequence[tuple[Bring, Bring]], games: int, first_seed: int, level: str
) -> Iterator[Result]:
    """Plays the same tournament in the compiled simulator, with the even opening."""
    simulator, pilot = Simulator(card_set()), PILOTS[level]
    for number, (first, second) in enumerate([*pairs, *(pair[::-1] for pair in pairs)]):
        seeds = first_seed + number * games + np.arange(games // 2)
        decks = simulator.deck(first.deck), simulator.deck(second.deck)
        ends = simulator.play(*decks, seeds, pilots=(pilot, pilot))
        for score, turns in zip(first_scores(ends).tolist(), ends[:, 2].tolist(), strict=True):
            yield Result(first, second, True, score, turns // 2 + 1)
            yield Result(second, first, False, 1 - score, (turns + 1) // 2)


def share(results: list[Result]) -> float:
    return fmean(result.score for result in results)


def margin(results: list[Result]) -> float:
    """Returns half the width of the share's 95% interval."""
    won = share(results)
    return 1.96 * sqrt(won * (1 - won) / len(results))


def with_interval(results: list[Result]) -> str:
    return f"{share(results):.1%} ± {margin(results):.1%}"


def report(decks: list[Bring], results: list[Result]) -> None:
    names = [name_of(str(deck.starter)) for deck in decks]
    print("".join(f"{title:{COLUMN}}" for title in ["", *names, "Overall (95%)"]))
    for deck, name in zip(decks, names, strict=True):
        own = [result for result in results if result.deck == deck]
        cells = [
            "-" if rival == deck else f"{share([r for r in own if r.rival == rival]):.1%}"
            for rival in decks
        ]
        print("".join(f"{cell:{COLUMN}}" for cell in [name, *cells, with_interval(own)]))
    openers = [result for result in results if result.went_first]
    print(f"The first player scores {with_interval(openers)} in {len(openers)} duels.")
    print(f"A duel lasts {fmean(result.turns for result in results):.1f} turns a player.")


def misses(decks: list[Bring], results: list[Result], level: str) -> Iterator[str]:
    """Yields the targets that were missed. Another bot's few duels get their interval too."""
    openers = [result for result in results if result.went_first]
    allowed = FIRST_PLAYER_MARGIN if level == "normal" else margin(openers)
    if abs(share(openers) - 0.5) > allowed:
        yield f"The first player should score within {allowed:.1%} of 50%."
    for deck in decks:
        own = [result for result in results if result.deck == deck]
        if abs(share(own) - 0.5) > DECK_MARGIN + (0 if level == "normal" else margin(own)):
            yield f"{name_of(str(deck.starter))} should score within {DECK_MARGIN:.0%} of 50%."


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="duels for each pair of decks")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--bot", default="normal", choices=["easy", "normal", "hard", "expert"])
    parser.add_argument("--opening", default="even", choices=["even", "original"])
    parser.add_argument("--simulator", action="store_true", help="far quicker; it needs `c++`")
    arguments = parser.parse_args()
    if arguments.games < 2:
        parser.error("--games must be at least 2")
    if arguments.simulator and (arguments.bot not in PILOTS or arguments.opening != "even"):
        parser.error("--simulator plays only normal and hard, with the even opening")
    decks = starter_moves(card_set())
    pairs = list(combinations(decks, 2))
    asked = pairs, arguments.games, arguments.seed, arguments.bot
    played = simulated(*asked) if arguments.simulator else tournament(*asked, arguments.opening)
    results = list(played)
    report(decks, results)
    missed = list(misses(decks, results, arguments.bot)) if arguments.opening == "even" else []
    print(*missed, sep="\n")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
