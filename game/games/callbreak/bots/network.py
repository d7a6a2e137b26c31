"""Runs the small networks of `hard` and `expert`, and loads their trained weights."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from game.games.callbreak.bots.card_arrays import Array
from game.search.weights import read_weights

WEIGHTS = Path(__file__).with_name("weights.npz")


class Network(NamedTuple):
    """Holds layers with a ReLU between each two. The last row of a layer is its bias."""

    layers: list[Array]

    @classmethod
    def named(cls, name: str, weights: Mapping[str, Array]) -> Self:
        keys = sorted(key for key in weights if key.startswith(f"{name}."))
        return cls([weights[key].astype(np.float32) for key in keys])

    def __call__(self, inputs: Array, bias: Array | None = None) -> Array:
        return self.activations(inputs, bias)[-1]

    def activations(self, inputs: Array, bias: Array | None = None) -> list[Array]:
        """Returns the inputs, and what each layer gives. `bias` replaces the first layer's."""
        values = [inputs]
        for depth, layer in enumerate(self.layers, 1):
            value = values[-1] @ layer[:-1]
            value += bias if depth == 1 and bias is not None else layer[-1]
            if depth < len(self.layers):
                np.maximum(value, 0, out=value)
            values.append(value)
        return values


class Networks(NamedTuple):
    situation: Network
    """Sums up what is the same for every card of a choice, as the first bias of `card`."""
    card: Network
    bidding: Network
    beliefs: Network

    @classmethod
    def of(cls, weights: Mapping[str, Array]) -> Self:
        return cls(*(Network.named(name, weights) for name in cls._fields))


@cache
def trained() -> Networks:
    return Networks.of(read_weights(WEIGHTS))


def softmax(logits: Array, axis: int = -1) -> Array:
    odds = np.exp(logits - logits.max(axis=axis, keepdims=True))
    chances: Array = odds / odds.sum(axis=axis, keepdims=True)
    return chances
