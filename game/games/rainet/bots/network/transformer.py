"""Runs the trained network, a small transformer with a token for each card.

The trainer has the same network in PyTorch, and a test holds the two together.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.games.rainet.bots.network.layout import (
    CARD_OUTPUTS,
    DISTANCE,
    HEADS,
    NEAR,
    OFF,
    PRIOR,
    SLOPES,
    TABLE_OUTPUTS,
    Array,
)
from game.games.rainet.bots.network.observation import Observation
from game.search.weights import read_weights

ILLEGAL = -1e4
"""The logit of an illegal move. It is finite, so that 0 * log(0) is 0."""
HIGHEST_ATTENTION = 60
"""A cap on attention's logits, so that their exponentials are finite."""
_SLOPES = np.array(SLOPES, np.float32)[:, None, None]


class Outputs(NamedTuple):
    """Holds a row for each game."""

    logits: Array
    """For all of `layout.ACTIONS`."""
    belief: Array
    """For each enemy card, the logit of its being a link."""
    value: Array
    """The mover's result, from -1 to 1."""
    critic: Array
    """Given the secrets: the mover's result, and the costs that both sides will bear."""
    wary: Array
    """The logit of the enemy's being wary of a gamble on a fourth virus."""


def softmax(logits: Array) -> Array:
    weights = np.exp(logits - logits.max(-1, keepdims=True))
    return np.asarray(weights / weights.sum(-1, keepdims=True))


def layers_in(weights: dict[str, Array]) -> int:
    return sum(name.endswith("qkv.weight") for name in weights)


class Transformer:
    """Gives the policy, beliefs and values of a batch of positions."""

    def __init__(self, path: Path) -> None:
        self.weights = {name: np.ascontiguousarray(w.T) for name, w in read_weights(path).items()}
        self.layers = layers_in(self.weights)

    def __call__(self, seen: Observation, secrets: Array) -> Outputs:
        """Only the critic reads `secrets`. A bot gives it guesses."""
        x = self._linear("card_in", seen.cards) + self._two_layers("table_in", seen.table)[:, None]
        far = DISTANCE[seen.square[:, :, None], seen.square[:, None]][:, None] * _SLOPES
        for layer in range(self.layers):
            name = f"blocks.{layer}"
            x += self._linear(f"{name}.mix", _attend(self._linear(f"{name}.qkv", _norm(x)), far))
            x += self._linear(f"{name}.down", _relu(self._linear(f"{name}.up", _norm(x))))
        x = _norm(x)
        sides = x.reshape(len(x), 2, 8, -1).mean(2).reshape(len(x), -1)
        truth = (secrets[:, None, :8] @ x[:, 8:])[:, 0] / 2
        critic = self._two_layers("critic", np.concatenate((sides, truth, secrets), 1))
        by_card, by_table = self._linear("card_out", x), self._two_layers("table_out", sides)
        return _outputs(seen, by_card, by_table, critic)

    def _linear(self, name: str, x: Array) -> Array:
        product = x.reshape(-1, x.shape[-1]) @ self.weights[f"{name}.weight"]
        if f"{name}.bias" in self.weights:
            product += self.weights[f"{name}.bias"]
        return np.asarray(product.reshape(*x.shape[:-1], -1))

    def _two_layers(self, name: str, x: Array) -> Array:
        return self._linear(f"{name}.2", _relu(self._linear(f"{name}.0", x)))


def _outputs(seen: Observation, by_card: Array, by_table: Array, critic: Array) -> Outputs:
    size = len(by_card)
    step, serve, boost, check, prey, belief, wall, pair = _split(by_card, CARD_OUTPUTS)
    walls, take_back, value, wary = _split(by_table, TABLE_OUTPUTS)
    worth = np.concatenate((prey[:, 8:, 0], np.zeros((size, 1), np.float32)), 1)
    sites = np.concatenate((seen.square[..., None], NEAR[seen.square, :4]), 2)
    sites += (OFF + 1) * np.arange(size)[:, None, None]
    by_site = np.bincount(sites.ravel(), wall.ravel(), size * (OFF + 1)).reshape(size, -1)
    alone, left, right = _split(pair[:, :8].reshape(-1, 8, 2, 9).swapaxes(1, 2), (1, 4, 4))
    pairs = alone + left @ right.swapaxes(2, 3)
    swap, keep = (pairs + pairs.swapaxes(2, 3)).swapaxes(0, 1)
    parts = (
        step[:, :8].reshape(size, -1) + np.take_along_axis(worth, seen.prey, 1),
        *(serve[:, :8, 0], boost[:, :8, 0], check[:, 8:, 0]),
        np.where(np.tri(8, dtype=bool), keep, swap).reshape(size, -1),
        *(walls + by_site[:, :OFF], take_back),
    )
    logits = np.where(seen.legal, np.concatenate(parts, 1) + PRIOR, ILLEGAL)
    return Outputs(logits, belief[:, 8:, 0], np.tanh(value[:, 0]), critic, wary[:, 0])


def _attend(qkv: Array, far: Array) -> Array:
    q, k, v = qkv.reshape(len(qkv), 16, 3, HEADS, -1).transpose(2, 0, 3, 1, 4)
    logits = q @ np.ascontiguousarray(k.swapaxes(2, 3))
    logits *= q.shape[3] ** -0.5
    logits -= far
    weights = np.exp(logits.clip(-HIGHEST_ATTENTION, HIGHEST_ATTENTION, out=logits), out=logits)
    mixed = weights @ v
    mixed /= np.einsum("...k->...", weights)[..., None]
    return np.asarray(mixed.swapaxes(1, 2).reshape(len(qkv), 16, -1))


def _norm(x: Array) -> Array:
    mean_square = np.einsum("...w,...w->...", x, x) / x.shape[-1]
    return np.asarray(x * ((mean_square + 1e-5) ** -0.5)[..., None])


def _relu(x: Array) -> Array:
    return np.asarray(np.maximum(x, 0, out=x))


def _split(x: Array, sizes: tuple[int, ...]) -> list[Array]:
    return np.split(x, np.cumsum(sizes)[:-1], axis=-1)
