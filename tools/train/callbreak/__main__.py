"""Trains Callbreak's networks among themselves and simple players, and saves them as it goes."""

import time
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import numpy as np

from game.games.callbreak.bots.deal_batch import NOBODY, DealBatch
from game.search.weights import read_weights, write_weights
from tools.train.callbreak.learner import Learner, first_weights
from tools.train.callbreak.self_play import self_play

SAVE_EVERY = 50
WARM_UP = 8
"""In batches."""


def read_arguments(arguments: Sequence[str] | None) -> Namespace:
    parser = ArgumentParser(prog="python -m tools.train.callbreak", description=__doc__)
    add = parser.add_argument
    add("file", type=Path, help="gets the weights, with the critic's")
    add("--resume", type=Path, metavar="FILE", help="weights to begin with")
    add("--batches", type=int, default=2800, metavar="N")
    add("--deals", type=int, default=3072, metavar="N", help="in a batch")
    add("--seed", type=int, default=0, metavar="N")
    for name, default, what in (
        ("--rate", (3e-3, 3e-5), "the learning rate"),
        ("--entropy", (0.06, 0.02), "the bonus for mixed play, in points"),
        ("--trick", (0.2, 0.05), "the bonus for a trick, in points"),
    ):
        add(name, type=float, nargs=2, default=default, metavar=("FIRST", "LAST"), help=what)
    return parser.parse_args(arguments)


def main(arguments: Sequence[str] | None = None) -> None:
    asked = read_arguments(arguments)
    rng = np.random.default_rng(asked.seed)
    learner = Learner(read_weights(asked.resume) if asked.resume else first_weights(rng))
    log = []
    for done in range(1, asked.batches + 1):
        rate, learner.entropy_bonus, learner.trick_worth = (
            first + (last - first) * done / asked.batches
            for first, last in (asked.rate, asked.entropy, asked.trick)
        )
        learner.rate = rate * min(1, done / WARM_UP)
        seen = self_play(rng, asked.deals, learner.networks, learner.critic)
        log.append(learner.learn(rng, seen) | conduct(seen.batch))
        if done % SAVE_EVERY == 0 or done == asked.batches:
            write_weights(asked.file, learner.weights())
            figures = ", ".join(f"{name} {fmean(row[name] for row in log):.3f}" for name in log[0])
            print(f"{done * asked.deals} deals, {time.process_time():.0f} s: {figures}", flush=True)
            log.clear()


def conduct(batch: DealBatch) -> dict[str, float]:
    return {
        "bid": batch.bids.sum() / np.count_nonzero(batch.bids),
        "made": (batch.won >= batch.bids)[batch.bids > 0].mean(),
        "called": (batch.caller != NOBODY).mean(),
        "late": batch.late.mean(),
    }


if __name__ == "__main__":
    main()
