"""Searches for Wizard Poker's strongest decks, to see that none is too strong.

Run it as `python -m tools.benchmarks.wizard_deck_search`. The search uses a compiled simulator,
and every score that is printed then comes from new duels of the real `normal` bot.
"""

import argparse
import sys
from itertools import combinations

import numpy as np

from game.games.wizard.cards.catalog import card_set
from game.games.wizard.cards.collection import starting_collection
from game.games.wizard.cards.deck_move import Bring, starter_moves
from game.games.wizard.cards.deck_rules import Deck
from tools.benchmarks.wizard_decks import share, tournament, with_interval
from tools.train.wizard.search import SEEDS, Rivals, search, top_decks

MOST_AGAINST_STARTERS = 0.7
TOP_DECKS = 3
SEARCHES = 3
"""One search often stops short of the best decks, so the finds of several are pooled."""
TOP_MARGIN = 0.1
"""How far from an even score two of the top decks may be."""


def starting_cards_are_fair(rng: np.random.Generator, games: int) -> bool:
    cards = card_set()
    rivals, owned = Rivals.starters(cards), starting_collection(cards)
    guess, deck = max(search(rivals, owned, rng) for _ in range(SEARCHES))
    best = Bring(deck)
    pairs = [(best, starter) for starter in starter_moves(cards)]
    played = tournament(pairs, games // len(pairs), int(rng.integers(SEEDS)))
    results = [result for result in played if result.deck == best]
    print(f"The best deck of starting cards: {best}")
    print(f"Against the starters: {with_interval(results)} (in the simulator, {guess:.1%})")
    return share(results) <= MOST_AGAINST_STARTERS


def top_decks_are_level(rng: np.random.Generator, games: int) -> bool:
    top, is_level, rivals = list[Deck](), True, Rivals.starters(card_set())
    for number, (guess, deck) in enumerate(top_decks(rivals, TOP_DECKS, SEARCHES, rng), 1):
        top.append(deck)
        print(f"Deck {number} of all cards ({guess:.1%} in the simulator): {Bring(deck)}")
    if len(top) < TOP_DECKS:
        print(f"The searches found only {len(top)} decks that differ enough.")
        return False
    for one, other in combinations(map(Bring, top), 2):
        played = tournament([(one, other)], games // 2, int(rng.integers(SEEDS)))
        results = [result for result in played if result.deck == one]
        numbers = [top.index(each.deck) + 1 for each in (one, other)]
        print(f"Deck {numbers[0]} against deck {numbers[1]}: {with_interval(results)}")
        is_level &= abs(share(results) - 0.5) <= TOP_MARGIN
    return is_level


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1200, help="duels against the starters")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.games < 8:
        parser.error("--games must be at least 8")
    rng, missed = np.random.default_rng(arguments.seed), []
    if not starting_cards_are_fair(rng, arguments.games):
        missed.append(f"No deck of starting cards should score over {MOST_AGAINST_STARTERS:.0%}.")
    if not top_decks_are_level(rng, arguments.games):
        missed.append(f"The top decks should score within {TOP_MARGIN:.0%} of 50%.")
    print(*missed, sep="\n")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
