"""Builds real matches from stacked decks."""

import json

import pytest

from game import IllegalMove, Match
from game.core.cards import CARDS, NAMES, RANKS

NO_CALLS = ("pass",) * 8
WHOLE_SUITS = tuple(" ".join(rank + suit for rank in RANKS) for suit in "SHDC")
"""Seat 0 holds every spade, seat 1 every heart, seat 2 the diamonds and seat 3 the clubs."""


def deck(hands):
    """A shuffle that deals these cards first, and fills each hand up from the two of clubs."""
    hands = [hand.split() for hand in hands]
    spare = (name for name in NAMES if not any(name in hand for hand in hands))
    for hand in hands:
        hand += [next(spare) for _ in range(13 - len(hand))]
    return [CARDS[name] for one_each in zip(*hands, strict=True) for name in one_each]


def dealt(*deals, **options):
    record = json.loads(Match("callbreak", seed=0, **options).record())
    record["steps"] = [{"chance": deck(hands)} for hands in deals]
    return Match.from_record(json.dumps(record))


def play(match, *moves):
    for move in moves:
        match.play(match.to_act[0], move)
    return match


def play_out(match):
    """Make the first legal move until one more deal is scored."""
    deal = match.view(None).deal
    while match.view(None).deal == deal and match.view(None).phase not in ("again", "over"):
        play(match, match.legal(match.to_act[0])[0])
    return match


def refusal(match, move):
    with pytest.raises(IllegalMove) as refused:
        play(match, move)
    return str(refused.value)
