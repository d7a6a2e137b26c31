"""Defines the network in PyTorch. The bots' `Transformer` must agree with it."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from game.games.rainet.bots.network import layout
from game.games.rainet.bots.network.observation import Observation
from game.games.rainet.bots.network.transformer import ILLEGAL
from game.games.rainet.moves import SETUPS
from tools.train.rainet.trainer.kernels import WIDTH, Attention, Norm

FLOAT = torch.bfloat16
PRIOR = torch.from_numpy(layout.PRIOR)
SITES = torch.cat((torch.arange(65)[:, None], torch.from_numpy(layout.NEAR[:, :4])), 1)
"""By square, the firewalls that a card there has a say in."""
SWAPS = torch.ones(8, 8, dtype=torch.bool).triu(1)


class Inputs(NamedTuple):
    """Holds an `Observation` as tensors, with what follows from its squares."""

    cards: Tensor
    table: Tensor
    apart: Tensor
    square: Tensor
    prey: Tensor
    legal: Tensor
    secrets: Tensor
    """Those of `secrets_of`, and which side is a fixed opponent. Only the critic reads them."""

    @classmethod
    def of(cls, seen: Observation, secrets: layout.Array) -> "Inputs":
        apart = layout.DISTANCE.take(seen.square[:, :, None] * 65 + seen.square[:, None])
        floats = [torch.from_numpy(a).to(FLOAT) for a in (seen.cards, seen.table, apart, secrets)]
        return cls._make((*floats[:3], *map(torch.from_numpy, seen[2:]), floats[3]))


class Outputs(NamedTuple):
    """Holds as tensors what `transformer.Outputs` holds."""

    logits: Tensor
    belief: Tensor
    value: Tensor
    critic: Tensor
    wary: Tensor


def two_layers(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs))


class Block(nn.Module):
    """Begins by changing nothing, so that a trained network can be given more of them."""

    def __init__(self) -> None:
        super().__init__()
        self.qkv = nn.Linear(WIDTH, 3 * WIDTH, bias=False)
        self.mix = nn.Linear(WIDTH, WIDTH, bias=False)
        self.up = nn.Linear(WIDTH, 2 * WIDTH, bias=False)
        self.down = nn.Linear(2 * WIDTH, WIDTH, bias=False)
        nn.init.zeros_(self.mix.weight)
        nn.init.zeros_(self.down.weight)

    def forward(self, x: Tensor, apart: Tensor) -> Tensor:
        """Takes and gives a row for each card of each game."""
        qkv = self.qkv(_norm(x)).unflatten(0, (-1, 16))
        x = self.mix(Attention.apply(qkv, apart).flatten(0, 1)).add_(x)
        return self.down(self.up(_norm(x)).relu_()).add_(x)


def _norm(x: Tensor) -> Tensor:
    return Norm.apply(x.unflatten(0, (-1, 16))).flatten(0, 1)


class Network(nn.Module):
    """Gives the policy, the beliefs and the values."""

    setup: Tensor

    def __init__(self, layers: int) -> None:
        super().__init__()
        self.card_in = nn.Linear(layout.CARD_FEATURES, WIDTH, bias=False)
        self.table_in = two_layers(layout.TABLE_FEATURES, 2 * WIDTH, WIDTH)
        self.blocks = nn.ModuleList(Block() for _ in range(layers))
        self.card_out = nn.Linear(WIDTH, sum(layout.CARD_OUTPUTS), bias=False)
        self.table_out = two_layers(2 * WIDTH, 2 * WIDTH, sum(layout.TABLE_OUTPUTS))
        self.critic = two_layers(3 * WIDTH + 16, 4 * WIDTH, 2)
        self.register_buffer("setup", torch.zeros(len(SETUPS)))
        self.card_out.weight.data *= 0.2

    def forward(self, seen: Inputs) -> Outputs:
        with torch.autocast("cpu", FLOAT):
            x = (self.card_in(seen.cards) + self.table_in(seen.table)[:, None]).flatten(0, 1)
            for block in self.blocks:
                x = block(x, seen.apart)
            x = Norm.apply(x.unflatten(0, (-1, 16)))
            sides, truth = (_pooling(seen.secrets) @ x).flatten(1).split((2 * WIDTH, WIDTH), 1)
            by_card, by_table = self.card_out(x).float(), self.table_out(sides).float()
            critic = self.critic(torch.cat((sides, truth, seen.secrets), 1)).float()
        own, enemy = (side.split(layout.CARD_OUTPUTS, 2) for side in by_card.chunk(2, 1))
        step, serve, boost, _, _, _, own_wall, pair = own
        _, _, _, check, prey, belief, enemy_wall, _ = enemy
        walls, take_back, value, wary = by_table.split(layout.TABLE_OUTPUTS, 1)

        worth = nn.functional.pad(prey.flatten(1), (0, 1))
        wall = torch.cat((own_wall, enemy_wall), 1).flatten(1)
        sites = nn.functional.embedding(seen.square, SITES).flatten(1)
        by_site = wall.new_zeros(len(wall), 65).scatter_add(1, sites, wall)
        alone, left, right = pair.unflatten(2, (2, 9)).transpose(1, 2).split((1, 4, 4), 3)
        pairs = alone + left @ right.mT
        swap, keep = (pairs + pairs.mT).unbind(1)
        parts = (
            step.flatten(1) + worth.gather(1, seen.prey),
            *(serve.flatten(1), boost.flatten(1), check.flatten(1)),
            torch.where(SWAPS, swap, keep).flatten(1),
            *(walls + by_site[:, :64], take_back),
        )
        logits = torch.where(seen.legal, torch.cat(parts, 1) + PRIOR, ILLEGAL)
        return Outputs(logits, belief.flatten(1), value[:, 0].tanh(), critic, wary[:, 0])


def _pooling(secrets: Tensor) -> Tensor:
    """Weighs the cards for three sums: each side's mean, and hidden links less hidden viruses."""
    weights = secrets.new_zeros(len(secrets), 3, 16)
    weights[:, 0, :8] = weights[:, 1, 8:] = 1 / 8
    weights[:, 2, 8:] = secrets[:, :8] / 2
    return weights
