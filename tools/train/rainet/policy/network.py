"""The trained network, for one position. `trainer.network` must agree."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.search.weights import read_weights
from tools.train.rainet.policy.layout import (
    CARD_OUTPUTS,
    DISTANCE,
    HEADS,
    NEAR,
    PRIOR,
    SLOPES,
    TABLE_OUTPUTS,
)

Array = NDArray[Any]

TRAINED = Path(__file__).with_name("weights.npz")


class Outputs(NamedTuple):
    logits: Array
    """For all of `layout.ACTIONS`, legal or not."""
    belief: Array
    """For each enemy card, the logit of its being a link."""
    value: float


def softmax(logits: Array) -> Array:
    weights: Array = np.exp(logits - logits.max(-1, keepdims=True))
    weights /= weights.sum(-1, keepdims=True)
    return weights


def layers_in(weights: dict[str, Array]) -> int:
    return sum(name.endswith("qkv.weight") for name in weights)


def _norm(x: Array) -> Array:
    return np.asarray(x / np.sqrt((x * x).mean(-1, keepdims=True) + 1e-5))


def _split(x: Array, sizes: tuple[int, ...]) -> list[Array]:
    return np.split(x, np.cumsum(sizes)[:-1], axis=-1)


class Network:
    def __init__(self, path: Path) -> None:
        self.weights: dict[str, Array] = {
            name: np.ascontiguousarray(array.T)
            for name, array in read_weights(path).items()
            if not name.startswith("critic")
        }
        self.layers = layers_in(self.weights)

    def __call__(self, cards: Array, table: Array, square: Array) -> Outputs:
        x = self._linear("card_in", cards) + self._two_layers("table_in", table)
        far = DISTANCE[square[:, None], square] * np.array(SLOPES, np.float32)[:, None, None]
        for layer in range(self.layers):
            x = self._block(f"blocks.{layer}", x, far)
        x = _norm(x)
        by_card = self._linear("card_out", x)
        by_table = self._two_layers("table_out", x.reshape(2, 8, -1).mean(1).ravel())
        step, serve, boost, check, prey, belief, wall, pair = _split(by_card, CARD_OUTPUTS)
        walls, take_back, value = _split(by_table, TABLE_OUTPUTS)

        near = NEAR[square]
        step = step[:8] + (near[:8, :, None] == square[8:]) @ prey[8:, 0]
        by_site = np.bincount(np.column_stack((square, near[:, :4])).ravel(), wall.ravel(), 65)
        alone, left, right = _split(pair[:8].reshape(8, 2, 9).transpose(1, 0, 2), (1, 4, 4))
        pairs = alone + left @ right.transpose(0, 2, 1)
        swap, keep = pairs + pairs.transpose(0, 2, 1)
        parts = (
            *(step.ravel(), serve[:8, 0], boost[:8, 0], check[8:, 0]),
            (np.triu(swap, 1) + np.tril(keep)).ravel(),
            *(walls + by_site[:64], take_back),
        )
        return Outputs(np.concatenate(parts) + PRIOR, belief[8:, 0], float(np.tanh(value[0])))

    def _linear(self, name: str, x: Array) -> Array:
        return np.asarray(x @ self.weights[f"{name}.weight"] + self.weights.get(f"{name}.bias", 0))

    def _two_layers(self, name: str, x: Array) -> Array:
        return self._linear(f"{name}.2", np.maximum(self._linear(f"{name}.0", x), 0))

    def _block(self, name: str, x: Array, far: Array) -> Array:
        qkv = self._linear(f"{name}.qkv", _norm(x))
        q, k, v = qkv.reshape(16, 3, HEADS, -1).transpose(1, 2, 0, 3)
        mixed = softmax(q @ k.transpose(0, 2, 1) * q.shape[2] ** -0.5 - far) @ v
        x = x + self._linear(f"{name}.mix", mixed.transpose(1, 0, 2).reshape(16, -1))
        hidden = np.maximum(self._linear(f"{name}.up", _norm(x)), 0)
        return np.asarray(x + self._linear(f"{name}.down", hidden))
