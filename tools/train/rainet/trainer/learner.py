"""Learns by magnetic mirror descent: PPO's clipped step, with a pull toward a broad policy."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import softplus

from game.games.rainet.moves import SETUPS
from tools.train.rainet.policy.layout import OFF
from tools.train.rainet.trainer.compilation import compiled, graphed
from tools.train.rainet.trainer.constants import DEVICE, PRIOR
from tools.train.rainet.trainer.network import ILLEGAL, Network
from tools.train.rainet.trainer.observation import Observation
from tools.train.rainet.trainer.optimiser import Optimiser
from tools.train.rainet.trainer.rollout import Rollout, Turns

TRACE_POLICY, TRACE_VALUE = 0.8, 0.92
"""The lambdas of the advantages and of the values' targets, by turn."""
CLIP = 0.2
POLICY_WEIGHT, VALUE_WEIGHT, BELIEF_WEIGHT = 5.0, 0.5, 0.5
DRAW_COST, TURN_COST = 0.5, 0.001
"""Both sides pay these, where a win is 1 and a loss -1. A turn costs more as a lull goes on."""
LEAST_PRIORITY = 0.5
"""What every turn has for being drawn, besides the size of its advantage over the mean size."""
SETUP_MAGNET, SETUP_RATE = 0.04, 0.08
MIRRORED = torch.tensor([SETUPS.index(setup[::-1]) for setup in SETUPS], device=DEVICE)
SIGNS = torch.tensor([-1.0, 1.0], device=DEVICE)
"""A result changes sign with the side to move. A cost that both bear does not."""
REPORTED = ("entropy", "step_kl", "critic_error", "belief_accuracy")


class Samples(NamedTuple):
    """What there is to learn from each turn, by tick and game."""

    action: Tensor
    log_chance: Tensor
    secrets: Tensor
    advantage: Tensor
    target: Tensor
    weight: Tensor
    """Undoes the favour with which the turn was drawn."""


def advantages(turns: Turns, last_critic: Tensor, trace: float) -> Tensor:
    """Generalised advantages, [ticks, games, 2] like the critic."""
    drawn = turns.over & (turns.outcome == 0)
    cost = TURN_COST * (1 + turns.quiet / 20) + DRAW_COST * drawn
    carried = SIGNS * ~turns.over[..., None]
    following = torch.cat((turns.critic[1:], last_critic[None]))
    error = torch.stack((turns.outcome, -cost), 2) + carried * following - turns.critic
    for tick in reversed(range(len(error) - 1)):
        error[tick] += trace * carried[tick] * error[tick + 1]
    return error


def draw_rows(priority: Tensor, count: int) -> Tensor:
    """Draws each row in proportion to its priority, by systematic sampling, in a random order."""
    bounds = priority.flatten().double().cumsum(0)
    places = torch.randperm(count, device=DEVICE).double() + torch.rand((), device=DEVICE)
    return torch.searchsorted(bounds, places * bounds[-1] / count).clamp(max=len(bounds) - 1)


@compiled
def losses(
    network: Network, rows: Tensor, all_seen: Observation, samples: Samples, magnet: Tensor
) -> tuple[Tensor, Tensor]:
    """The loss on these rows, and the figures that `REPORTED` names."""
    seen = Observation(*(t.flatten(0, 1)[rows] for t in all_seen))
    action, old, secrets, advantage, target, weight = (t.flatten(0, 1)[rows] for t in samples)
    out = network.forward(seen, secrets)
    truth, own = secrets[:, :8].float(), secrets[:, 8] == 0

    logs = out.logits.log_softmax(1)
    change = (logs.gather(1, action[:, None])[:, 0] - old) * own
    ratio = change.clamp(max=2).exp()
    gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
    pull = (logs.exp() * (logs - torch.where(seen.legal, PRIOR, ILLEGAL).log_softmax(1))).sum(1)
    policy = (magnet * pull - gain) * own

    critic = (out.critic - target).square().sum(1)
    value = (out.value - target[:, 0]).square()
    hidden = (truth != 0) & (seen.square[:, 8:] < OFF)
    belief = (softplus(-truth * out.belief) * hidden).mean(1)
    report = (
        -((logs.exp() * logs).sum(1) * weight).mean(),
        (ratio - 1 - change).mean(),
        (critic * weight).mean(),
        ((truth * out.belief > 0) & hidden).sum() / hidden.sum(),
    )
    loss = POLICY_WEIGHT * policy + critic + VALUE_WEIGHT * value + BELIEF_WEIGHT * belief
    return (loss * weight).mean(), torch.stack(report).detach()


class Learner:
    """Alternates between playing a stretch of turns and `steps` steps of descent on them."""

    def __init__(self, network: Network, rollout: Rollout, batch: int, steps: int) -> None:
        self.network, self.rollout, self.optimiser = network, rollout, Optimiser(network)
        self.steps, self.magnet = steps, torch.zeros((), device=DEVICE)
        self.rows = torch.zeros(batch, dtype=torch.long, device=DEVICE)
        turns = rollout.turns
        blanks = map(torch.zeros_like, (turns.outcome, turns.critic, turns.outcome))
        self.samples = Samples(turns.action, turns.log_chance, turns.secrets, *blanks)
        self.report = torch.zeros(len(REPORTED), device=DEVICE)
        self.collect, self.descend = graphed(self._collect), graphed(self._descend)

    def iterate(self) -> None:
        self.collect()
        for rows in draw_rows(1 / self.samples.weight, self.steps * len(self.rows)).chunk(
            self.steps
        ):
            self.rows.copy_(rows)
            self.descend()

    def learn_setups(self, games: Tensor) -> None:
        """Makes the same descent on the 70 setups, by the results of `games`. Mirrors share."""
        turns = self.rollout.turns
        fixed = turns.secrets[..., 8:10] != 0
        own = (turns.over & games)[..., None] & ~fixed
        setups, results = turns.setups[own], (turns.outcome[..., None] * -SIGNS)[own]
        total, played = torch.zeros(2, len(SETUPS), device=DEVICE)
        total.index_add_(0, setups, results - results.sum() / max(len(results), 1))
        played.index_add_(0, setups, torch.ones_like(results))
        worth = (total + total[MIRRORED]) / (played + played[MIRRORED] + 1)
        self.network.setup += SETUP_RATE * (worth - SETUP_MAGNET * self.network.setup)

    def _collect(self) -> None:
        self.rollout.run()
        turns, last_critic, samples = self.rollout.turns, self.rollout.last_critic, self.samples
        samples.advantage.copy_(advantages(turns, last_critic, TRACE_POLICY).sum(2))
        samples.target.copy_(advantages(turns, last_critic, TRACE_VALUE) + turns.critic)
        # A step of descent costs three times what playing does, so it goes to the telling turns.
        size = samples.advantage.abs() * (turns.secrets[..., 8] == 0)
        priority = size / size.mean() + LEAST_PRIORITY
        samples.weight.copy_(priority.mean() / priority)

    def _descend(self) -> None:
        loss, report = losses(self.network, self.rows, self.rollout.seen, self.samples, self.magnet)
        loss.backward()
        self.optimiser.step()
        self.report.lerp_(report, 0.02)
