"""Builds BoB9 matches with chosen hands and a chosen stack."""

from random import Random

from game import Match
from game.games.bob9.cards import COLOURS, VALUES, Hand, colour_in, named
from game.games.bob9.position import Position
from game.match import rules_of

# With these hands and boards 1 to 9 in order, seat 0 wins the first five turns.
HIGH_BLACKS, LOW_BLACKS = (5, 6, 7, 8, 9), (1, 2, 3, 4, 5)
SWEEP = ("blue1 black1", "blue2 black2", "blue3 black3", "blue4 black4", "black9 black5")


def hand(five, start_colour, extras=()):
    values = [*five, *(value for value in VALUES if value not in five)]
    return Hand(colour_in(values, COLOURS.index(start_colour), 5), named(extras))


def dealt(first=HIGH_BLACKS, second=LOW_BLACKS, boards=VALUES, start="black", extras=(), **options):
    """A first set. `first` and `second` are the start-coloured values, and seat 0 has `extras`."""
    match = Match("bob9", seed=0, **options)
    rules = rules_of(match)
    rules.start_colour = COLOURS.index(start)
    hands = hand(first, start, extras), hand(second, start)
    rules.position = Position(hands, boards[0], tuple(boards[1:]))
    return match


def play(match, *turns):
    """Each turn is the card of seat 0, then that of seat 1."""
    for turn in turns:
        for seat, card in enumerate(turn.split()):
            match.play(seat, card)
    return match


def turn_wins(match):
    return tuple(side.turn_wins for side in match.view(None).sides)


def wandering(seed, **options):
    """Yields a match at the start of each turn of a game that is played at random."""
    match, rng = Match("bob9", seed=seed, **options), Random(seed)
    while match.to_act:
        yield match
        for seat in (0, 1):
            match.play(seat, rng.choice(match.legal(seat)))
