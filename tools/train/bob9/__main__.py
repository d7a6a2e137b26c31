"""Trains BoB9's critic by self-play."""

import time
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from game.search.weights import read_weights, write_weights
from tools.train.bob9.learner import Learner
from tools.train.bob9.self_play import extras_worth, play_sets

BATCHES_A_ROUND, SETS_A_BATCH, STEPS_A_ROUND = 3, 512, 24
"""The sets are played in batches that are small enough for the processor's cache."""
ROUNDS_BETWEEN_SAVES = 20
LAST_RATE = 2e-5
FITTED_DEALS, NEW_FIT_SHARE = 1024, 0.1


def main(arguments: Sequence[str] | None = None) -> None:
    asked = read_arguments(arguments)
    learner = Learner(asked.free_choice, is_symmetric=True, seed=asked.seed)
    rng = np.random.default_rng(asked.seed)
    if asked.resume:
        learner.load(read_weights(asked.resume))
    for number, rate in enumerate(np.linspace(asked.rate, LAST_RATE, asked.rounds), 1):
        critic = learner.critic()
        batches = [play_sets(critic, SETS_A_BATCH, rng) for _ in range(BATCHES_A_ROUND)]
        error = learner.learn([part for each in batches for part in each], STEPS_A_ROUND, rate)
        fit = extras_worth(critic, FITTED_DEALS, rng)
        learner.extras_worth += NEW_FIT_SHARE * (fit - learner.extras_worth)
        if number % ROUNDS_BETWEEN_SAVES == 0 or number == asked.rounds:
            write_weights(asked.weights, learner.weights())
            print(f"round {number}  {time.process_time():.0f} CPU s  error {error:.4f}", flush=True)


def read_arguments(arguments: Sequence[str] | None) -> Namespace:
    parser = ArgumentParser(prog="python -m tools.train.bob9", description=__doc__)
    add = parser.add_argument
    add("weights", type=Path, help="the .npz file to write")
    add("--free-choice", action="store_true", help="train for that option")
    add("--resume", type=Path, metavar="FILE", help="the weights to start from")
    add("--rounds", type=int, default=300, metavar="N", help="of playing and then learning")
    add("--rate", type=float, default=3e-3, help="the first learning rate, which falls to near 0")
    add("--seed", type=int, default=0)
    asked = parser.parse_args(arguments)
    if not (asked.rounds > 0 and asked.rate > 0):
        parser.error("--rounds and --rate must be above 0")
    return asked


if __name__ == "__main__":
    main()
