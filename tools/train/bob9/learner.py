"""Fits the critic's network to the values of positions, with PyTorch."""

from collections import deque
from collections.abc import Mapping
from itertools import pairwise

import numpy as np
import torch
from torch import nn

from game.games.bob9.bots.critic import LAYERS, SCORES, VECTOR_SIZE, Critic
from game.games.bob9.bots.progress import BOARD_COUNT, Array
from tools.train.bob9.examples import Examples

INPUTS, WIDTH = 64, 160
BATCH = 1024
ROUNDS_REMEMBERED = 12


class Network(nn.Module):  # type: ignore[misc]
    """Mirrors `Critic`, for sets with two boards left or more."""

    def __init__(self, is_symmetric: bool) -> None:
        super().__init__()
        self.is_symmetric = is_symmetric
        widths = (INPUTS, *[WIDTH] * (LAYERS - 1), VECTOR_SIZE - 1)
        self.layers = nn.ModuleList(nn.Linear(*pair) for pair in pairwise(widths))
        self.matrices = nn.Parameter(0.03 * torch.randn(SCORES**2 * VECTOR_SIZE, VECTOR_SIZE))

    def by_score(self) -> torch.Tensor:
        """Returns the matrices. Between equal players, swapping the sides negates the value."""
        matrices = self.matrices.view(SCORES, SCORES, VECTOR_SIZE, VECTOR_SIZE)
        return (matrices - matrices.permute(1, 0, 3, 2)) / 2 if self.is_symmetric else matrices

    def forward(self, signal: torch.Tensor, turn_wins: torch.Tensor) -> torch.Tensor:
        *hidden, last = self.layers
        with torch.autocast("cpu", torch.bfloat16):
            for layer in hidden:
                signal = layer(signal).relu_()
        own, other = nn.functional.pad(last(signal.float()), (1, 0), value=1).unbind(1)
        matrices = self.by_score().flatten(0, 1)
        matrices = matrices.index_select(0, turn_wins[:, 0] * SCORES + turn_wins[:, 1])
        return ((matrices * other[:, None]).sum(2) * own).sum(1)


class Learner:
    def __init__(self, free_choice: bool, is_symmetric: bool, seed: int) -> None:
        torch.set_num_threads(1)
        torch.manual_seed(seed)
        self.free_choice = free_choice
        self.extras_worth = np.zeros(BOARD_COUNT, np.float32)
        self.network = Network(is_symmetric)
        self._rounds: deque[list[Examples]] = deque(maxlen=ROUNDS_REMEMBERED)
        *hidden, last = self.network.layers
        rest = [*(layer.bias for layer in hidden), *last.parameters(), self.network.matrices]
        self._optimisers = (
            torch.optim.Muon(
                [layer.weight for layer in hidden],
                weight_decay=0.01,
                adjust_lr_fn="match_rms_adamw",
            ),
            torch.optim.Adam(rest, fused=True),
        )

    def load(self, weights: Mapping[str, Array]) -> None:
        self.extras_worth = weights["extras_worth"]
        names = self.network.state_dict()
        self.network.load_state_dict({name: torch.tensor(weights[name]) for name in names})

    def weights(self) -> dict[str, Array]:
        tensors = self.network.state_dict() | {"matrices": self.network.by_score().flatten(0, 2)}
        arrays = {name: tensor.detach().numpy().copy() for name, tensor in tensors.items()}
        return arrays | {"extras_worth": self.extras_worth}

    def critic(self) -> Critic:
        return Critic(self.weights(), self.free_choice)

    def learn(self, examples: list[Examples], steps: int, rate: float) -> float:
        """Trains on these examples and on recent ones, and returns the typical error."""
        self._rounds.append(examples)
        parts = [part for each in self._rounds for part in each]
        fields = [torch.from_numpy(np.concatenate(field)) for field in zip(*parts, strict=True)]
        total = 0.0
        for rows in torch.randint(len(fields[0]), (steps, BATCH)):
            inputs, turn_wins, values = (field.index_select(0, rows) for field in fields)
            error = nn.functional.mse_loss(self.network(inputs, turn_wins), values)
            self.network.zero_grad()
            error.backward()
            for optimiser in self._optimisers:
                optimiser.param_groups[0]["lr"] = rate
                optimiser.step()
            total += error.item()
        return float(np.sqrt(total / steps))
