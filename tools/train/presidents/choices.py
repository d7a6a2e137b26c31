"""Holds the choices that the network made, and gathers them into batches to learn from."""

from typing import NamedTuple

import numpy as np
from numba import njit

from game.games.presidents.bots.features import (
    MOVE_INPUTS,
    RIVALS_SEEN,
    STATE_INPUTS,
)
from game.games.presidents.bots.numeric_round import (
    Array,
)
from tools.train.presidents.simulator import (
    compiled,
)

HAND_INPUTS = 32
SECRET_INPUTS = RIVALS_SEEN * HAND_INPUTS


class Choices(NamedTuple):
    """Holds the network's choices. A choice's moves are the rows from `starts[i]` to the next."""

    inputs: Array
    secrets: Array
    """The rivals' real hands, and whether they are scripted, which only the critic sees."""
    starts: Array
    tables: Array
    seats: Array
    picked: Array
    """Counted from the choice's first move."""
    log_chances: Array
    values: Array
    slipped: Array
    moves: Array
    move_inputs: Array
    tally: Array
    """By clue and count, how often a rival held so many, and then how often that was expected."""


@compiled
def padded(rows: int) -> int:
    """Rounds up to one of a few sizes, since PyTorch builds a new kernel for each that it meets."""
    unit = 32
    while unit * 16 < rows:
        unit *= 2
    return -(-rows // unit) * unit


class Batch(NamedTuple):
    inputs: Array
    secrets: Array
    move_inputs: Array
    owners: Array
    """For each move, the index of its choice."""
    picked: Array
    """For each choice, the index of its move."""
    moves: int
    """How many of the moves are real. The rest are padding."""


@njit(cache=True)
def batch_of(choices: Choices, wanted: Array) -> Batch:
    """Gathers some choices with all their moves."""
    starts, rows = choices.starts, 0
    for choice in wanted:
        rows += starts[choice + 1] - starts[choice]
    inputs = np.empty((len(wanted), STATE_INPUTS), np.float32)
    secrets = np.empty((len(wanted), SECRET_INPUTS), np.float32)
    move_inputs = np.zeros((padded(rows), MOVE_INPUTS), np.float32)
    owners, picked, at = np.zeros(padded(rows), np.int64), np.empty(len(wanted), np.int64), 0
    for index, choice in enumerate(wanted):
        _copy_row(choices.inputs, choice, inputs, index)
        _copy_row(choices.secrets, choice, secrets, index)
        picked[index] = at + choices.picked[choice]
        for row in range(starts[choice], starts[choice + 1]):
            _copy_row(choices.move_inputs, row, move_inputs, at)
            owners[at] = index
            at += 1
    return Batch(inputs, secrets, move_inputs, owners, picked, rows)


@compiled
def _copy_row(source: Array, row: int, target: Array, at: int) -> None:
    for column in range(source.shape[1]):
        target[at, column] = source[row, column]


@njit(cache=True)
def advantages_of(choices: Choices, count: int, rewards: Array, trace: float) -> Array:
    """Returns how much better than the critic's value each choice turned out."""
    values, advantages, ahead = choices.values, np.empty(count, np.float32), rewards.copy()
    for choice in range(count - 1, -1, -1):
        chooser = choices.tables[choice], choices.seats[choice]
        advantages[choice] = ahead[chooser] - values[choice]
        ahead[chooser] = values[choice] + trace * advantages[choice]
    return advantages
