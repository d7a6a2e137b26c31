"""Builds small positions, and real matches from stacked packs."""

import json

import pytest

from game import IllegalMove, Match
from game.core.cards import NAMES
from game.games.presidents.packed_hands import pack_of
from game.games.presidents.position import Position
from game.games.presidents.view import Trick, Turn
from game.match import rules_of


def lay_out(match, hands):
    """Replace the hands of the round, with seat 0 to lead."""
    rules, view = rules_of(match), match.view(None)
    packed = [pack_of(view.options).hand_of(hand.split()) for hand in hands]
    rules.position = Position(packed, 0, view.order, view.options.is_common)
    rules.hand_sizes = tuple(len(hand.split()) for hand in hands)
    return match


def holding(*hands, **options):
    """The first round, cut down to these hands, with seat 0 to lead."""
    return lay_out(Match("presidents", seed=0, players=len(hands), **options), hands)


def shuffle(hands, first=0):
    """One deck's order that deals these cards, and then the rest from the two of clubs up."""
    hands = [hand.split() for hand in hands]
    spare = [name for name in NAMES if not any(name in hand for hand in hands)]
    takers = (hands[(first + number) % len(hands)] for number in range(len(NAMES)))
    return [NAMES.index((hand or spare).pop(0)) for hand in takers]


def stacked(*shuffles, **options):
    record = json.loads(Match("presidents", seed=0, **options).record())
    record["steps"] = [{"chance": order} for order in shuffles]
    return Match.from_record(json.dumps(record))


def second_round(*hands, **options):
    """These cards dealt after a round that the seats finished in order, seat 0 first."""
    players = len(hands)
    match = stacked(list(range(52)), shuffle(hands, first=1), players=players, **options)
    last_cards = [f"{rank}C" for rank in "456789TJ"[:players]]
    lay_out(match, last_cards)
    return play(match, *last_cards[:-1])


def play(match, *moves):
    for move in moves:
        match.play(match.to_act[0], move)
    return match


def refusal(match, move):
    with pytest.raises(IllegalMove) as refused:
        play(match, move)
    return str(refused.value)


def ending(*hands, **options):
    """A second round in which all the other cards have been played, with seat 0 to lead."""
    match = second_round(*[""] * len(hands), exchange="none", **options)
    held = " ".join(hands).split()
    gone = tuple(Turn(0, (name,), name[0]) for name in NAMES if name not in held)
    rules = rules_of(lay_out(match, hands))
    rules.tricks = tuple(Trick((turn,), 0) for turn in gone)
    rules.position.out = tuple(seat for seat, hand in enumerate(hands) if not hand)
    return match
