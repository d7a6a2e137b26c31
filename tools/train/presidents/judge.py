"""Trains the network that foretells a seat's role after any move, for the review of a game.

The trained policy plays, but now and then makes a random move, so that bad moves are met too.
"""

from argparse import ArgumentParser
from pathlib import Path
from time import process_time

import numpy as np
import torch
from torch.nn.functional import cross_entropy

from game.games.presidents.bots.network import POLICY
from game.games.presidents.roles import POINTS
from tools.train.presidents.games import Mix
from tools.train.presidents.model import (
    MoveNetwork,
    frozen,
    half_precision,
    load,
    optimizers_of,
    save,
    step,
)
from tools.train.presidents.rounds import Rounds

TABLES, BATCH = 2048, 2048
MIX = Mix(varied=0.4, scripted=0.3, normal=0.5, forgets=1.0, slips=0.06)
RATE = 3e-3


def train(path: Path, updates: int, seed: int) -> None:
    torch.manual_seed(seed)
    player, judge = MoveNetwork(outputs=1), MoveNetwork(outputs=len(POINTS))
    load(player, POLICY)
    judge.load_state_dict(
        player.state_dict() | {"last.weight": torch.zeros_like(judge.last.weight)}
    )
    rounds, rng, optimizers = (
        Rounds(TABLES, MIX, seed),
        np.random.default_rng(seed),
        optimizers_of(judge),
    )
    choices, owners = rounds.choices, torch.arange(BATCH)
    for update in range(updates):
        count = rounds.play(frozen(player), player.clue_odds())
        # A slip is met four times, since the review is mostly asked about poor moves.
        lessons = np.repeat(np.arange(count), 1 + 3 * choices.slipped[:count])
        for wanted in np.resize(rng.permutation(lessons), (len(lessons) // BATCH, BATCH)):
            points = rounds.tables["roles"][choices.tables[wanted], choices.seats[wanted]]
            inputs = torch.from_numpy(choices.inputs[wanted])
            moves = choices.move_inputs[choices.starts[wanted] + choices.picked[wanted]]
            with half_precision(BATCH):
                logits = judge(judge.summary(inputs), torch.from_numpy(moves), owners)
            loss = cross_entropy(logits, torch.from_numpy(POINTS["President"] - points).long())
            step(optimizers, loss, RATE * (1 - update / updates))
        if (update + 1) % 10 == 0:
            save(judge, path)
            print(f"{process_time():4.0f} s  update {update + 1}  loss {loss:.3f}", flush=True)
    save(judge, path)


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.train.presidents.judge", description=__doc__)
    parser.add_argument("file", type=Path, help="gets the weights")
    parser.add_argument("--updates", type=int, default=40, help=f"each has {TABLES} rounds")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    train(asked.file, asked.updates, asked.seed)


if __name__ == "__main__":
    main()
