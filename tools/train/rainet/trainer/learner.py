"""Learns by magnetic mirror descent: PPO's clipped step, with a pull toward a broad policy."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import softplus

from game.games.rainet.bots.network.layout import DRAW_COST, OFF
from game.games.rainet.bots.network.observation import ENEMY_WARINESS
from game.games.rainet.bots.network.transformer import ILLEGAL
from game.games.rainet.moves import SETUPS
from tools.train.rainet.trainer.network import PRIOR, Inputs, Network
from tools.train.rainet.trainer.optimiser import Optimiser
from tools.train.rainet.trainer.rollout import MOVER_IS_FIXED, OTHER_IS_FIXED, Rollout, Turns

TRACE_POLICY, TRACE_VALUE = 0.8, 0.92
"""The lambdas of the advantages and of the values' targets, by turn."""
CLIP = 0.2
POLICY_WEIGHT, VALUE_WEIGHT, BELIEF_WEIGHT = 5.0, 0.5, 0.5
WARY_WEIGHT = 0.25
"""Of the belief in the enemy's wariness, beside that in its eight cards."""
TURN_COST = 0.001
"""Both sides pay this, where a win is 1 and a loss -1. A turn costs more as a lull goes on."""
DISCOUNT = 0.996
"""What is left of a result for each turn that it is off, so winners hurry and losers hold out."""
LEAST_PRIORITY = 0.5
"""What every turn has for being drawn, besides the size of its advantage over the mean size."""
SETUP_MAGNET, SETUP_RATE = 0.04, 0.08
MIRRORED = torch.tensor([SETUPS.index(setup[::-1]) for setup in SETUPS])
ROWS_AT_ONCE = 512
"""A batch is split into parts of this size, which fit the processor's cache."""
CARRIED = torch.tensor([-DISCOUNT, 1.0])
"""A result changes sign with the side to move. A cost that both bear does not."""
REPORTED = ("entropy", "step_kl", "critic_error", "belief_accuracy")


class Samples(NamedTuple):
    """Holds what there is to learn from each turn, by tick and game."""

    action: Tensor
    log_chance: Tensor
    advantage: Tensor
    target: Tensor
    weight: Tensor
    """Undoes the favour with which the turn was drawn."""


def advantages(turns: Turns, last_critic: Tensor, trace: float) -> Tensor:
    """Returns generalised advantages, [ticks, games, 2] like the critic."""
    drawn = turns.over & (turns.outcome == 0)
    cost = TURN_COST * (1 + turns.quiet / 20) + DRAW_COST * drawn
    carried = CARRIED * ~turns.over[..., None]
    following = torch.cat((turns.critic[1:], last_critic[None]))
    error = torch.stack((turns.outcome, -cost), 2) + carried * following - turns.critic
    for tick in reversed(range(len(error) - 1)):
        error[tick] += trace * carried[tick] * error[tick + 1]
    return error


def draw_rows(priority: Tensor, count: int) -> Tensor:
    """Draws each row in proportion to its priority, by systematic sampling, in a random order."""
    bounds = priority.flatten().double().cumsum(0)
    places = torch.randperm(count).double() + torch.rand(())
    return torch.searchsorted(bounds, places * bounds[-1] / count).clamp(max=len(bounds) - 1)


def losses(
    network: Network, seen: Inputs, samples: Samples, magnet: float
) -> tuple[Tensor, Tensor]:
    """Returns the loss on some turns, and the figures that `REPORTED` names."""
    action, old, advantage, target, weight = samples
    out = network(seen)
    truth, own = seen.secrets[:, :8].float(), seen.secrets[:, MOVER_IS_FIXED] == 0

    logs = out.logits.log_softmax(1)
    change = (logs.gather(1, action[:, None])[:, 0] - old) * own
    ratio = change.clamp(max=2).exp()
    gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
    chances, broad = out.logits.softmax(1), torch.where(seen.legal, PRIOR, ILLEGAL).log_softmax(1)
    pull = (chances * (logs - broad)).sum(1)
    policy = (magnet * pull - gain) * own

    critic = (out.critic - target).square().sum(1)
    value = (out.value - target[:, 0]).square()
    hidden = (truth != 0) & (seen.square[:, 8:] < OFF)
    belief = (softplus(-truth * out.belief) * hidden).mean(1)
    is_wary = (seen.secrets[:, ENEMY_WARINESS] > 0).float()
    belief += WARY_WEIGHT * softplus((1 - 2 * is_wary) * out.wary)
    report = (
        -((chances * logs).sum(1) * weight).mean(),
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
        self.batch, self.steps = batch, steps
        self.report = torch.zeros(len(REPORTED))

    def iterate(self, rate: float, magnet: float) -> Turns:
        turns, last_critic = self.rollout.run()
        samples = self._samples(turns, last_critic)
        for rows in draw_rows(1 / samples.weight, self.steps * self.batch).chunk(self.steps):
            for part in rows.split(ROWS_AT_ONCE):
                seen = Inputs(*(t.flatten(0, 1).index_select(0, part) for t in self.rollout.seen))
                drawn = Samples(*(t.flatten(0, 1)[part] for t in samples))
                loss, report = losses(self.network, seen, drawn, magnet)
                (loss * len(part) / len(rows)).backward()
                self.report.lerp_(report, 0.01)
            self.optimiser.step(rate)
        return turns

    def learn_setups(self, turns: Turns, games: Tensor) -> None:
        """Makes the same descent on the 70 setups, by the results of `games`. Mirrors share."""
        fixed = self.rollout.seen.secrets[..., [MOVER_IS_FIXED, OTHER_IS_FIXED]] != 0
        own = (turns.over & games)[..., None] & ~fixed
        setups, results = turns.setups[own], torch.stack((turns.outcome, -turns.outcome), 2)[own]
        total, played = torch.zeros(2, len(SETUPS))
        total.index_add_(0, setups, results - results.sum() / max(len(results), 1))
        played.index_add_(0, setups, torch.ones_like(results))
        worth = (total + total[MIRRORED]) / (played + played[MIRRORED] + 1)
        self.network.setup += SETUP_RATE * (worth - SETUP_MAGNET * self.network.setup)

    def _samples(self, turns: Turns, last_critic: Tensor) -> Samples:
        advantage = advantages(turns, last_critic, TRACE_POLICY).sum(2) - turns.price
        target = advantages(turns, last_critic, TRACE_VALUE) + turns.critic
        # A step of descent costs twice what playing does, so it goes to the telling turns.
        size = advantage.abs() * (self.rollout.seen.secrets[..., MOVER_IS_FIXED] == 0)
        priority = size / size.mean() + LEAST_PRIORITY
        weight = priority.mean() / priority
        return Samples(turns.action, turns.log_chance, advantage, target, weight)
