import pytest

pytest.importorskip("torch", reason="needs the extra `train`")

import torch

from tools.train.rainet.trainer.biases import READABLE
from tools.train.rainet.trainer.checkpoints import load, save
from tools.train.rainet.trainer.constants import DEVICE
from tools.train.rainet.trainer.learner import (
    DRAW_COST,
    TURN_COST,
    Learner,
    advantages,
    draw_rows,
)
from tools.train.rainet.trainer.network import Network
from tools.train.rainet.trainer.progress import Progress
from tools.train.rainet.trainer.rollout import Frozen, Rollout, Turns

pytestmark = pytest.mark.skipif(DEVICE.type != "cpu", reason="set CUDA_VISIBLE_DEVICES=")


def a_win_and_a_draw(tick):
    """Two games of four ticks, which both end at this one."""
    zeros = torch.zeros(4, 2)
    over, outcome = zeros.bool(), zeros.clone()
    over[tick], outcome[tick, 0] = True, 1
    turns = Turns._make([zeros] * len(Turns._fields))
    return turns._replace(critic=torch.zeros(4, 2, 2), over=over, outcome=outcome, standard=over)


def test_a_win_alternates_in_sign_and_costs_fall_on_both():
    results, costs = advantages(a_win_and_a_draw(2), torch.zeros(2, 2), trace=1).permute(2, 1, 0)
    assert results.tolist() == [[1, -1, 1, 0], [0, 0, 0, 0]]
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
    save(Network(16, 1), tmp_path / "first.npz")
    before, network, other = (load(tmp_path / "first.npz") for _ in range(3))
    frozen = Frozen(other, READABLE, temperature=1) if exploit else None
    learner = Learner(network, Rollout(network, frozen, games=8, ticks=4), batch=16, steps=2)
    learner.optimiser.rate.fill_(1e-3)
    learner.iterate()
    for old, new, still in zip(*(n.parameters() for n in (before, network, other)), strict=True):
        assert new.isfinite().all()
        assert not new.equal(old)
        assert still.equal(old)
