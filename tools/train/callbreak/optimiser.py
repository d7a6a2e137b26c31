"""Finds a network's gradients, and moves its weights by SOAP.

SOAP is Adam, run in the basis in which a layer's gradients are uncorrelated. Layers this small make
that nearly free, and the features overlap so much that it saves many deals.
"""

from itertools import pairwise

import numpy as np

from game.games.callbreak.bots.card_arrays import Array
from game.games.callbreak.bots.network import Network

MOMENTUM, MEMORY = 0.9, 0.99
NEW_BASIS_EVERY = 40
AVERAGING = 0.995
LAST_LAYER_SCALE = 0.1


def untrained(rng: np.random.Generator, *widths: int) -> Network:
    layers = [rng.normal(0, size**-0.5, (size + 1, out)) for size, out in pairwise(widths)]
    layers[-1] *= LAST_LAYER_SCALE
    return Network([layer.astype(np.float32) for layer in layers])


def gradients(
    network: Network, activations: list[Array], slope: Array
) -> tuple[list[Array], Array]:
    """Takes the loss's slope at the outputs. Returns it at each layer, and at the first's sums."""
    found, slope = [], slope.astype(np.float32)
    ones = np.ones(len(slope), np.float32)
    for depth in reversed(range(len(network.layers))):
        found.append(np.vstack([activations[depth].T @ slope, ones @ slope]))
        if depth:
            slope = np.dot(slope, network.layers[depth][:-1].T)
            slope *= activations[depth] > 0
    return found[::-1], slope


class Soap:
    """Trains one layer in place, and keeps a moving average of it."""

    def __init__(self, layer: Array) -> None:
        self.layer, self.average = layer, layer.copy()
        self.mean, self.square = np.zeros_like(layer), np.zeros_like(layer)
        self.covariances = [np.zeros((size, size), np.float32) for size in layer.shape]
        self.bases = [np.eye(size, dtype=np.float32) for size in layer.shape]
        self.steps = 0

    def step(self, gradient: Array, rate: float) -> None:
        for covariance, side in zip(self.covariances, (gradient, gradient.T), strict=True):
            covariance += (1 - MEMORY) * (side @ side.T - covariance)
        if self.steps % NEW_BASIS_EVERY == 0:
            self._renew_bases()
        self.steps += 1
        left, right = self.bases
        self.mean += (1 - MOMENTUM) * (gradient - self.mean)
        self.square += (1 - MEMORY) * ((left.T @ gradient @ right) ** 2 - self.square)
        spread = np.sqrt(self.square / (1 - MEMORY**self.steps))
        move = left.T @ self.mean @ right / (spread + 1e-3 * spread.mean() + 1e-12)
        self.layer -= rate * (left @ move.clip(-1, 1) @ right.T)
        self.average += (1 - AVERAGING) * (self.layer - self.average)

    def _renew_bases(self) -> None:
        bases = [np.linalg.eigh(covariance)[1] for covariance in self.covariances]
        left, right = ((new.T @ old) ** 2 for new, old in zip(bases, self.bases, strict=True))
        self.square, self.bases = left @ self.square @ right.T, bases
