import numpy as np
import pytest

pytest.importorskip("torch", reason="needs the extra `train`")
pytest.importorskip("numba", reason="needs the extra `train`")

import torch

from game.games.rainet.bots.levels import TRAINED
from game.games.rainet.bots.network.layout import DRAW_COST, HEADS, SLOPES
from game.games.rainet.bots.network.observation import observe, secrets_of
from game.games.rainet.bots.network.transformer import Transformer, softmax
from tools.train.rainet.trainer.biases import READABLE
from tools.train.rainet.trainer.checkpoints import load, save
from tools.train.rainet.trainer.kernels import WIDTH, Attention, Norm
from tools.train.rainet.trainer.learner import DISCOUNT, TURN_COST, Learner, advantages, draw_rows
from tools.train.rainet.trainer.network import Inputs, Network
from tools.train.rainet.trainer.progress import Progress
from tools.train.rainet.trainer.rollout import Frozen, Rollout, Turns


def a_win_and_a_draw(tick):
    """Two games of four ticks, which both end at this one."""
    zeros = torch.zeros(4, 2)
    over, outcome = zeros.bool(), zeros.clone()
    over[tick], outcome[tick, 0] = True, 1
    turns = Turns._make([zeros] * len(Turns._fields))
    return turns._replace(critic=torch.zeros(4, 2, 2), over=over, outcome=outcome, standard=over)


def test_a_win_alternates_in_sign_and_costs_fall_on_both():
    results, costs = advantages(a_win_and_a_draw(2), torch.zeros(2, 2), trace=1).permute(2, 1, 0)
    assert results[0].tolist() == pytest.approx([DISCOUNT**2, -DISCOUNT, 1, 0])
    assert results[1].tolist() == [0, 0, 0, 0]
    assert costs[0].tolist() == pytest.approx([-TURN_COST * turns for turns in (3, 2, 1, 1)])
    assert (costs[0] - costs[1]).tolist() == pytest.approx([DRAW_COST] * 3 + [0])


@pytest.mark.parametrize(("tick", "score"), [(2, 0.75), (3, 0.25)])
def test_the_reported_score_is_the_first_seats(tick, score):
    progress = Progress(torch.tensor([True, True]))
    progress.add(a_win_and_a_draw(tick))
    assert progress.take() == {"games": 2, "length": 0, "draws": 0.5, "score": score}


def test_rows_are_drawn_in_proportion_to_their_priority():
    torch.manual_seed(0)
    assert draw_rows(torch.tensor([[1, 0], [5, 2]]), 16).bincount().tolist() == [2, 0, 10, 4]


@pytest.mark.parametrize("exploit", [False, True])
def test_an_iteration_moves_every_weight_but_none_that_is_frozen(exploit, tmp_path):
    torch.manual_seed(0)
    save(Network(1), tmp_path / "first.npz")
    before, network, other = (load(tmp_path / "first.npz") for _ in range(3))
    frozen = Frozen(other, READABLE, temperature=1) if exploit else None
    rollout = Rollout(network, frozen, games=8, ticks=4, seed=0)
    Learner(network, rollout, batch=16, steps=2).iterate(rate=1e-3, magnet=0.01)
    for old, new, still in zip(*(n.parameters() for n in (before, network, other)), strict=True):
        assert new.isfinite().all()
        assert not new.equal(old)
        assert still.equal(old)


def plain_attention(qkv, apart):
    q, k, v = qkv.unflatten(2, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
    logits = q @ k.mT / 4 - apart[:, None] * torch.tensor(SLOPES)[:, None, None]
    return (logits.softmax(3) @ v).transpose(1, 2).flatten(2)


@pytest.mark.parametrize("kernel", [Attention, Norm])
def test_a_kernel_and_its_gradient_equal_pytorchs(kernel):
    torch.manual_seed(0)
    x = torch.randn(9, 16, WIDTH * (3 if kernel is Attention else 1)).bfloat16().requires_grad_()
    steps, grad = torch.randint(8, (9, 16, 16)), torch.randn(9, 16, WIDTH).bfloat16()
    apart = (steps + steps.mT).bfloat16()
    if kernel is Attention:
        fast, plain = Attention.apply(x, apart), plain_attention(x.float(), apart.float())
    else:
        fast, plain = Norm.apply(x), torch.rms_norm(x.float(), (WIDTH,), eps=1e-5)
    gradients = [torch.autograd.grad(out, x, grad.to(out.dtype))[0] for out in (fast, plain)]
    for got, wanted in ((fast, plain), gradients):
        assert (got - wanted).float().norm() < 0.01 * wanted.float().norm()


@torch.no_grad()
def test_the_bots_network_equals_a_deepened_trainers_and_only_the_critic_reads_secrets():
    network, twin = load(TRAINED, layers=5), Transformer(TRAINED)
    rollout = Rollout(network, None, games=64, ticks=50, seed=0)
    rollout.run()
    seen, secrets = observe(rollout.games), secrets_of(rollout.games)
    theirs = [tensor.numpy() for tensor in network(Inputs.of(seen, secrets))]
    ours, misled = twin(seen, secrets), twin(seen, -secrets)
    # The trainer rounds to three digits at every step.
    assert abs(softmax(ours.logits) - softmax(theirs[0])).sum(1).mean() < 0.03
    for mine, trainers in zip(ours[1:], theirs[1:], strict=True):
        assert abs(mine - trainers).mean() < 0.02
    assert [np.array_equal(*pair) for pair in zip(ours, misled, strict=True)] == [1, 1, 1, 0, 1]
