"""Estimates the chance of winning a duel, for the player whose turn is just ending."""

from collections.abc import Sequence
from math import tanh

from game.games.wizard.engine.turns import FATIGUE, Duel

CERTAIN = 20.0
"""In log odds."""

Ending = tuple[Duel, int]
"""A duel, and the damage that the active player will yet deal before ending the turn."""


def log_odds(endings: Sequence[Ending], both_hands: bool = False) -> list[float]:
    """Returns the active player's log odds in each, with or without a look at the other hand."""
    from game.games.wizard.bots.network import fitted_network

    network = fitted_network(endings[0][0].cards)
    lives = [(duel, duel.defender.life - blows) for duel, blows in endings]
    settled = [_settled(duel, life) for duel, life in lives]
    undecided = (each for each, odds in zip(lives, settled, strict=True) if odds is None)
    judged = iter(network.log_odds([network.inputs(*each, both_hands) for each in undecided]))
    return [next(judged) if odds is None else odds for odds in settled]


def chance(odds: float) -> float:
    """Turns log odds into a probability."""
    return (1 + tanh(odds / 2)) / 2


def _settled(duel: Duel, life_left: int) -> float | None:
    if duel.mover.life <= 0:
        return 0 if duel.defender.life <= 0 else -CERTAIN
    return CERTAIN if life_left <= (0 if duel.defender.deck else FATIGUE) else None
