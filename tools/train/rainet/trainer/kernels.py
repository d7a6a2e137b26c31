"""Attention among 16 cards in Triton. The library's kernels are tiled for long sequences."""

import torch
import triton
import triton.language as tl
from torch import Tensor

from tools.train.rainet.policy.layout import HEADS
from tools.train.rainet.trainer.constants import DISTANCE, SLOPES


@triton.jit
def _weights(
    qkv: tl.tensor,
    square: tl.tensor,
    distance: tl.tensor,
    slopes: tl.tensor,
    heads: tl.constexpr,
    size: tl.constexpr,
) -> tuple[tl.tensor, ...]:
    game, head = tl.program_id(0).to(tl.int64) // heads, tl.program_id(0) % heads
    card = game * 16 + tl.arange(0, 16)
    column = head * size + tl.arange(0, size)[None, :]
    inner, outer = card[:, None] * 3 * heads * size + column, card[:, None] * heads * size + column
    q = tl.load(qkv + inner)
    k = tl.load(qkv + inner + heads * size)
    v = tl.load(qkv + inner + 2 * heads * size)
    at = tl.load(square + card)
    apart = tl.load(distance + at[:, None] * 65 + at[None, :])
    logits = tl.dot(q, tl.trans(k)) * size**-0.5 - apart * tl.load(slopes + head)
    weights = tl.exp(logits - tl.max(logits, 1)[:, None])
    return q, k, v, weights / tl.sum(weights, 1)[:, None], inner, outer


@triton.jit
def _forward(
    qkv: tl.tensor,
    square: tl.tensor,
    distance: tl.tensor,
    slopes: tl.tensor,
    out: tl.tensor,
    heads: tl.constexpr,
    size: tl.constexpr,
) -> None:
    _q, _k, v, weights, _inner, outer = _weights(qkv, square, distance, slopes, heads, size)
    tl.store(out + outer, tl.dot(weights.to(v.dtype), v).to(v.dtype))


@triton.jit
def _backward(
    qkv: tl.tensor,
    square: tl.tensor,
    distance: tl.tensor,
    slopes: tl.tensor,
    d_out: tl.tensor,
    d_qkv: tl.tensor,
    heads: tl.constexpr,
    size: tl.constexpr,
) -> None:
    q, k, v, weights, inner, outer = _weights(qkv, square, distance, slopes, heads, size)
    grad = tl.load(d_out + outer)
    d_weights = tl.dot(grad, tl.trans(v))
    d_logits = weights * (d_weights - tl.sum(weights * d_weights, 1)[:, None])
    d_scores = (d_logits * size**-0.5).to(v.dtype)
    d_v = tl.dot(tl.trans(weights.to(v.dtype)), grad)
    tl.store(d_qkv + inner, tl.dot(d_scores, k).to(v.dtype))
    tl.store(d_qkv + inner + heads * size, tl.dot(tl.trans(d_scores), q).to(v.dtype))
    tl.store(d_qkv + inner + 2 * heads * size, d_v.to(v.dtype))


@torch.library.custom_op("rainet::attend", mutates_args=())
def attend(qkv: Tensor, square: Tensor) -> Tensor:
    out = qkv.new_empty(len(qkv), 16, qkv.shape[2] // 3)
    tensors = (qkv.contiguous(), square.contiguous(), DISTANCE, SLOPES, out)
    _forward[(len(qkv) * HEADS,)](*tensors, HEADS, qkv.shape[2] // (3 * HEADS), num_warps=1)
    return out


@torch.library.custom_op("rainet::attend_back", mutates_args=())
def _attend_back(qkv: Tensor, square: Tensor, grad: Tensor) -> Tensor:
    out = qkv.new_empty(qkv.shape)
    tensors = (qkv.contiguous(), square.contiguous(), DISTANCE, SLOPES, grad.contiguous(), out)
    _backward[(len(qkv) * HEADS,)](*tensors, HEADS, qkv.shape[2] // (3 * HEADS), num_warps=1)
    return out


attend.register_fake(lambda qkv, square: qkv.new_empty(len(qkv), 16, qkv.shape[2] // 3))
_attend_back.register_fake(lambda qkv, square, grad: qkv.new_empty(qkv.shape))
attend.register_autograd(
    lambda ctx, grad: (_attend_back(*ctx.saved_tensors, grad), None),
    setup_context=lambda ctx, inputs, output: ctx.save_for_backward(*inputs),
)
