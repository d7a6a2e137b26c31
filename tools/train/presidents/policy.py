"""Trains the network that picks the moves of `hard` and `expert`, by PPO."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from time import process_time

import numpy as np
import torch
from torch import Tensor

from game.games.presidents.bots.numeric_round import Array
from tools.train.presidents.choices import advantages_of, batch_of
from tools.train.presidents.games import Mix
from tools.train.presidents.model import (
    Critic,
    MoveNetwork,
    half_precision,
    load,
    optimizers_of,
    save,
    step,
)
from tools.train.presidents.rounds import Rounds

TABLES, BATCH = 4096, 4096
MIX = Mix(varied=0.2, scripted=0.87, normal=0.75, forgets=0.03)
TRACE = 0.7
"""The lambda of generalised advantage estimation."""
CLIP = 0.25
REPORTS = 20
CLUE_STEP, CLUE_PRIOR, CLUE_DECAY = 30, 3, 0.01
"""How far the clues' odds move for each unit of the rate, the count that both tallies start from,
and the pull toward even odds, which keeps a rare clue from ruling anything out."""
CRITIC_UPDATES, CRITIC_RATE = 6, 4e-3
"""A file of weights holds no critic, so a resumed run first trains a new one, and nothing else."""


class Learner:
    def __init__(self, seed: int) -> None:
        torch.manual_seed(seed)
        self.policy, self.critic = MoveNetwork(outputs=1), Critic()
        self.optimizers = optimizers_of(self.policy, self.critic)
        self.rounds, self.rng = Rounds(TABLES, MIX, seed), np.random.default_rng(seed)

    def improve(self, rate: float, entropy_bonus: float) -> tuple[int, float, float]:
        """Learns from a round at each table. Returns its choices, their entropy and the error."""
        with torch.no_grad():
            count = self.rounds.play(self._policy, self.policy.clue_odds())
        choices = self.rounds.choices
        self._fit_clues(CLUE_STEP * rate)
        advantages = advantages_of(choices, count, self.rounds.rewards, TRACE)
        targets, error = choices.values[:count] + advantages, float(advantages.std())
        advantages = (advantages - advantages.mean()) / error
        for wanted in np.resize(self.rng.permutation(count), (round(count / BATCH), BATCH)):
            *arrays, moves = batch_of(choices, wanted)
            inputs, secrets, move_inputs, owners, picked = map(torch.from_numpy, arrays)
            with half_precision(BATCH):
                logits, value = self._outputs(inputs, secrets, move_inputs, owners)
            log_chances = _log_softmax(logits[:moves], owners[:moves], BATCH)
            entropy = -(log_chances.exp() * log_chances).sum() / len(wanted)
            before, gain, target = (
                torch.from_numpy(array[wanted])
                for array in (choices.log_chances, advantages, targets)
            )
            ratio = (log_chances[picked] - before).exp()
            progress = torch.minimum(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain).mean()
            loss = (value - target).square().mean() - progress - entropy_bonus * entropy
            step(self.optimizers, loss, rate)
        return count, entropy.item(), error

    def _fit_clues(self, size: float) -> None:
        """Moves each clue's odds toward what the rivals really held, by iterative scaling."""
        held, expected = torch.from_numpy(self.rounds.choices.tally + CLUE_PRIOR).float()
        clues = self.policy.clues
        clues += size * ((held / expected).log() - CLUE_DECAY * clues)

    def _policy(self, *arrays: Array) -> tuple[Array, Array]:
        with half_precision(len(arrays[0])):
            logits, values = self._outputs(*map(torch.from_numpy, arrays))
        return logits.numpy(), values.numpy()

    def _outputs(
        self, inputs: Tensor, secrets: Tensor, move_inputs: Tensor, owners: Tensor
    ) -> tuple[Tensor, Tensor]:
        summary = self.policy.summary(inputs)
        return self.policy(summary, move_inputs, owners)[:, 0], self.critic(summary, secrets)

    def points_among_scripted(self) -> list[float]:
        tables = self.rounds.tables
        return list(tables["roles"][(tables["habits"][:, 1] > 0) & (tables["players"] == 4), 0])


def _log_softmax(logits: Tensor, owners: Tensor, choices: int) -> Tensor:
    best = torch.full((choices,), -torch.inf).scatter_reduce(0, owners, logits.detach(), "amax")
    logits = logits - best.index_select(0, owners)
    totals = torch.zeros(choices).index_add(0, owners, logits.exp())
    return logits - totals.log().index_select(0, owners)


def train(asked: Namespace) -> None:
    learner = Learner(asked.seed)
    if asked.resume:
        load(learner.policy, asked.resume)
        learner.policy.requires_grad_(False)
        for _ in range(CRITIC_UPDATES):
            learner.improve(CRITIC_RATE, entropy_bonus=0)
        learner.policy.requires_grad_(True)
    start, seen, points = process_time(), 0, []
    for update in range(1, asked.updates + 1):
        rate, bonus = (
            first + (last - first) * update / asked.updates
            for first, last in (asked.rate, asked.entropy)
        )
        count, entropy, error = learner.improve(rate, bonus)
        seen += count
        points += learner.points_among_scripted()
        if update % max(1, asked.updates // REPORTS) == 0 or update == asked.updates:
            save(learner.policy, asked.file)
            print(
                f"{process_time() - start:4.0f} s  {seen:11,} choices  entropy {entropy:.2f}  "
                f"error {error:.3f}  points among scripted players {np.mean(points):.3f}",
                flush=True,
            )
            points.clear()


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.train.presidents.policy", description=__doc__)
    add = parser.add_argument
    add("file", type=Path, help="gets the weights")
    add("--updates", type=int, default=1900, help=f"each learns from {TABLES} rounds")
    add("--rate", type=float, nargs=2, default=(2.5e-3, 2e-5), metavar=("FIRST", "LAST"))
    add("--entropy", type=float, nargs=2, default=(0.08, 0.015), metavar=("FIRST", "LAST"))
    add("--resume", type=Path, metavar="FILE")
    add("--seed", type=int, default=0)
    train(parser.parse_args())


if __name__ == "__main__":
    main()
