"""Moves a network to and from the file of weights that the bots read."""

from pathlib import Path

import torch

from game.games.rainet.bots.network.transformer import layers_in
from game.search.weights import read_weights, write_weights
from tools.train.rainet.trainer.network import Network


def load(path: Path, layers: int = 0) -> Network:
    """Reads a network, and adds blocks that change nothing if it has fewer than `layers`."""
    weights = read_weights(path)
    network = Network(max(layers, layers_in(weights)))
    tensors = {name: torch.from_numpy(array) for name, array in weights.items()}
    network.load_state_dict(network.state_dict() | tensors)
    return network


def save(network: Network, path: Path) -> None:
    write_weights(path, {name: t.numpy() for name, t in network.state_dict().items()})
