"""Moves a network to and from the file of weights that the player reads."""

from pathlib import Path

import torch

from game.search.weights import read_weights, write_weights
from tools.train.rainet.policy.network import layers_in
from tools.train.rainet.trainer.constants import DEVICE
from tools.train.rainet.trainer.network import Network


def load(path: Path) -> Network:
    weights = read_weights(path)
    network = Network(len(weights["card_in.weight"]), layers_in(weights))
    network.load_state_dict({name: torch.from_numpy(array) for name, array in weights.items()})
    return network.to(DEVICE)


def save(network: Network, path: Path) -> None:
    write_weights(path, {name: t.cpu().numpy() for name, t in network.state_dict().items()})
