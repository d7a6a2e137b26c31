"""Plays Wizard Poker's starter decks against each other, to see that none is too strong.

Run it as `python -m tools.benchmarks.wizard_decks`. It fails if a deck is out of balance.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import combinations
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from game import Match, bot
from game.games.wizard.cards.catalog import card_set
from game.games.wizard.cards.definitions import name_of

LOWEST_SHARE, HIGHEST_SHARE = 0.4, 0.6
COLUMN = 12


class Result(NamedTuple):
    """One duel, as one of its decks saw it."""

    deck: str
    rival: str
    went_first: bool
    score: float
    turns: int


def duel(decks: tuple[str, str], seed: int) -> Iterator[Result]:
    match = Match("wizard", seed=seed)
    for seat, deck in enumerate(decks):
        match.play(seat, f"deck {deck}")
    match.run([bot("wizard", "normal", seed=2 * seed + seat) for seat in (0, 1)])
    view = match.view(None)
    for seat, deck in enumerate(decks):
        turns = view.sides[seat].turns
        yield Result(deck, decks[1 - seat], view.first == seat, match.scores[seat], turns)


def tournament(decks: list[str], games: int, first_seed: int) -> Iterator[Result]:
    for number, (one, other) in enumerate(combinations(decks, 2)):
        start = first_seed + number * games
        for seed in range(start, start + games // 2):
            # The seed settles which seat goes first, so changing seats alternates the decks.
            yield from duel((one, other), seed)
            yield from duel((other, one), seed)


def share(results: list[Result]) -> float:
    return fmean(result.score for result in results)


def with_interval(results: list[Result]) -> str:
    won = share(results)
    return f"{won:.1%} ± {1.96 * sqrt(won * (1 - won) / len(results)):.1%}"


def report(decks: list[str], results: list[Result]) -> None:
    print("".join(f"{title:{COLUMN}}" for title in ["", *map(name_of, decks), "Overall (95%)"]))
    for deck in decks:
        own = [result for result in results if result.deck == deck]
        cells = [
            "-" if rival == deck else f"{share([r for r in own if r.rival == rival]):.1%}"
            for rival in decks
        ]
        print("".join(f"{cell:{COLUMN}}" for cell in [name_of(deck), *cells, with_interval(own)]))
    openers = [result for result in results if result.went_first]
    print(f"The first player wins {with_interval(openers)} of {len(openers)} duels.")
    print(f"A duel lasts {fmean(result.turns for result in results):.1f} turns a player.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="duels for each pair of decks")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.games < 2:
        parser.error("--games must be at least 2")
    decks = [starter.id for starter in card_set().starters]
    results = list(tournament(decks, arguments.games, arguments.seed))
    report(decks, results)
    shares = [share([result for result in results if result.deck == deck]) for deck in decks]
    if min(shares) >= LOWEST_SHARE and max(shares) <= HIGHEST_SHARE:
        return 0
    print(f"Out of balance: each deck should win {LOWEST_SHARE:.0%} to {HIGHEST_SHARE:.0%}.")
    return 1


if __name__ == "__main__":
    sys.exit(main())
