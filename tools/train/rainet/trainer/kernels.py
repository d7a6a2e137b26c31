"""Computes attention, the norm and their gradients, on bfloat16s that are 64 wide."""

from typing import Any

import torch
from numba import njit
from torch import Tensor

from game.games.rainet.bots.network.layout import HEADS, SLOPES, Array
from tools.train.rainet.trainer.tiles import (
    SIDE,
    column_softmax,
    column_sums,
    load,
    square_root,
    store,
    transposed,
)

WIDTH = HEADS * SIDE
SCALE = SIDE**-0.5


@njit(inline="always")
def _chances(q: Any, k: Any, far: Any) -> Any:
    """Returns a column for each card, of how much it attends to each other card."""
    return column_softmax(k @ transposed(q) * SCALE - far)


@njit(cache=True)
def _attend(qkv: Array, apart: Array, out: Array) -> None:
    for game in range(len(qkv)):
        for head in range(HEADS):
            q, k = load(qkv, game, head), load(qkv, game, HEADS + head)
            chances = _chances(q, k, load(apart, game, 0) * SLOPES[head])
            store(out, game, head, transposed(chances) @ load(qkv, game, 2 * HEADS + head))


@njit(cache=True)
def _attend_back(qkv: Array, apart: Array, grad: Array, out: Array) -> None:
    for game in range(len(qkv)):
        for head in range(HEADS):
            q, k = load(qkv, game, head), load(qkv, game, HEADS + head)
            chances = _chances(q, k, load(apart, game, 0) * SLOPES[head])
            store(out, game, 2 * HEADS + head, chances @ load(grad, game, head))
            by_chance = load(qkv, game, 2 * HEADS + head) @ transposed(load(grad, game, head))
            by_logit = chances * (by_chance - column_sums(chances * by_chance)) * SCALE
            store(out, game, HEADS + head, by_logit @ load(qkv, game, head))
            store(out, game, head, transposed(by_logit) @ load(qkv, game, HEADS + head))


@njit(inline="always")
def _mean_products(a: Array, b: Array, game: int) -> Any:
    """Returns a column for each card, filled with the mean of `a * b` over its features."""
    total = load(a, game, 0) * load(b, game, 0)
    for tile in range(1, HEADS):
        total = total + load(a, game, tile) * load(b, game, tile)
    return column_sums(transposed(total)) * (1 / WIDTH)


@njit(cache=True)
def _norm(x: Array, out: Array) -> None:
    for game in range(len(x)):
        scale = transposed(1 / square_root(_mean_products(x, x, game) + 1e-5))
        for tile in range(HEADS):
            store(out, game, tile, load(x, game, tile) * scale)


@njit(cache=True)
def _norm_back(x: Array, grad: Array, out: Array) -> None:
    for game in range(len(x)):
        mean_square = _mean_products(x, x, game) + 1e-5
        along = transposed(_mean_products(x, grad, game) / mean_square)
        scale = transposed(1 / square_root(mean_square))
        for tile in range(HEADS):
            store(out, game, tile, (load(grad, game, tile) - load(x, game, tile) * along) * scale)


def _run(kernel: Any, width: int, *inputs: Tensor) -> Tensor:
    out = torch.empty(len(inputs[0]), SIDE, width, dtype=torch.bfloat16)
    kernel(*(t.detach().contiguous().view(torch.int16).numpy() for t in (*inputs, out)))
    return out


class Attention(torch.autograd.Function):
    """Takes queries, keys and values side by side, and the steps between each two cards."""

    @staticmethod
    def forward(context: Any, qkv: Tensor, apart: Tensor) -> Tensor:
        context.save_for_backward(qkv, apart)
        return _run(_attend, WIDTH, qkv, apart)

    @staticmethod
    def backward(context: Any, grad: Tensor) -> tuple[Tensor, None]:
        return _run(_attend_back, 3 * WIDTH, *context.saved_tensors, grad), None


class Norm(torch.autograd.Function):
    """Scales each card's features to a mean square of 1."""

    @staticmethod
    def forward(context: Any, x: Tensor) -> Tensor:
        context.save_for_backward(x)
        return _run(_norm, WIDTH, x)

    @staticmethod
    def backward(context: Any, grad: Tensor) -> Tensor:
        return _run(_norm_back, WIDTH, *context.saved_tensors, grad)
