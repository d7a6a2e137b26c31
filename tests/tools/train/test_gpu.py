"""What only a GPU runs, against the plain code that the other tests check."""

import pytest

pytest.importorskip("torch", reason="needs the extra `train`")

import torch

from tools.train.rainet.trainer import simulator as sim
from tools.train.rainet.trainer.compilation import graphed
from tools.train.rainet.trainer.constants import DEVICE
from tools.train.rainet.trainer.habits import record
from tools.train.rainet.trainer.network import Network, attend, plain_attend
from tools.train.rainet.trainer.observation import observe
from tools.train.rainet.trainer.rollout import Rollout

pytestmark = pytest.mark.skipif(DEVICE.type != "cuda", reason="needs a GPU")


def test_the_attention_kernel_and_its_gradient_equal_the_plain_ones():
    qkv = torch.randn(500, 16, 3 * 128, device=DEVICE).bfloat16().requires_grad_()
    square = torch.randint(65, (500, 16), device=DEVICE)
    grad = torch.randn(500, 16, 128, device=DEVICE).bfloat16()
    fast, plain = attend(qkv, square), plain_attend(qkv.float(), square)
    gradients = [torch.autograd.grad(out, qkv, grad.to(out.dtype))[0] for out in (fast, plain)]
    for got, wanted in ((fast, plain), gradients):
        assert (got - wanted).float().norm() < 0.01 * wanted.float().norm()


def test_a_compiled_rollout_equals_its_plain_replay():
    rollout = Rollout(Network(128, 6).to(DEVICE), None, games=16384, ticks=32)
    run = graphed(rollout.run)
    for _ in range(10):
        run()
    games = sim.Games(*(field.clone() for field in rollout.state.games))
    habits = rollout.state.habits.clone()
    run()
    rows = torch.arange(len(habits), device=DEVICE)
    for tick in range(rollout.ticks):
        for plain, kept in zip(observe(games, habits), rollout.seen, strict=True):
            assert torch.allclose(plain.float(), kept[tick, rows].float(), atol=0.01)
        action = rollout.turns.action[tick, rows]
        assert rollout.seen.legal[tick, rows, action].all()
        after = sim.play(games, action)
        outcome, over = sim.result(after)
        assert outcome.equal(rollout.turns.outcome[tick, rows])
        assert over.equal(rollout.turns.over[tick, rows])
        habits, rows = record(habits, games, action, after).roll(8, 1)[~over], rows[~over]
        games = sim.Games(*(field[~over] for field in sim.turn_round(after)))
