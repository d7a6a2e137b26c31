"""Defines the networks in PyTorch. `bots/network.py` in the game is the same sum in numpy."""

from pathlib import Path

import torch
from torch import Tensor, nn

from game.games.presidents.bots.beliefs import CLUES, COUNTS
from game.games.presidents.bots.features import MOVE_INPUTS, STATE_INPUTS
from game.games.presidents.bots.numeric_round import Array
from game.search.weights import read_weights, write_weights
from tools.train.presidents.choices import SECRET_INPUTS
from tools.train.presidents.rounds import Policy

WIDTH, MOVE_WIDTH, CRITIC_WIDTH = 192, 96, 128


class MoveNetwork(nn.Module):
    """Sums up what a seat knows, and then gives each of its moves some outputs."""

    def __init__(self, outputs: int) -> None:
        super().__init__()
        self.first = nn.Linear(STATE_INPUTS, WIDTH)
        self.second = nn.Linear(WIDTH, WIDTH)
        self.context = nn.Linear(WIDTH, MOVE_WIDTH)
        self.move = nn.Linear(MOVE_INPUTS, MOVE_WIDTH, bias=False)
        self.mix = nn.Linear(MOVE_WIDTH, MOVE_WIDTH)
        self.last = nn.Linear(MOVE_WIDTH, outputs, bias=False)
        self.clues = nn.Buffer(torch.zeros(CLUES, COUNTS))
        """The logarithms of the odds in `bots/beliefs.py`, from which the inputs are made."""

    def clue_odds(self) -> Array:
        return self.clues.exp().numpy()

    def summary(self, inputs: Tensor) -> Tensor:
        hidden = self.first(inputs).relu_()
        return hidden + self.second(hidden).relu_()

    def forward(self, summary: Tensor, move_inputs: Tensor, owners: Tensor) -> Tensor:
        hidden = self.move(move_inputs).add_(self.context(summary).index_select(0, owners)).relu_()
        hidden = (hidden + self.mix(hidden).relu_()).float()
        with torch.autocast("cpu", enabled=False):
            return self.last(hidden)


class Critic(nn.Module):
    """Foretells a seat's reward from the policy's summary and the rivals' real hands."""

    def __init__(self) -> None:
        super().__init__()
        self.known = nn.Linear(WIDTH, CRITIC_WIDTH)
        self.secret = nn.Linear(SECRET_INPUTS, CRITIC_WIDTH, bias=False)
        self.second = nn.Linear(CRITIC_WIDTH, CRITIC_WIDTH)
        self.last = nn.Linear(CRITIC_WIDTH, 1)

    def forward(self, summary: Tensor, secrets: Tensor) -> Tensor:
        hidden = (self.known(summary) + self.secret(secrets)).relu_()
        hidden = self.second(hidden).relu_().float()
        with torch.autocast("cpu", enabled=False):
            return self.last(hidden)[:, 0]


def frozen(network: MoveNetwork) -> Policy:
    """Returns a policy that plays by the network, and has no critic."""

    def policy(
        inputs: Array, secrets: Array, move_inputs: Array, owners: Array
    ) -> tuple[Array, float]:
        with torch.no_grad(), half_precision(len(inputs)):
            summary = network.summary(torch.from_numpy(inputs))
            logits = network(summary, torch.from_numpy(move_inputs), torch.from_numpy(owners))
        return logits[:, 0].numpy(), 0.0

    return policy


def save(network: nn.Module, path: Path) -> None:
    arrays = network.state_dict().items()
    write_weights(path, {name: array.numpy() for name, array in arrays})


def load(network: nn.Module, path: Path) -> None:
    arrays = read_weights(path).items()
    network.load_state_dict({name: torch.tensor(array) for name, array in arrays})


def optimizers_of(*networks: nn.Module) -> list[torch.optim.Optimizer]:
    """Returns Muon for the inner matrices, and Adam for the biases and the last layers."""
    named = [pair for network in networks for pair in network.named_parameters()]
    inner = [p for name, p in named if p.ndim == 2 and not name.startswith("last")]
    rest = [p for name, p in named if p.ndim == 1 or name.startswith("last")]
    return [
        torch.optim.Muon(inner, weight_decay=0.01, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
        torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True),
    ]


def step(optimizers: list[torch.optim.Optimizer], loss: Tensor, rate: float) -> None:
    loss.backward()
    for optimizer in optimizers:
        optimizer.param_groups[0]["lr"] = rate
        optimizer.step()
        optimizer.zero_grad()


def half_precision(rows: int) -> torch.autocast:
    """Computes in bfloat16, unless the batch is too small to repay the conversions."""
    return torch.autocast("cpu", torch.bfloat16, enabled=rows > 256)
