"""Trains Rai-Net's network by self-play, or an exploiter against a frozen one."""

import argparse
import time
from itertools import count
from pathlib import Path

import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from tools.train.rainet.trainer.biases import READABLE, UNBIASED
from tools.train.rainet.trainer.checkpoints import load, save
from tools.train.rainet.trainer.learner import REPORTED, Learner
from tools.train.rainet.trainer.network import Network
from tools.train.rainet.trainer.progress import Progress
from tools.train.rainet.trainer.rollout import Frozen, Rollout

WARM_UP = 10
"""Iterations over which the rate rises, since the optimiser's state is not saved."""
AVERAGING = 0.98
"""What is saved is a moving average of the weights, which keeps this share at each iteration."""


def positive(text: str) -> float:
    if not float(text) > 0:
        raise argparse.ArgumentTypeError(f"must be above 0, not {text}")
    return float(text)


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("out", type=Path, help="the .npz file to write")
    add("--seconds", type=positive, default=600, help="of processor time")
    add("--resume", type=Path, help="weights to start from")
    add("--exploit", type=Path, help="weights to freeze and play against, in place of self-play")
    add("--readable", action="store_true", help="give the frozen network a scripted habit")
    add("--temperature", type=positive, default=1.0, help="of the frozen network")
    add("--layers", type=int, default=4, help="a resumed network that has fewer is given more")
    add("--rate", type=positive, nargs=2, default=(9e-4, 3e-5), help="at the start and the end")
    add("--magnet", type=positive, nargs=2, default=(0.013, 0.005), help="at the start and the end")
    add("--games", type=int, default=512, help="played at once")
    add("--rounds", type=int, default=16, help="turns of each side in an iteration")
    add("--batch", type=int, default=1024, help="turns in a step of descent")
    add("--steps", type=int, default=8, help="of descent in an iteration")
    add("--log", type=positive, default=20, help="seconds between reports and saves")
    add("--seed", type=int, default=0, help="of the games and the first weights")
    args = parser.parse_args()
    for path in (args.resume, args.exploit, args.out.parent):
        if path and not path.exists():
            parser.error(f"{path} does not exist")
    if min(args.layers, args.games, args.rounds, args.batch, args.steps) < 1:
        parser.error("--layers, --games, --rounds, --batch and --steps must be at least 1")
    return args


def build(args: argparse.Namespace) -> Learner:
    network = load(args.resume, args.layers) if args.resume else Network(args.layers)
    biases = READABLE if args.readable else UNBIASED
    frozen = Frozen(load(args.exploit), biases, args.temperature) if args.exploit else None
    rollout = Rollout(network, frozen, args.games, 2 * args.rounds, args.seed)
    return Learner(network, rollout, args.batch, args.steps)


def train(learner: Learner, args: argparse.Namespace) -> None:
    network, rollout = learner.network, learner.rollout
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(AVERAGING), use_buffers=True)
    counted = torch.from_numpy(rollout.has_fixed if rollout.frozen else ~rollout.has_fixed)
    progress, began, elapsed, logged = Progress(counted), time.process_time(), 0.0, 0.0
    for iteration in count(1):
        rate, magnet = (a + (b - a) * elapsed / args.seconds for a, b in (args.rate, args.magnet))
        turns = learner.iterate(rate * min(iteration / WARM_UP, 1), magnet)
        learner.learn_setups(turns, counted)
        average.update_parameters(network)
        progress.add(turns)
        elapsed = time.process_time() - began
        if elapsed >= min(args.seconds, logged + args.log):
            figures = progress.take() | dict(zip(REPORTED, learner.report.tolist(), strict=True))
            figures["setups"] = torch.special.entr(network.setup.softmax(0)).sum().exp().item()
            millions = iteration * turns.over.numel() / 1e6
            text = " ".join(f"{name} {figure:.4g}" for name, figure in figures.items())
            print(f"{elapsed:.0f} s, {millions:.1f}M turns: {text}", flush=True)
            save(average.module, args.out)
            logged = elapsed
        if elapsed >= args.seconds:
            return


def main() -> None:
    args = arguments()
    torch.manual_seed(args.seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    train(build(args), args)


if __name__ == "__main__":
    main()
