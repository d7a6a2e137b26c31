"""Runs the two trained networks with numpy. Only the bots' process loads this."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from game.games.presidents.bots.features import MOVE_INPUTS, STATE_INPUTS, describe
from game.games.presidents.bots.numeric_round import Array, memory_of, round_of, row_of
from game.games.presidents.moves import Move
from game.games.presidents.roles import POINTS
from game.games.presidents.view import PresidentsView, Role
from game.search.weights import read_weights

POLICY = Path(__file__).with_name("policy.npz")
JUDGE = Path(__file__).with_name("judge.npz")

_weights = cache(read_weights)


def preferences(
    view: PresidentsView, moves: Sequence[Move], earlier: Sequence[PresidentsView] = ()
) -> list[float]:
    """Returns the logarithm of the odds that the policy gives each move.

    `earlier` has the seat's last view of some earlier rounds, which show how its rivals play.
    """
    return [float(logit) for logit in outputs(POLICY, view, moves, earlier)[:, 0]]


def role_odds(view: PresidentsView, moves: Sequence[Move]) -> list[dict[Role, float]]:
    """Returns, for each move, the odds of each role that the seat may end the round in."""
    logits = outputs(JUDGE, view, moves, earlier=()).astype(float)
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return [dict(zip(POINTS, row, strict=True)) for row in odds.tolist()]


def outputs(
    path: Path, view: PresidentsView, moves: Sequence[Move], earlier: Sequence[PresidentsView]
) -> Array:
    weights = _weights(path)
    inputs = np.empty(STATE_INPUTS, np.float32)
    move_inputs = np.empty((len(moves), MOVE_INPUTS), np.float32)
    rows, clue_odds = list(map(row_of, moves)), np.exp(weights["clues"])
    state, seat = round_of(view), view.to_act[0]
    state["memory"][seat] = memory_of(earlier)
    describe(state, seat, rows, clue_odds, inputs, move_inputs)

    def layer(name: str, given: Array) -> Array:
        return given @ weights[f"{name}.weight"].T + weights.get(f"{name}.bias", 0)

    hidden = np.maximum(layer("first", inputs), 0)
    summary = hidden + np.maximum(layer("second", hidden), 0)
    hidden = np.maximum(layer("move", move_inputs) + layer("context", summary), 0)
    return layer("last", hidden + np.maximum(layer("mix", hidden), 0))
