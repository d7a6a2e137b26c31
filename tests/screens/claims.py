"""Checks a coach's facts by playing them out with the real rules, on the real hidden cards."""

from collections import Counter
from random import Random

from game import Match, bot
from game.coach import hint
from game.match import copy_of
from game.ui.text.draw import measure
from game.ui.widgets.paint import EDGE, PROMPT_INDENT

PROMPT_ROOM = 640 - EDGE - PROMPT_INDENT


def games(game, seeds, slips=0.15, **options):
    """Yields a match before each move of `normal` bots, who now and then move at random."""
    for seed in seeds:
        match, rng = Match(game, seed=seed, **options), Random(seed)
        player = bot(game, "normal", seed)
        while match.to_act:
            yield match
            seat = match.to_act[0]
            view, legal = match.view(seat), match.legal(seat)
            match.play(
                seat, rng.choice(legal) if rng.random() < slips else player.choose(view, legal)
            )


def after(match, *moves):
    twin = copy_of(match)
    for move in moves:
        twin.play(twin.to_act[0], move)
    return twin


def deals(match, count=3):
    """The real match, and others that its mover can't tell from it."""
    view = match.view(match.to_act[0])
    return [match, *(Match.from_view(view, seed) for seed in range(count))]


def check_facts(coach, matches, checks, each, moves=lambda legal: legal):
    """Checks up to `each` facts of every kind, and fails if a kind has no check or never comes up.

    A check is given the match, the mover, the move and the fact.
    """
    counts = Counter()
    for match in matches:
        seat = match.to_act[0]
        view, before = match.view(seat), counts.copy()
        for move in moves(match.legal(seat)):
            for fact in coach.facts(view, move):
                longest = max(coach.order(view, move), coach.name(view, move), key=measure)
                assert measure(f"Hint: {longest}: it {fact.words}.") <= PROMPT_ROOM
                if before[fact.kind] == counts[fact.kind] < each:
                    counts[fact.kind] += 1
                    assert checks[fact.kind](match, seat, move, fact), (move, fact, match.record())
    assert not checks.keys() - counts.keys(), checks.keys() - counts.keys()
    return counts


def hinted(coach, match, move):
    seat = match.to_act[0]
    return hint(coach, match.view(seat), match.legal(seat), move)
