"""Plays any listed game at random, for tests that hold of them all."""

from random import Random

from game import Match
from game.games import GAMES
from game.match import rules_of


def option_sets(game):
    """The defaults, and each option in turn at the two ends of its menu."""
    defaults = game.options().values()
    yield {}
    for name, option in game.options.described().items():
        ends = (
            option.choices
            if len(option.choices) <= 3
            else option.choices[:: len(option.choices) - 1]
        )
        yield from ({name: value} for value in ends if value != defaults[name])


VARIANTS = [(game.id, options) for game in GAMES.values() for options in option_sets(game)]


def variant_id(variant):
    game, options = variant
    return "-".join([game, *(f"{name}={value}" for name, value in options.items())])


def random_move(match, rng):
    """Picks a kind of move first, so that a kind with many spellings can't crowd out the rest."""
    seat = rng.choice(match.to_act)
    kinds = {}
    for move in match.legal(seat):
        word, space, _ = move.partition(" ")
        kinds.setdefault(word if space else move, []).append(move)
    return seat, rules_of(match).closing_move() or rng.choice(rng.choice(list(kinds.values())))


def positions(game, options, seed, every=1):
    """One match, yielded as random play takes it from its opening to its end."""
    match, rng = Match(game, seed=seed, **options), Random(seed)
    played = 0
    while match.to_act:
        if played < 3 or played % every == 0:
            yield match
        match.play(*random_move(match, rng))
        played += 1
    yield match


def viewers(match):
    return [*range(len(match.scores)), None]


def everything(match):
    """All that anyone can read from a match."""
    seats = range(len(match.scores))
    views = [match.view(viewer) for viewer in viewers(match)]
    return views, [match.legal(seat) for seat in seats], match.scores, match.winners
