"""Defines the positions that the critic learns from."""

from typing import NamedTuple

import numpy as np

from game.games.bob9.bots.critic import network_inputs
from game.games.bob9.bots.progress import Array, Progress


class Examples(NamedTuple):
    """Holds positions as the network takes them, each with its value to side 0."""

    inputs: Array
    """By side."""
    turn_wins: Array
    values: Array


def examples_of(
    own: Array, other: Array, progress: Progress, values: Array, free_choice: bool
) -> Examples:
    sides = (own, progress), (other, progress.swapped())
    inputs = np.stack([network_inputs(*side, free_choice) for side in sides], 1)
    return Examples(inputs, progress.turn_wins, values.astype(np.float32))
