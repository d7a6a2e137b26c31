"""A small transformer with one token for each card. `policy.network` must agree."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from game.games.rainet.moves import SETUPS
from tools.train.rainet.policy import layout
from tools.train.rainet.policy.layout import HEADS
from tools.train.rainet.trainer.constants import CARDS, DEVICE, DISTANCE, FLOAT, NEAR, PRIOR, SLOPES
from tools.train.rainet.trainer.observation import Observation

ILLEGAL = -1e4
"""The logit of an illegal move. It is finite, so that 0 * log(0) is 0."""


def plain_attend(qkv: Tensor, square: Tensor) -> Tensor:
    q, k, v = qkv.unflatten(2, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
    apart = DISTANCE[square[:, None, :, None], square[:, None, None]]
    logits = q @ k.mT * q.shape[3] ** -0.5 - apart * SLOPES[:, None, None]
    return (logits.softmax(3).to(v.dtype) @ v).transpose(1, 2).flatten(2)


attend = plain_attend
if DEVICE.type == "cuda":
    from tools.train.rainet.trainer import kernels

    attend = kernels.attend


class Outputs(NamedTuple):
    logits: Tensor
    belief: Tensor
    """For each enemy card, the logit of its being a link."""
    value: Tensor
    """The mover's result, from -1 to 1."""
    critic: Tensor
    """Knowing the secrets: the mover's result, and the costs that both sides will bear."""


def norm(x: Tensor) -> Tensor:
    wide = x.float()
    return (wide * (wide.square().mean(-1, keepdim=True) + 1e-5).rsqrt()).to(x.dtype)


def two_layers(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs))


class Block(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.qkv = nn.Linear(width, 3 * width, bias=False)
        self.mix = nn.Linear(width, width, bias=False)
        self.up = nn.Linear(width, 2 * width, bias=False)
        self.down = nn.Linear(2 * width, width, bias=False)

    def forward(self, x: Tensor, square: Tensor) -> Tensor:
        x = x + self.mix(attend(self.qkv(norm(x)), square))
        return x + self.down(self.up(norm(x)).relu())


class Network(nn.Module):
    """The policy, beliefs and values. On a GPU, `width` is a power of two from 64 up."""

    setup: Tensor

    def __init__(self, width: int, layers: int) -> None:
        super().__init__()
        self.card_in = nn.Linear(layout.CARD_FEATURES, width, bias=False)
        self.table_in = two_layers(layout.TABLE_FEATURES, 2 * width, width)
        self.blocks = nn.ModuleList(Block(width) for _ in range(layers))
        self.card_out = nn.Linear(width, sum(layout.CARD_OUTPUTS), bias=False)
        self.table_out = two_layers(2 * width, 2 * width, sum(layout.TABLE_OUTPUTS))
        self.critic = two_layers(3 * width + 16, 4 * width, 2)
        self.register_buffer("setup", torch.zeros(len(SETUPS)))
        self.card_out.weight.data *= 0.2

    def forward(self, seen: Observation, secrets: Tensor) -> Outputs:
        """Only the critic reads `secrets`: 1 or -1 by hidden card, then which side is fixed."""
        with torch.autocast(DEVICE.type, FLOAT, DEVICE.type == "cuda", cache_enabled=False):
            x = self.card_in(seen.cards) + self.table_in(seen.table)[:, None]
            for block in self.blocks:
                x = block(x, seen.square)
            x = norm(x)
            sides = x.unflatten(1, (2, 8)).mean(2).flatten(1)
            by_card, by_table = self.card_out(x).float(), self.table_out(sides).float()
            truth = (x[:, 8:] * secrets[:, :8, None]).sum(1) / 2
            critic = self.critic(torch.cat((sides, truth, secrets), 1)).float()
        step, serve, boost, check, prey, belief, wall, pair = by_card.split(layout.CARD_OUTPUTS, 2)
        walls, take_back, value = by_table.split(layout.TABLE_OUTPUTS, 1)

        near = NEAR[seen.square]
        lands_on = near[:, :8, :, None] == seen.square[:, None, None, 8:]
        step = step[:, :8] + (lands_on * prey[:, None, None, 8:, 0]).sum(3)
        sites = torch.cat((seen.square[..., None], near[..., :4]), 2).flatten(1)
        by_site = wall.new_zeros(len(wall), 65).scatter_add(1, sites, wall.flatten(1))
        alone, left, right = pair[:, :8].unflatten(2, (2, 9)).split((1, 4, 4), 3)
        pairs = alone[:, :, None, :, 0] + (left[:, :, None] * right[:, None]).sum(4)
        swap, keep = (pairs + pairs.transpose(1, 2)).unbind(3)
        parts = (
            *(step.flatten(1), serve[:, :8, 0], boost[:, :8, 0], check[:, 8:, 0]),
            torch.where(CARDS[:8, None] < CARDS[:8], swap, keep).flatten(1),
            *(walls + by_site[:, :64], take_back),
        )
        logits = torch.where(seen.legal, torch.cat(parts, 1) + PRIOR, ILLEGAL)
        return Outputs(logits, belief[:, 8:, 0], value[:, 0].tanh(), critic)
