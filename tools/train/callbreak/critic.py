"""Judges a deal between tricks with all hands in sight, to tell good cards from good luck."""

import numpy as np

from game.games.callbreak.bots.card_arrays import (
    Array,
    at_least,
    holdings,
    promoted,
    side_by_side,
    trump_first,
)
from game.games.callbreak.bots.card_policy import SHAPES
from game.games.callbreak.bots.deal_batch import DealBatch
from game.games.callbreak.position import PLAYERS, TRICKS

OUTPUTS = 2 * PLAYERS
"""From the leader: the logit that each seat makes its bid, then the tricks that it has to come."""


def critic_features(batch: DealBatch, is_simple: Array) -> Array:
    count, seats = len(batch), batch.from_mover()
    hands, needs = batch.hands.take(seats), (batch.bids - batch.won).take(seats)
    held = holdings(hands.T, trump_first(hands[:, 0], batch.trump))
    shapes = SHAPES.take(promoted(held, held.sum(axis=0)), 0)
    return side_by_side(
        (count,),
        *shapes.reshape(PLAYERS, count, -1),
        at_least(needs, 4).reshape(count, -1),
        needs.clip(0) / 4,
        batch.tricks_left / TRICKS,
        is_simple.take(seats),
    )


def outlook(batch: DealBatch, outputs: Array) -> Array:
    """Returns each seat's chance to make its bid, and its tricks in all, as two layers."""
    chances, to_come = np.empty((2, len(batch), PLAYERS))
    chances.put(batch.from_mover(), (1 + np.tanh(outputs[:, :PLAYERS] / 2)) / 2)
    to_come.put(batch.from_mover(), outputs[:, PLAYERS:])
    to_come += (batch.tricks_left - to_come.sum(axis=1, keepdims=True)) / PLAYERS
    needs = batch.bids - batch.won
    chances = np.where(needs <= 0, 1, np.where(needs > batch.tricks_left, 0, chances))
    return np.stack([chances, batch.won + to_come])
