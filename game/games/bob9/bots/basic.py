"""Holds BoB9's `easy` and `normal` bots, which play by rules of thumb."""

from random import Random
from statistics import fmean

from game.core.player_interfaces import Bot
from game.games.bob9.cards import Card
from game.games.bob9.moves import moves_with, points, read_move
from game.games.bob9.view import BoB9View

EASY_SHORTLIST = 3
LATER_USE_WEIGHT = 0.4
"""How much a card's use on later boards counts, beside its points now."""
NOISE = 1.5
"""In points. It mixes up cards that are nearly as good, so that the choice is hard to read."""


class EasyBot(Bot[BoB9View]):
    """Plays any of its lowest-scoring cards, with no thought for later turns."""

    def choose(self, view: BoB9View, legal: list[str]) -> str:
        return self.rng.choice(sorted(legal, key=view.points)[:EASY_SHORTLIST])


class NormalBot(Bot[BoB9View]):
    """Plays for few points, but would rather keep a card that suits the boards to come."""

    def choose(self, view: BoB9View, legal: list[str]) -> str:
        return thrifty_move(view, legal, self.rng)


def thrifty_move(view: BoB9View, legal: list[str], rng: Random) -> str:
    return min(legal, key=lambda move: _cost(view, move) + rng.uniform(0, NOISE))


def _cost(view: BoB9View, text: str) -> float:
    move = read_move(text, view.options.free_choice)
    return points(move, view.board) - LATER_USE_WEIGHT * _points_later(view, move.card)


def _points_later(view: BoB9View, card: Card) -> float:
    """Returns what a card would score on average on the boards that are still in the stack."""
    if not view.stack:
        return 0
    moves = moves_with(1 << card, view.options.free_choice)
    return fmean(min(points(move, board) for move in moves) for board in view.stack)
